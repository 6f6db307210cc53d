// A question: its words, the way to answer it, and then the verdict.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { button, iconButton, typed } from '../../element/views/controls.js';
import { answerText, valuesOf } from './wording.js';

/** @import { Model, Question, Verdict } from './types.js' */
/** @typedef {(said: string) => void} Say */

/** A slip of the keyboard is not an answer. @param {string | undefined} text */
const isNumber = (text) => /^\d{1,9}$/.test(text?.normalize('NFKC').trim() ?? '');

/** @type {(model: Model, isReady: boolean, check: () => void) => unknown} */
const checkButton = ({ words }, isReady, check) =>
  html`<button type="button" class="accent" ?disabled=${!isReady} @click=${check}>${words.text('course.check')}</button>`;

/** @type {(model: Model, drafts: string[], labels: string[], say: Say) => unknown} */
function numbers(model, drafts, labels, say) {
  const typedSoFar = drafts.map((name) => model.ui.drafts[name] ?? '');
  const isReady = typedSoFar.every(isNumber);
  const check = () => isReady && say(typedSoFar.map((it) => it.trim()).join('/'));
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.key !== 'Enter') return;
    // The focus goes on to Next, which this key must not press as well.
    event.preventDefault();
    check();
  };
  return html`<div class="answers">${drafts.map(
    (name, index) => html`<label class="field"><span>${model.words.text(labels[index])}</span><input
      type="text" inputmode="numeric" autocomplete="off" size="4" .value=${live(typedSoFar[index])}
      @input=${(/** @type {Event} */ event) => model.act.draft({ [name]: typed(event) })}
      @keydown=${onKey}></label>`,
  )}${checkButton(model, isReady, check)}</div>`;
}

/** @type {(model: Model, names: string[], fewest: number, say: Say) => unknown} */
function order(model, names, fewest, say) {
  const { act, words } = model;
  const chosen = model.ui.drafts.said?.split(' ').filter(Boolean) ?? [];
  /** @param {string[]} list */
  const choose = (list) => act.draft({ said: list.join(' ') });
  /** @param {string} name */
  const pick = (name) => html`<button type="button" aria-pressed=${chosen.includes(name)}
    @click=${() => choose(chosen.includes(name) ? chosen.filter((it) => it !== name) : [...chosen, name])}>${name}</button>`;
  return html`<div class="answers names">${names.map(pick)}</div>
    <div class="answers"><output aria-live="polite" class=${chosen.length ? '' : 'hint'}>${chosen.join(' ') || words.text('course.inOrder')}</output>
    ${iconButton('undo', words.text('course.takeBack'), () => choose(chosen.slice(0, -1)))}
    ${checkButton(model, chosen.length >= fewest, () => say(chosen.join(' ')))}</div>`;
}

/** @type {(model: Model, question: Question, say: Say) => unknown} */
function answerForm(model, { form, kind }, say) {
  // Only the stack leaves nodes out, so a stray tap on Check cannot hand in half an order.
  if (form.type === 'order')
    return order(model, form.names, kind === 'stack' ? 1 : form.names.length, say);
  if (form.type === 'number') return numbers(model, ['said'], ['course.answer'], say);
  if (form.type === 'times')
    return numbers(model, ['said', 'finish'], ['course.discovery', 'course.finish'], say);
  return html`<div class="answers options">${form.choices.map((it) => button(answerText(model.words, it), () => say(it)))}</div>`;
}

/** @type {(model: Model, question: Question, verdict: Verdict) => unknown} */
function verdictView({ words }, question, { right, said, key, reason }) {
  const answers = { said: answerText(words, said), key: answerText(words, key) };
  // Without a reason of its own, a wrong answer has the explanation on the picture.
  const explains = right || reason;
  return html`<p class=${right ? 'right' : 'wrong'}>${words.rich(right ? 'course.right' : 'course.wrong', answers)}</p>
    ${right ? nothing : html`<p>${words.rich('course.key', answers)}</p>`}
    ${explains ? html`<p>${words.rich(`answer.${question.wording}`, valuesOf(question))}</p>` : nothing}`;
}

/** @type {(model: Model, question: Question, verdict: Verdict | null, say: Say) => unknown} */
export function questionView(model, question, verdict, say) {
  const values = valuesOf(question);
  return html`<p class="asks">${model.words.rich(`ask.${question.wording}`, values)}</p>
    ${values.code ? html`<pre>${values.code}</pre>` : nothing}
    ${verdict ? nothing : answerForm(model, question, say)}
    <div class="verdict" role="status">${verdict ? verdictView(model, question, verdict) : nothing}</div>`;
}
