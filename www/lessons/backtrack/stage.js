// The counters and the legend around the puzzle and its tree.

import { html, nothing } from 'lit/html.js';
import { counters } from '../../element/views/stage.js';

/** @import { Lesson, Model, View } from './types.js' */

/** @type {(model: Model, view: View) => unknown} */
function tally(model, { outline, report: { sides } }) {
  const { text } = model.words;
  if (sides.length > 1) {
    const [all, one] = sides.map(({ calls, solutions }) =>
      counters(model, [
        ['calls', calls],
        ['paths', solutions],
      ]),
    );
    return html`<div><b>${text('paths.findOne')}</b>${one}</div><div><b>${text('paths.findAll')}</b>${all}</div>`;
  }
  /** @type {('calls' | 'pruned' | 'solutions')[]} */
  const names = ['calls', 'pruned', 'solutions'];
  const counts = counters(
    model,
    names.map((name) => [name, sides[0][name]]),
  );
  const [calls, solutions] = outline.usual ?? [];
  const mended = outline.undo ? 'prune' : outline.prune ? 'undo' : 'both';
  const usual = html`<span class="usual">${text(`usual.${mended}`, { calls, solutions })}</span>`;
  return html`<div>${counts}${calls ? usual : nothing}</div>`;
}

/** @type {(view: View) => string[]} */
function legend({ outline: { puzzle, target, prune, undo }, report }) {
  const canPrune = prune && (puzzle !== 'subsets' || target !== null);
  const forgets = !undo || report.sides.length > 1;
  return ['chosen', 'undone', canPrune && 'cut', forgets && 'stale', 'solved'].filter(
    (name) => typeof name === 'string' && (name !== 'undone' || undo),
  );
}

/** @type {Lesson['stage']} */
export function stage(model, view) {
  const puzzle = model.words.text(`puzzle.${view?.outline.puzzle ?? 'queens'}`);
  return {
    description: model.words.text('picture.puzzle', { puzzle }),
    aspect: 1.1,
    banded: true,
    tally: view && tally(model, view),
    legend: view && legend(view).map((name) => ({ name })),
  };
}
