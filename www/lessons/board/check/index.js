// Check my program: the dialog that takes its output.

import { html } from 'lit/html.js';
import { choicesOf } from '../../../element/settings/schema.js';
import { button, checkbox, select } from '../../../element/views/controls.js';
import { textBox } from '../../../element/views/dialogs.js';
import { isCarvingPractice } from '../modes.js';

/** @type {Record<string, string>} */
const SAMPLES = { maze: '(0, 0)\n(1, 0)\n(1, 1)', graph: 'A B D C' };

/** @type {import('../types.js').Dialog} */
export const CHECK_DIALOG = {
  title: ({ words }) => words.text('check.title'),
  content(model, refusal) {
    const { act, settings, lessonName } = model;
    const { text } = model.words;
    const { drafts } = model.ui;
    const algorithms = choicesOf(settings, 'algorithm');
    const search = isCarvingPractice(model) ? 'carve' : model.value('algorithm');
    const kind = drafts.check ?? (model.value('check') === 'path' ? 'path' : search);
    const carves = lessonName === 'maze' && !settings.source;
    const strict = drafts.strict ? drafts.strict === 'true' : model.flag('strict');
    const check = () =>
      act.changeIfSound({
        ...(algorithms.includes(kind) ? { algorithm: kind } : null),
        ...{ check: kind === 'path' ? kind : null, practice: kind === 'carve' ? kind : null },
        strict: strict ? 'true' : null,
        output: model.ui.drafts.output ?? settings.output ?? '',
      });
    const options = [...algorithms, ...(carves ? ['carve'] : []), 'path'].map((it) => [
      it,
      algorithms.includes(it)
        ? text('check.visits', { of: text(`algorithm.${it}`) })
        : text(`check.${it}`),
    ]);
    return html`<p class="hint">${text('check.help')}</p>
      ${textBox(model, 'output', settings.output ?? '', text('label.output'), SAMPLES[lessonName])}${refusal}
      <div class="actions">${select(text('check.kind'), kind, options, (value) => act.draft({ check: value }))}
      ${checkbox(text('label.strict'), strict, (on) => act.draft({ strict: String(on) }))}
      ${button(text('check.go'), check, 'accent')}</div>`;
  },
};
