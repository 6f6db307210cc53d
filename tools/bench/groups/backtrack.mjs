// Counting solutions, beside the recursive JavaScript that a student would write.

import assert from 'node:assert/strict';
import { loadLibrary, medians, ms, time, within } from '../measure.mjs';
import { ALL_PANELS, inChromium, inLab, runsOf, tasksDuring, untilPainted } from '../page.mjs';
import { seekAround } from './large.mjs';

/** @param {number} size */
function plainQueens(size) {
  const [columns, falling, rising] = [1, 2, 3].map(() => new Uint8Array(2 * size));
  let count = 0;
  /** @param {number} row */
  function explore(row) {
    if (row === size) {
      count++;
      return;
    }
    for (let col = 0; col < size; col++) {
      if (columns[col] || falling[size + col - row] || rising[col + row]) continue;
      columns[col] = falling[size + col - row] = rising[col + row] = 1;
      explore(row + 1);
      columns[col] = falling[size + col - row] = rising[col + row] = 0;
    }
  }
  explore(0);
  return count;
}

/** @param {Int32Array} route */
function plainPaths(route) {
  const used = new Uint8Array(route.length / 4);
  let count = 0;
  /** @param {number} cell */
  function explore(cell) {
    if (cell === used.length - 1) {
      count++;
      return;
    }
    used[cell] = 1;
    for (let slot = 4 * cell; slot < 4 * cell + 4 && route[slot] >= 0; slot++) {
      if (!used[route[slot]]) explore(route[slot]);
    }
    used[cell] = 0;
  }
  explore(0);
  return count;
}

const pageRows = () =>
  inChromium(async (newTab) => {
    const tab = await newTab();
    await tab.open(`index.html#lesson=backtrack&size=8&${ALL_PANELS}`);
    const seeking = await tasksDuring(tab, () => inLab(tab.page, seekAround));
    const seeks = runsOf(seeking, (task) => task.isMarked).map(untilPainted);
    return [within('Slowest of 21 seeks in 8 queens, until painted', Math.max(...seeks), 16.7)];
  });

export default async () => [...(await countingRows()), ...(await pageRows())];

async function countingRows() {
  const { backtrack, generate, memory } = await loadLibrary();
  const maze = generate({ rows: 6, cols: 6, seed: 1, loops: 25 });
  backtrack({ puzzle: 'queens', size: 4 });
  const bytesBefore = memory.buffer.byteLength;
  /** @type {(work: string, count: number, ours: () => number, plain: () => number) => import('../measure.mjs').Row} */
  const row = (work, count, ours, plain) => {
    const jobs = [ours, plain].map((job) => () => time(() => assert.equal(job(), count)));
    const [wasm, script] = medians(jobs, 5);
    const ratio = (wasm / script).toFixed(2);
    const measured = `${ms(wasm)}, ${ratio} × the ${ms(script)} of recursive JavaScript`;
    return { work, measured, target: 'as fast', met: wasm <= script };
  };
  const rows = [
    row(
      '`backtrack`, the 1,262,816 paths of the open 6 × 6 grid',
      1_262_816,
      () => backtrack({ puzzle: 'paths', maze, keep: 0 }).count,
      () => plainPaths(maze.route),
    ),
    row(
      '`backtrack`, 12 queens',
      14_200,
      () => backtrack({ puzzle: 'queens', size: 12, keep: 0 }).count,
      () => plainQueens(12),
    ),
  ];
  const grown = memory.buffer.byteLength - bytesBefore;
  const measured = `${grown} bytes`;
  return [...rows, { work: 'Memory taken by those counts', measured, target: 'none', met: !grown }];
}
