// A lesson's dialogs, and the one for taking an export away as text.

import { html, nothing } from 'lit/html.js';
import { copyBox } from '../../ui/copy-box.js';
import { modal } from '../../ui/modal.js';
import { typed } from './controls.js';

/** @import { Dialog, Model } from '../types.js' */

/** A text box grinds to a halt long before the file limit. */
const LONGEST_SHOWN = 1_000_000;

/** A box for the draft `name`, which opens with `text`. @type {(model: Model, name: string, text: string, label: string, sample: string) => unknown} */
export function textBox({ ui, act }, name, text, label, sample) {
  return html`<textarea rows="10" wrap="off" spellcheck="false" aria-label=${label} placeholder=${sample} autofocus
    .value=${ui.drafts[name] ?? (text.length > LONGEST_SHOWN ? '' : text)}
    @input=${(/** @type {Event} */ event) => act.draft({ [name]: typed(event) })}></textarea>`;
}

/** @type {Dialog} */
const EXPORT = {
  title: ({ words }) => words.text('export'),
  content(model, refusal) {
    const { exported = '', filename = '' } = model.ui.drafts;
    if (model.ui.refusal) return refusal;
    const isShown = exported.length <= LONGEST_SHOWN;
    return html`<p class="hint">${model.words.text(isShown ? 'export.help' : 'export.long', { filename })}</p>
      ${isShown ? copyBox(model.words, filename, exported, 10) : nothing}`;
  },
};

/** @type {Record<string, () => Dialog>} */
const OWN = {
  export: () => EXPORT,
  missing: () => ({
    title: ({ words }) => words.text('cannotLoad'),
    content: (_, refusal) => refusal,
  }),
};

/** @param {Model} model */
export function dialog(model) {
  const { ui, words, act } = model;
  const open = (OWN[ui.menu] ?? model.lesson.dialogs?.[ui.menu])?.();
  if (!open) return nothing;
  const title = open.title(model).replace('…', '');
  const refusal = ui.refusal
    ? html`<p class="fault" role="alert">${words.message(ui.refusal)}</p>`
    : nothing;
  const frame = { name: ui.menu, title, onClose: () => act.open('') };
  return modal(words, frame, open.content(model, refusal));
}
