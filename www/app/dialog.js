// A modal dialog, and the fields that go in one.

import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { say } from './words/index.js';

/** @import { Word } from './words/index.js' */

/** A text box with more than this in it takes a noticeable time to lay out. */
const SHOWN_AT_ONCE = 50_000;

/**
 * The dialog is drawn again after each `input` event in it.
 * @param {Word} title
 * @param {() => unknown} view
 */
export function openDialog(title, view) {
  const dialog = document.createElement('dialog');
  dialog.className = title;
  dialog.setAttribute('aria-labelledby', `title-${title}`);
  const draw = () =>
    render(
      html`<div class="dialog-head">
          <h2 id="title-${title}">${say(title)}</h2>
          <button @click=${() => dialog.close()}>${say('close')}</button>
        </div>
        <div class="dialog-body">${view()}</div>`,
      dialog,
    );
  dialog.addEventListener('input', (event) => {
    if (/** @type {Element} */ (event.target).localName !== 'dfs-lab') draw();
  });
  dialog.addEventListener('close', () => dialog.remove());
  draw();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * @template {string} Name
 * @param {Record<NoInfer<Name>, boolean>} state
 * @param {Name & Word} name
 */
export const checkbox = (state, name) => html`
  <label class="check">
    <input type="checkbox" .checked=${state[name]}
      @input=${(/** @type {Event} */ event) => Object.assign(state, { [name]: inputOf(event).checked })}>
    ${say(name)}
  </label>`;

/**
 * A box for a whole number or, given `options`, a list to choose from.
 * @template {string} Name
 * @param {Record<NoInfer<Name>, string>} state
 * @param {Name & Word} name
 * @param {[value: string, text: string][]} [options]
 */
export function field(state, name, options) {
  const set = (/** @type {Event} */ event) =>
    Object.assign(state, { [name]: inputOf(event).value });
  const listed = options?.map(
    ([value, text]) =>
      html`<option value=${value} ?selected=${value === state[name]}>${text}</option>`,
  );
  const control = listed
    ? html`<select id="field-${name}" @input=${set}>${listed}</select>`
    : html`<input id="field-${name}" inputmode="numeric" size="4" .value=${state[name]} @input=${set}>`;
  return html`<div class="field"><label for="field-${name}">${say(name)}</label>${control}</div>`;
}

/** @param {string | undefined} message */
export const problem = (message) =>
  message ? html`<p class="problem" role="alert">${message}</p>` : nothing;

/**
 * @param {Word} name
 * @param {string} text
 * @param {number} rows
 */
const textBox = (name, text, rows) => html`
  <textarea readonly rows=${rows} aria-label=${say(name)} .value=${text}
    @focus=${(/** @type {Event} */ event) => inputOf(event).select()}></textarea>`;

/**
 * Text that is laid out only when asked for. Downloads fail silently in a sandbox, so each has one.
 * @param {Word} name
 * @param {() => string} text
 */
export function folded(name, text) {
  /** @param {Event} event */
  const fill = (event) => {
    const details = /** @type {HTMLDetailsElement} */ (event.currentTarget);
    const box = /** @type {HTMLElement} */ (details.lastElementChild);
    render(details.open ? textBox(name, text(), 4) : nothing, box);
  };
  // Each drawing closes it, so that it never shows what an earlier setting gave.
  return keyed(
    text,
    html`
    <details @toggle=${fill}><summary>${say('showText', { name: say(name) })}</summary><div></div></details>`,
  );
}

/**
 * Selectable text with a button that copies it.
 * @param {Word} name
 * @param {string} text
 */
export function copyable(name, text, rows = 2) {
  /** @param {Event} event */
  async function copy(event) {
    const box = /** @type {HTMLElement} */ (inputOf(event).closest('.copyable'));
    const status = /** @type {HTMLElement} */ (box.querySelector('[role=status]'));
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = say('copied');
    } catch {
      box.querySelector('details')?.setAttribute('open', '');
      box.querySelector('textarea')?.focus();
      status.textContent = say('copyByHand');
    }
  }
  return html`
    <div class="copyable">
      <h3>${say(name)}</h3>
      ${keyed(text, html`<span role="status"></span>`)}
      <button aria-label=${say('copyNamed', { name: say(name) })} @click=${copy}>${say('copy')}</button>
      ${text.length > SHOWN_AT_ONCE ? folded(name, () => text) : textBox(name, text, rows)}
    </div>`;
}
