// The frame of every dialog, the element's and the pages'.

import { ref } from 'lit/directives/ref.js';
import { html } from 'lit/html.js';

/** @param {Element | undefined} dialog */
function show(dialog) {
  // It is not in the document until the render ends.
  queueMicrotask(() => {
    if (dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open)
      dialog.showModal();
  });
}

/** @param {Event} event */
const close = ({ target }) => /** @type {Element} */ (target).closest('dialog')?.close();

/**
 * A dialog that is open for as long as it is rendered.
 * @param {import('../i18n/translator.js').Translator} words
 * @param {{ name: string, title: string, onClose: () => void }} dialog `name` is its class
 * @param {unknown} content
 */
export const modal = (words, { name, title, onClose }, content) => html`
  <dialog class=${name} aria-label=${title} ${ref(show)} @close=${onClose}>
    <div class="dialog-head">
      <h2>${title}</h2>
      <button type="button" @click=${close}>${words.text('close')}</button>
    </div>
    ${content}
  </dialog>`;
