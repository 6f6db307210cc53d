// Opening a 512 × 512 Moving AI map, from the bytes of its file.

import assert from 'node:assert/strict';
import { loadLibrary, medians, time, within } from '../measure.mjs';

const SIDE = 512;

export default async function readingRows() {
  const { generate, parseMaze } = await loadLibrary();
  // A carved maze scatters the walls, which a regular pattern would make easy to predict.
  const { route } = generate({ rows: SIDE, cols: SIDE, seed: 1 });
  const cells = Array.from({ length: SIDE * SIDE }, (_, cell) =>
    route[4 * cell + 1] === cell + 1 ? '@' : '.',
  );
  const body = cells.map((cell, index) => (index % SIDE === 0 ? `\n${cell}` : cell)).join('');
  const file = Buffer.from(`type octile\nheight ${SIDE}\nwidth ${SIDE}\nmap${body}\n`);
  const [reading] = medians([() => time(() => assert.equal(parseMaze(file).rows, SIDE))]);
  return [within('`parseMaze`, a 512 × 512 map', reading, 200)];
}
