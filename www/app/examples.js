// Chosen examples. Each has the words `<name>` and `<name>Note`, and a test that it makes its point.

import { without } from './lab.js';

/** @import { Settings } from './types.js' */

const RACE = { phase: 'search', autoplay: '' };
const GRAPH = { lesson: 'graph', directed: 'false', autoplay: '' };
const HARD_GATE = { lesson: 'brick', seed: '1', gate: '1' };

/** @satisfies {Record<string, Record<string, Settings>>} */
export const EXAMPLES = {
  maze: {
    tiny: { rows: '3', cols: '4', seed: '18', speed: '0.05' },
    classic: { rows: '20', cols: '20', seed: '42', autoplay: '' },
    dfsLoses: {
      rows: '12',
      cols: '12',
      seed: '626',
      loops: '20',
      goal: '5 5',
      compare: 'bfs',
      ...RACE,
    },
    markOnPush: {
      rows: '3',
      cols: '4',
      seed: '1',
      loops: '6',
      goal: '1 0',
      order: 'UDLR',
      algorithm: 'stack',
      compare: 'stack-mark-on-push',
      speed: '0.25',
      ...RACE,
    },
    million: { rows: '1000', cols: '1000', seed: '42', speed: 'max', autoplay: '' },
  },
  graph: {
    tree: { ...GRAPH, source: 'A B\nA C\nB D\nB E\nC F\nC G', compare: 'bfs' },
    cycle: { ...GRAPH, source: 'A B\nB C\nC D\nD A\nC E' },
    edgeKinds: {
      ...GRAPH,
      directed: 'true',
      source: 'A -> B\nB -> C\nC -> A\nB -> D\nA -> D\nA -> E\nE -> D',
    },
    pieces: { ...GRAPH, source: 'A B\nA C\nB C\nC D\nE F\nF G', goal: 'G' },
  },
  brick: {
    autopilot: { lesson: 'brick', seed: '1', autoplay: '' },
    backtrack: { ...HARD_GATE, step: '42' },
    threeMoves: { ...HARD_GATE, gate: '3', idle: 'true', memo: 'false', autoplay: '' },
    bfsBudget: { ...HARD_GATE, algorithm: 'bfs', memo: 'false', autoplay: '' },
  },
};

/** Settings that leave an example the same example. */
const FREE = ['lang', 'theme', 'panels', 'speed', 'step', 'autoplay', 'layout', 'predictions'];

/**
 * The name of the example that these settings show, if any.
 * @param {Settings} settings
 */
export function exampleOf(settings) {
  const text = (/** @type {Settings} */ it) =>
    JSON.stringify(Object.entries(without(it, it.source ? [...FREE, 'seed'] : FREE)).sort());
  /** @type {[string, Settings][]} */
  const all = Object.values(EXAMPLES).flatMap(Object.entries);
  const alike = all.filter(([, example]) => example.source === settings.source);
  const wanted = alike.length > 0 && text(settings);
  return alike.find(([, example]) => text(example) === wanted)?.[0];
}
