// Opening a 512 × 512 Moving AI map, from the bytes of its file, and reading edge lists.

import assert from 'node:assert/strict';
import { loadLibrary, medians, ms, time, within } from '../measure.mjs';

const SIDE = 512;

/** The least that a script would do: no comments, quotes, counts or errors. @param {string} text */
function plainGraph(text) {
  /** @type {Map<string, number>} */
  const nodes = new Map();
  /** @type {[number, number][][]} */
  const lists = [];
  /** @param {string} name */
  const node = (name) => {
    if (!nodes.has(name)) nodes.set(name, lists.push([]) - 1);
    return Number(nodes.get(name));
  };
  for (const line of text.split('\n')) {
    const [one, other, weight] = line.split(' ');
    const [from, to] = [node(one), node(other)];
    lists[from].push([to, Number(weight)]);
    lists[to].push([from, Number(weight)]);
  }
  return lists;
}

/** @type {(parseGraph: (text: string) => { names: string[] }, edges: number, repeats: number) => import('../measure.mjs').Row} */
function graphRow(parseGraph, edges, repeats) {
  const nodes = edges / 4;
  const edge = (/** @type {number} */ place) =>
    `n${place % nodes} n${(place * place) % nodes} ${place % 9}`;
  const text = Array.from({ length: edges }, (_, place) => edge(place)).join('\n');
  assert.equal(parseGraph(text).names.length, plainGraph(text).length);
  /** @param {(text: string) => unknown} read */
  const job = (read) => () =>
    time(() => Array.from({ length: repeats }, () => read(text))) / repeats;
  const [ours, plain] = medians([job(parseGraph), job(plainGraph)], 5);
  return {
    work: `\`parseGraph\`, ${edges.toLocaleString('en')} weighted edges`,
    measured: `${ms(ours)}; plain JavaScript ${ms(plain)}`,
    target: 'as fast',
    met: ours <= plain,
  };
}

export default async function readingRows() {
  const { generate, parseGraph, parseMaze } = await loadLibrary();
  // A carved maze scatters the walls, which a regular pattern would make easy to predict.
  const { route } = generate({ rows: SIDE, cols: SIDE, seed: 1 });
  const cells = Array.from({ length: SIDE * SIDE }, (_, cell) =>
    route[4 * cell + 1] === cell + 1 ? '@' : '.',
  );
  const body = cells.map((cell, index) => (index % SIDE === 0 ? `\n${cell}` : cell)).join('');
  const file = Buffer.from(`type octile\nheight ${SIDE}\nwidth ${SIDE}\nmap${body}\n`);
  const [reading] = medians([() => time(() => assert.equal(parseMaze(file).rows, SIDE))]);
  return [
    within('`parseMaze`, a 512 × 512 map', reading, 200),
    graphRow(parseGraph, 20, 1000),
    graphRow(parseGraph, 500_000, 1),
  ];
}
