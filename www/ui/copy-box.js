// Text to take away. It is selectable as well, since a host may refuse the clipboard.

import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, render } from 'lit/html.js';

/** @import { Translator } from '../i18n/translator.js' */

/** A text box with more than this in it takes a noticeable time to lay out. */
const SHOWN_AT_ONCE = 50_000;

/** @type {(name: string, text: string, rows: number) => unknown} */
const textBox = (name, text, rows) => html`
  <textarea readonly rows=${rows} wrap=${rows > 1 ? 'soft' : 'off'} aria-label=${name} .value=${text}
    @focus=${(/** @type {Event} */ event) => /** @type {HTMLTextAreaElement} */ (event.target).select()}></textarea>`;

/**
 * Text that is laid out only when asked for. Downloads fail silently in a sandbox, so each has one.
 * @param {Translator} words
 * @param {string} name
 * @param {() => string} text
 * @param {unknown} [version] when it changes, the box closes and so never shows an older text
 */
export function foldedBox(words, name, text, version = text) {
  /** @param {Event} event */
  const fill = (event) => {
    const details = /** @type {HTMLDetailsElement} */ (event.currentTarget);
    const box = /** @type {HTMLElement} */ (details.lastElementChild);
    render(details.open ? textBox(name, text(), 4) : nothing, box);
  };
  return keyed(
    version,
    html`<details @toggle=${fill}><summary>${words.text('showText', { name })}</summary><div></div></details>`,
  );
}

/** @type {(words: Translator, name: string, text: string, rows?: number) => unknown} */
export function copyBox(words, name, text, rows = 2) {
  /** @param {Event} event */
  async function copy({ target }) {
    const box = /** @type {HTMLElement} */ (/** @type {Element} */ (target).closest('.copy-box'));
    const status = /** @type {HTMLElement} */ (box.querySelector('[role=status]'));
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = words.text('copied');
    } catch {
      box.querySelector('details')?.setAttribute('open', '');
      box.querySelector('textarea')?.focus();
      status.textContent = words.text('copyByHand');
    }
  }
  const isLong = text.length > SHOWN_AT_ONCE;
  return html`
    <div class="copy-box">
      <b>${name}</b>
      ${keyed(text, html`<span role="status"></span>`)}
      <button type="button" aria-label=${words.text('copyNamed', { name })} @click=${copy}>${words.text('copy')}</button>
      ${isLong ? foldedBox(words, name, () => text, text) : textBox(name, text, rows)}
    </div>`;
}
