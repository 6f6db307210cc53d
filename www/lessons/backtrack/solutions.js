// The solutions found so far, each a button to its step. Those still to come are blank buttons.

import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { html, nothing } from 'lit/html.js';
import { button } from '../../element/views/controls.js';

/** @import { Model, SolutionPage, View } from './types.js' */

/** The page of the list that was last asked for, since most steps leave it as it is. */
class HeldPage {
  /** @type {{ outline?: unknown, page?: SolutionPage }} */
  held = {};

  /** @type {(model: Model, view: View, found: number) => SolutionPage | undefined} */
  page(model, { outline }, found) {
    const { first = 0, solutions = [] } = this.held.page ?? {};
    const holds = (found > first || !first) && found <= first + solutions.length;
    if (!holds || outline !== this.held.outline) {
      this.held = { outline, page: model.ask('solutions') };
    }
    return this.held.page;
  }
}

/**
 * Scrolls the list, and never the host page, if the newest solution is out of sight.
 * @param {Element | undefined} list
 */
function revealNewest(list) {
  queueMicrotask(() => {
    const newest = /** @type {HTMLElement | null | undefined} */ (list?.querySelector('.newest'));
    const [left, width] = [newest?.offsetLeft ?? 0, newest?.offsetWidth ?? 0];
    if (list)
      list.scrollLeft = Math.min(left, Math.max(list.scrollLeft, left + width - list.clientWidth));
  });
}

/** @type {(model: Model, page: SolutionPage, found: number, isPractice: boolean) => unknown} */
function list({ words, act }, { first, solutions, before, after }, found, isPractice) {
  /** @type {(solution: [number, string], index: number) => unknown} */
  const item = ([step, text], index) => {
    const number = first + index + 1;
    const kind = number > found ? 'ahead' : number === found ? 'newest' : '';
    const name = words.text('puzzle.solution', { number });
    // In practice they would give the count away, and the timeline is the student's moves.
    if (isPractice) return number > found ? nothing : html`<span class=${kind}>${text}</span>`;
    return html`<button type="button" class=${kind} title=${name}
      aria-label=${number > found ? name : `${name}: ${text}`}
      @click=${() => act.stopAt(step)}>${number > found ? '?' : text || '·'}</button>`;
  };
  /** @type {(step: number | null, word: string) => unknown} */
  const onward = (step, word) =>
    step && !isPractice ? button(words.text(word), () => act.stopAt(step)) : nothing;
  const isEmpty = isPractice ? !found : !solutions.length;
  return html`<div class="solutions" role="group" aria-label=${words.text('count.solutions')}>
    <b>${words.text('count.solutions')}</b>
    <div tabindex=${isPractice ? 0 : nothing} ${ref((list) => revealNewest(list))}>${onward(before, 'puzzle.earlier')}${solutions.map(item)}${onward(after, 'puzzle.later')}
      ${isEmpty ? html`<i>${words.text('puzzle.none')}</i>` : nothing}</div>
  </div>`;
}

/** @type {(model: Model, view: View) => unknown} */
export function solutions(model, view) {
  const found = view.report.sides[0].solutions;
  const page = model.local(HeldPage).page(model, view, found);
  return guard([page, found, model.words], () => page && list(model, page, found, !!view.feedback));
}
