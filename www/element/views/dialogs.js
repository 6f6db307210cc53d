// The dialogs: open a maze or graph, check a program, and take an export away as text.

import { ref } from 'lit/directives/ref.js';
import { html, nothing } from 'lit/html.js';
import { openFile, openText, setIfSound } from '../actions.js';
import { ALGORITHMS } from '../attributes.js';
import { button, checkbox, iconButton, select, typed } from './controls.js';
import { copyable } from './copyable.js';

/** @import { Session } from '../session.js' */

/** A text box grinds to a halt long before the file limit. */
const LONGEST_SHOWN = 1_000_000;
const SAMPLES = {
  maze: '#######\n#S  # #\n# #   #\n#   #G#\n#######',
  graph: 'A B\nA C\nB D\nC D',
  output: '(0, 0)\n(1, 0)\n(1, 1)',
};

/** @type {(session: Session, name: string, label: string, sample: string) => unknown} */
function textBox(session, name, label, sample) {
  const text = session.drafts[name] ?? session.get(name) ?? '';
  return html`<textarea rows="10" wrap="off" spellcheck="false" aria-label=${label} placeholder=${sample} autofocus
    .value=${text.length > LONGEST_SHOWN && !(name in session.drafts) ? '' : text}
    @input=${(/** @type {Event} */ event) => Object.assign(session.drafts, { [name]: typed(event) })}></textarea>`;
}

/** @type {(session: Session, refusal: unknown) => unknown} */
function openDialog(session, refusal) {
  const { text } = session.words;
  const kind = session.lesson === 'graph' ? 'graph' : 'maze';
  /** @param {Event} event */
  const onFile = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    openFile(session, input.files?.[0]);
    input.value = '';
  };
  const open = () => openText(session, session.drafts.source ?? session.get('source') ?? '');
  return html`<p class="hint">${text(`open.help.${kind}`)}</p>
    ${textBox(session, 'source', text('label.source'), SAMPLES[kind])}${refusal}
    <div class="actions"><label class="file"><input type="file" class="unseen" @change=${onFile}>${text('open.file')}</label>
    ${button(text('open.go'), open, 'accent')}</div>`;
}

/** @type {(session: Session, refusal: unknown) => unknown} */
function checkDialog(session, refusal) {
  const { text } = session.words;
  const { drafts } = session;
  const isCarving = session.get('practice') === 'carve';
  const asked = session.get('check') === 'path' ? 'path' : isCarving ? 'carve' : session.racers[0];
  const kind = drafts.check ?? asked;
  const carves = session.lesson === 'maze' && !session.get('source');
  const kinds = [...ALGORITHMS, ...(carves ? ['carve'] : []), 'path'];
  const strict = drafts.strict ? drafts.strict === 'true' : session.flag('strict');
  /** @param {Record<string, string>} changes */
  const draft = (changes) => {
    Object.assign(drafts, changes);
    session.update();
  };
  const check = () =>
    setIfSound(session, {
      ...(ALGORITHMS.includes(kind) ? { algorithm: kind } : null),
      ...{ check: kind === 'path' ? kind : null, practice: kind === 'carve' ? kind : null },
      ...{ strict: strict ? 'true' : null, moves: null },
      output: drafts.output ?? session.get('output') ?? '',
    });
  const options = kinds.map((it) => [
    it,
    ALGORITHMS.includes(it)
      ? text('check.visits', { of: text(`algorithm.${it}`) })
      : text(`check.${it}`),
  ]);
  return html`<p class="hint">${text('check.help')}</p>
    ${textBox(session, 'output', text('label.output'), session.lesson === 'graph' ? 'A B D C' : SAMPLES.output)}${refusal}
    <div class="actions">${select(text('check.kind'), kind, options, (value) => draft({ check: value }))}
    ${checkbox(text('label.strict'), strict, (on) => draft({ strict: String(on) }))}
    ${button(text('check.go'), check, 'accent')}</div>`;
}

/** @type {(session: Session, refusal: unknown) => unknown} */
function exportDialog(session, refusal) {
  const { text } = session.words;
  const { exported, filename } = session.drafts;
  if (!exported) return refusal;
  const isShown = exported.length <= LONGEST_SHOWN;
  return html`<p class="hint">${text(isShown ? 'export.help' : 'export.long', { filename })}</p>
    ${isShown ? copyable(session, filename, exported, true) : nothing}`;
}

/** @param {Element | undefined} dialog */
function show(dialog) {
  // It is not in the document until the render ends.
  queueMicrotask(
    () =>
      dialog instanceof HTMLDialogElement &&
      dialog.isConnected &&
      !dialog.open &&
      dialog.showModal(),
  );
}

/** @param {Session} session */
export function dialog(session) {
  const { menu, words } = session;
  const content = { open: openDialog, check: checkDialog, export: exportDialog }[menu];
  if (!content) return nothing;
  const openTitle = session.lesson === 'graph' ? 'open.graph' : 'open.maze';
  const title = words
    .text({ open: openTitle, check: 'check.title' }[menu] ?? 'export')
    .replace('…', '');
  const refusal = session.refusal
    ? html`<p class="fault" role="alert">${words.message(session.refusal)}</p>`
    : nothing;
  return html`<dialog aria-label=${title} ${ref(show)} @close=${() => session.open('')}>
    <div class="heading"><b>${title}</b>${iconButton('close', words.text('close'), () => session.open(''), 'quiet')}</div>
    ${content(session, refusal)}
  </dialog>`;
}
