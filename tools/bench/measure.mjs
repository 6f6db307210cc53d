// What the groups share: the built library, a stopwatch, and the rows of the table.

import { mock } from 'node:test';

/** @typedef {{ work: string, measured: string, target?: string, met?: boolean }} Row */
/** @typedef {typeof import('../../www/core/api.js') & { core(): typeof import('../../www/generated/dfs_lab.js') }} Library */

let copies = 0;

/** @returns {Promise<Library & { memory: WebAssembly.Memory }>} a wasm instance of its own */
export async function loadLibrary() {
  const library = await import(new URL(`../../dist/index.mjs?${copies++}`, import.meta.url).href);
  // The library does not give out its memory, so this sees the instance as it is made.
  const instantiate = mock.method(WebAssembly, 'instantiate');
  await library.init();
  const instance = /** @type {any} */ (await instantiate.mock.calls[0].result);
  instantiate.mock.restore();
  return { ...library, memory: instance.exports.memory };
}

/** `--cpu` counts CPU time, which a busy machine disturbs less than it does the clock. */
export const countsCpu = process.argv.includes('--cpu');

function now() {
  if (!countsCpu) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** @param {() => unknown} work */
export function time(work) {
  const start = now();
  work();
  return now() - start;
}

/**
 * @param {number[]} values
 * @param {number} fraction
 */
export const percentile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1];

/**
 * The median milliseconds of each job. They take turns, after one round to warm up.
 * @param {(() => number)[]} jobs each returns its own time, so that it can leave out preparation
 */
export function medians(jobs, rounds = 9) {
  const times = Array.from({ length: rounds + 1 }, () => jobs.map((job) => job())).slice(1);
  const timesOf = (/** @type {number} */ job) => times.map((round) => round[job]);
  return jobs.map((_, job) => percentile(timesOf(job), 0.5));
}

/** @param {number} milliseconds */
export const ms = (milliseconds) => `${Number(milliseconds.toPrecision(3))} ms`;

/**
 * @param {string} work
 * @param {number} milliseconds
 * @param {number} limit
 * @returns {Row}
 */
export const within = (work, milliseconds, limit) => ({
  work,
  measured: ms(milliseconds),
  target: `within ${limit} ms`,
  met: milliseconds <= limit,
});
