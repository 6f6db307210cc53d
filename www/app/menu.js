// A button that opens a list of choices under itself.

import { html, render } from 'lit/html.js';
import { say } from './words/index.js';

/** @import { Word } from './words/index.js' */

/** @param {Element} menu @param {boolean} isOpen */
function setOpen(menu, isOpen) {
  menu.firstElementChild?.setAttribute('aria-expanded', `${isOpen}`);
  const list = /** @type {HTMLElement & { choices(): unknown }} */ (menu.lastElementChild);
  if (isOpen) render(list.choices(), list);
}

/** @param {EventTarget | null} target */
function closeAllBut(target) {
  for (const menu of document.querySelectorAll('.menu')) {
    if (!menu.contains(/** @type {Node | null} */ (target))) setOpen(menu, false);
  }
}

for (const type of ['pointerdown', 'focusin']) {
  addEventListener(type, (event) => closeAllBut(event.target), { capture: true });
}

/** @param {Event} event */
function handle(event) {
  const menu = /** @type {HTMLElement} */ (event.currentTarget);
  const opener = /** @type {HTMLElement} */ (menu.firstElementChild);
  const isOpen = opener.getAttribute('aria-expanded') === 'true';
  if (event instanceof KeyboardEvent) {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) {
      event.preventDefault();
      setOpen(menu, true);
      const buttons = [...menu.querySelectorAll('button')];
      const place = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
      buttons.at((place + move) % buttons.length)?.focus();
    }
    if (event.key !== 'Escape') return;
  } else if (!(/** @type {Element} */ (event.target).closest('button'))) {
    return;
  }
  setOpen(menu, event.type === 'click' && !isOpen);
  opener.focus();
}

/** It runs before the choice does, so that a dialog gives the focus back to the menu's button. */
const beforeChoice = { handleEvent: handle, capture: true };

/**
 * @param {Word} name
 * @param {() => unknown} choices asked for when the menu opens
 */
export const menu = (name, choices) => html`
  <div class="menu" @click=${beforeChoice} @keydown=${handle}>
    <button aria-expanded="false" aria-controls="menu-${name}">${say(name)}</button>
    <div class="choices" id="menu-${name}" .choices=${choices}></div>
  </div>`;

/**
 * @param {string} name it has the words `<name>` and `<name>Note`
 * @param {() => void} choose
 */
export const choice = (name, choose) => html`
  <button @click=${choose}><b>${say(/** @type {Word} */ (name))}</b>
    <span>${say(/** @type {Word} */ (`${name}Note`))}</span></button>`;
