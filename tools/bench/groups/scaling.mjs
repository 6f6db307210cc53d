// What ten times the cells cost: carving a maze, then visiting all of it by BFS.

import { loadLibrary, medians, ms, time } from '../measure.mjs';

const SHAPES = [
  { rows: 400, cols: 250 },
  { rows: 1000, cols: 1000 },
];

/**
 * @param {import('../measure.mjs').Library} library
 * @param {{ rows: number, cols: number }} shape
 * @returns {number} the bytes handed to the caller
 */
function carveAndSearch({ generate, solve }, shape) {
  const maze = generate({ ...shape, seed: 1 });
  const { visited } = solve(maze, { algorithm: 'bfs', goal: null });
  return maze.route.byteLength + maze.walk.byteLength + visited.byteLength;
}

/** @param {{ rows: number, cols: number }} shape */
async function megabytes(shape) {
  const library = await loadLibrary();
  const before = library.memory.buffer.byteLength;
  const returned = carveAndSearch(library, shape);
  return (returned + library.memory.buffer.byteLength - before) / 1e6;
}

export default async function scalingRows() {
  const library = await loadLibrary();
  const jobs = SHAPES.map((shape) => () => time(() => carveAndSearch(library, shape)));
  const [short, long] = medians(jobs, 15);
  const [small, large] = await Promise.all(SHAPES.map(megabytes));
  return [
    {
      work: 'Time to carve and search, from 100,000 cells to 1,000,000',
      measured: `${ms(short)} to ${ms(long)}: ${(long / short).toFixed(1)}×`,
      target: 'at most 14×',
      met: long <= 14 * short,
    },
    {
      work: 'Memory for the same: growth of the wasm, and the arrays returned',
      measured: `${small.toFixed(1)} MB to ${large.toFixed(1)} MB: ${(large / small).toFixed(1)}×`,
      target: 'at most 11×',
      met: large <= 11 * small,
    },
  ];
}
