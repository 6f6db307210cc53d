// Around the picture: the count of work done, and the legend.

import { html, nothing } from 'lit/html.js';

/** @import { Lesson, Model, View } from './types.js' */

/** @type {(model: Model, view: View) => string[]} By the settings, so that it keeps its size. */
function legendItems({ isPractice }, { outline: { task, directed, misfit } }) {
  if (misfit?.blocks) return [];
  if (isPractice && task === 'topological') return ['placed'];
  const kinds = isPractice ? [] : ['back', ...(directed ? ['forward', 'cross'] : [])];
  /** @type {Record<string, string[]>} */
  const items = {
    forest: ['finished', 'tree', ...kinds, 'times'],
    components: ['tree', 'component'],
    cycle: ['finished', 'tree', 'cycle'],
    topological: ['placed', 'tree', 'times', 'cycle'],
    strong: ['tree', 'sweeps'],
    tree: ['finished', 'pre', 'in', 'post'],
  };
  return ['stack', ...items[task]];
}

/** Each count beside what it will end at: V, and E or 2E. @type {(model: Model, view: View) => unknown} */
function tally({ words, isPractice }, { outline, report: { progress, sides } }) {
  const { directed, task, names, lists } = outline;
  const hasLoop = () => lists[0].some((list, node) => list.includes(node));
  // An undirected edge is in two lists, but a self-loop is in one.
  const edges = directed && task !== 'components' ? 'E = ' : hasLoop() ? '' : '2E = ';
  /** @type {(name: string, count: number, symbol: string, total: number) => unknown} */
  const counter = (name, count, symbol, total) =>
    html`<div><dt>${words.text(`count.${name}`)}</dt><dd class="of"><span
      .style=${`min-width:${words.number(total).length}ch`}>${words.number(count)}</span> <small>/ ${symbol}${words.number(total)}</small></dd></div>`;
  const sweep = html`<b class="sweep ${progress.reversed ? 'turned' : ''}">${words.text(
    progress.reversed ? 'chapter.reversed' : 'chapter.original',
  )}</b>`;
  return html`<div>${task === 'strong' ? sweep : nothing}<dl>${counter('nodes', sides[0].visited, 'V = ', names.length)}
    ${isPractice || task === 'tree' ? nothing : counter('edges', progress.examined, edges, progress.entries)}</dl></div>`;
}

/** @type {Lesson['stage']} */
export function stage(model, view) {
  const { text } = model.words;
  const task = text(`task.${model.value('task')}`);
  const counts = {
    visited: view?.report.sides[0].visited ?? 0,
    nodes: view?.outline.names.length ?? 0,
  };
  /** @param {string} name */
  const item = (name) => ({ name, later: name === 'cycle' && !view?.report.progress.cycle.length });
  return {
    description: text('describe.task', { task, ...counts }),
    aspect: 0.7,
    banded: true,
    tally: view && !view.outline.misfit?.blocks ? tally(model, view) : nothing,
    legend: view && legendItems(model, view).map(item),
  };
}
