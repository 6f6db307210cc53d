// Text to take away. It is selectable as well, since a host may refuse the clipboard.

import { html } from 'lit/html.js';
import { button } from './controls.js';

/** @import { Session } from '../session.js' */

/** @type {(session: Session, label: string, text: string, long?: boolean) => unknown} */
export function copyable(session, label, text, long = false) {
  const copy = async () => {
    /** @type {HTMLInputElement | null} */
    const box = session.root.querySelector(long ? 'textarea[readonly]' : 'input[readonly]');
    box?.select();
    try {
      await navigator.clipboard.writeText(text);
      session.drafts.copied = text;
    } catch {
      session.drafts.uncopied = text;
    }
    session.update();
  };
  const { copied, uncopied } = session.drafts;
  const state = copied === text ? 'copied' : uncopied === text ? 'copyByHand' : 'copy';
  const box = long
    ? html`<textarea readonly rows="10" wrap="off" aria-label=${label} .value=${text}></textarea>`
    : html`<label class="field grow"><span>${label}</span><input type="text" readonly .value=${text}></label>`;
  return [box, button(session.words.text(state), copy)];
}
