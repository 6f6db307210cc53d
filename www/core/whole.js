// The light build has the carved maze alone. All else is in dfs-lab.js, which it loads when needed.

import { init } from './wasm.js';

/** @type {(() => Promise<void>) | undefined} */
let fetchScript;
/** @type {(() => Promise<unknown>)[]} */
const awaited = [];
/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

/** @param {typeof fetchScript} fetch Runs dfs-lab.js. There is none once that has run. */
export function setFetcher(fetch) {
  fetchScript = fetch;
}

export const isWhole = () => isLoaded;

/**
 * Keeps a part out of the light build. The object has the part's members once the whole is loaded.
 * @type {<Part>(load: () => Promise<Part>) => Part}
 */
export function later(load) {
  const part = /** @type {Awaited<ReturnType<typeof load>>} */ ({});
  awaited.push(async () => Object.assign(/** @type {{}} */ (part), await load()));
  return part;
}

async function load() {
  await fetchScript?.();
  const started = init();
  started.catch(() => {});
  // In order, since a later style sheet overrides an earlier one.
  while (awaited.length) await awaited.shift()?.();
  await started;
  isLoaded = true;
}

/** Resolves when every lesson and function is usable. After a failure the next call tries again. */
export async function loadWhole() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  await loading;
  // A crash may have replaced the instance since.
  await init();
}

/** Starts all that the page has, and fetches nothing. */
export const start = () => (fetchScript ? init() : loadWhole());
