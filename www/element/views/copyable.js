// Text to take away. It is selectable as well, since a host may refuse the clipboard.

import { html } from 'lit/html.js';

/** @type {(model: import('../types.js').Model, label: string, text: string, long?: boolean) => unknown} */
export function copyable({ ui, act, words }, label, text, long = false) {
  /** @param {Event} event */
  const copy = async ({ target }) => {
    /** @type {HTMLInputElement | null | undefined} */
    const box = /** @type {Element} */ (target).parentElement?.querySelector('[readonly]');
    box?.select();
    try {
      await navigator.clipboard.writeText(text);
      act.draft({ copied: text });
    } catch {
      act.draft({ uncopied: text });
    }
  };
  const { copied, uncopied } = ui.drafts;
  const state = copied === text ? 'copied' : uncopied === text ? 'copyByHand' : 'copy';
  const box = long
    ? html`<textarea readonly rows="10" wrap="off" aria-label=${label} .value=${text}></textarea>`
    : html`<label class="field grow"><span>${label}</span><input type="text" readonly .value=${text}></label>`;
  return html`${box}<button type="button" @click=${copy}>${words.text(state)}</button>`;
}
