// Judging a million visits, right and wrong, and reading a program's output.

import assert from 'node:assert/strict';
import { loadLibrary, medians, time, within } from '../measure.mjs';

export default async function judgingRows() {
  const { checkVisits, core, generate, solve } = await loadLibrary();
  const maze = generate({ rows: 1000, cols: 1000, seed: 1, loops: 1000 });
  const { visited } = solve(maze, { goal: null });
  const cutShort = Array.from(visited.subarray(0, -1));
  const [right, wrong] = medians([
    () => time(() => assert(checkVisits(maze, visited, { goal: null }).ok)),
    () => time(() => assert(!checkVisits(maze, cutShort, { goal: null }).ok)),
  ]);
  /** @type {(settings: string[], isRight: boolean) => () => number} */
  const checking = (settings, isRight) => () =>
    time(() => assert(core().ask_lesson(settings, 'review', [])?.includes(`"ok":${isRight}`)));
  const cells = solve(generate({ rows: 300, cols: 300, seed: 1 })).visited;
  const log = Array.from(
    cells,
    (cell) => `Visiting (${Math.floor(cell / 300)}, ${cell % 300})\n`,
  ).join('');
  const [quoted, logged] = medians([
    checking(['lesson', 'graph', 'output', "'A'".repeat(10_000)], false),
    checking(['rows', '300', 'cols', '300', 'seed', '1', 'output', log], true),
  ]);
  return [
    within('`checkVisits`, a million visits', right, 1000),
    within('The same as a plain array, wrong only at its end', wrong, 1000),
    within("Check my program, `'A''A'…` with 10,000 entries", quoted, 100),
    within('The same, the log of a DFS of 300 × 300', logged, 1000),
  ];
}
