// A control used with a pointer gives the keyboard back, so that Space plays and does not press it
// again. One used with the keyboard keeps it.

/** @import { Model } from '../types.js' */

export class FocusReturn {
  #wasPointed = false;

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
  }

  /** @param {Event} event */
  handleEvent({ type, target }) {
    if (type === 'pointerdown' || type === 'keydown') this.#wasPointed = type === 'pointerdown';
    const control = /** @type {Element} */ (target).closest(
      {
        click: 'button:not([aria-expanded=true], .primary), summary',
        change: 'select, [type=checkbox]',
      }[type] ?? ':not(*)',
    );
    if (this.#wasPointed && control?.matches(':focus:not(dialog *)')) this.model.act.focus();
  }
}
