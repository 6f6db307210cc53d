// The counters and the legend around a maze or graph.

import { html, nothing } from 'lit/html.js';
import { counters } from '../../element/views/stage.js';
import { conventionOf } from './conventions.js';
import { isCarvingPractice, isWatching, racers } from './modes.js';

/** @import { Lesson, Model, Side, View } from './types.js' */

const PYTHON_RECURSION_LIMIT = 1000;

/** @type {(model: Model, view: View) => string[]} */
function legendItems(model, { report, outline, chapters }) {
  const { sides, feedback } = report;
  if (feedback?.review?.path) return ['path'];
  if (isCarvingPractice(model)) return ['stack'];
  // It goes by the settings, not the step, so that the stage keeps its size during playback.
  const algorithms = racers(model).slice(0, sides.length);
  const recurses = algorithms.includes('dfs');
  const waits = algorithms.some((algorithm) => algorithm !== 'dfs');
  const queues = algorithms.includes('bfs');
  const carves = chapters[0]?.[0] === 'carve';
  const items = [(recurses || carves) && 'stack', waits && (queues ? 'queue' : 'pushed')];
  items.push(waits || !outline.cols ? 'visited' : 'dead');
  if (outline.goals.length) items.push(recurses && isWatching(model) && 'ans', 'path');
  if (!outline.cols && recurses && isWatching(model)) {
    items.push('tree', 'back', outline.directed && 'forward', outline.directed && 'cross', 'times');
  }
  return items.filter((item) => typeof item === 'string');
}

/** @type {(model: Model, view: View, side: Side) => unknown} */
function searchCounters(model, { outline }, side) {
  const convention = side.phase === 'carve' ? 'lesson' : conventionOf(model);
  /** @type {[string, number | null][]} */
  const counts = [[convention === 'cs50' ? 'explored' : 'visited', side.visited]];
  // Berkeley does not count the goal, which is taken but never expanded.
  if (convention === 'berkeley')
    counts[0] = ['expanded', side.visited - Number(side.moves !== null)];
  counts.push(['depth', side.depth]);
  if (!isCarvingPractice(model) && outline.goals.length) counts.push(['path', side.moves]);
  return counters(model, counts);
}

/** @type {(model: Model, view: View) => unknown} */
function tally(model, view) {
  const { text } = model.words;
  const { sides } = view.report;
  const isTooDeep = sides.some(
    (side) =>
      ['dfs', 'carve'].includes(side.algorithm) && side.frontierSize > PYTHON_RECURSION_LIMIT,
  );
  /** @param {number} index */
  const name = (index) => html`<b>${text(`short.${racers(model)[index]}`)}</b>`;
  return html`${sides.map(
    (side, index) =>
      html`<div>${sides.length > 1 ? name(index) : nothing}${searchCounters(model, view, side)}</div>`,
  )}${isTooDeep ? html`<p class="warning">${text('tooDeep')}</p>` : nothing}`;
}

/** @type {Lesson['stage']} */
export function stage(model, view) {
  const { rows = 0, cols = 0, names = [] } = view?.outline ?? {};
  const sides = view?.report.sides ?? [];
  const isGraph = model.lessonName === 'graph';
  const picture = isGraph ? 'picture.graph' : 'picture.maze';
  /** @param {string} name */
  const item = (name) => ({ name, later: sides[0].phase === 'carve' && name !== 'stack' });
  return {
    description: model.words.text(picture, { rows, cols, nodes: names.length }),
    aspect: (rows / cols || 0.7) / (sides.length || 1),
    banded: sides.length > 1 || cols > 1.5 * rows || isGraph,
    tally: view && tally(model, view),
    legend: view && legendItems(model, view).map(item),
  };
}
