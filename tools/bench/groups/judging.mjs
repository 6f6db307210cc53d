// Judging a million visits, right and wrong.

import assert from 'node:assert/strict';
import { loadLibrary, medians, time, within } from '../measure.mjs';

export default async function judgingRows() {
  const { checkVisits, generate, solve } = await loadLibrary();
  const maze = generate({ rows: 1000, cols: 1000, seed: 1, loops: 1000 });
  const { visited } = solve(maze, { goal: null });
  const cutShort = Array.from(visited.subarray(0, -1));
  const [right, wrong] = medians([
    () => time(() => assert(checkVisits(maze, visited, { goal: null }).ok)),
    () => time(() => assert(!checkVisits(maze, cutShort, { goal: null }).ok)),
  ]);
  return [
    within('`checkVisits`, a million visits', right, 1000),
    within('The same as a plain array, wrong only at its end', wrong, 1000),
  ];
}
