// Fetches dist/dfs-lab-python.js when it is first needed, and starts it.

import { DfsLabError } from './errors.js';
import { absolute, placesOf, runScript } from './scripts.js';

/** @import { Obstacle, Python, Stage } from '../sandbox/types.js' */

const FILE = 'dfs-lab-python.js';

/** @type {Record<Obstacle, string>} */
const MESSAGES = {
  'python-missing':
    'Python could not be loaded from {value}. Put dfs-lab-python.js there, or give its address in the python attribute.',
  'python-blocked':
    "This page's Content Security Policy blocks Python. Allow the address of dfs-lab-python.js and 'unsafe-inline' 'wasm-unsafe-eval' blob: data: in script-src, and blob: data: in worker-src, and do not require Trusted Types. Or show the lesson in an iframe.",
  'python-old-browser':
    'This browser is too old to run Python. Open the page in a recent Chrome, Edge, Firefox or Safari.',
  'python-failed':
    'Python could not start. Close other tabs to free memory, or update the browser, and try again. ({value})',
};

/** @type {(code: Obstacle, value?: string) => DfsLabError} */
const failure = (code, value = '') =>
  new DfsLabError(code, MESSAGES[code].split('{value}').join(value), { value });

const loaded = () => /** @type {{ DfsLabPython?: Python }} */ (globalThis).DfsLabPython;

/** @type {Map<string, Promise<string>>} */
const fetching = new Map();

/**
 * The file alone: the editor and the exercises, with Python not yet started.
 * @param {string | null} [address] the `python` attribute, which must never come from a link
 * @returns {Promise<Python>}
 */
export async function fetchPython(address) {
  const places = address?.trim() ? [absolute(address.trim()) || address] : placesOf(FILE);
  for (const place of places) {
    if (loaded()) break;
    const request = fetching.get(place) ?? runScript(place).finally(() => fetching.delete(place));
    fetching.set(place, request);
    if (['blocked', 'untrusted'].includes(await request)) throw failure('python-blocked');
  }
  const python = loaded();
  if (!python) throw failure('python-missing', places[0] ?? FILE);
  return python;
}

/**
 * The file, with Python started. After a failure, the next call tries again.
 * @param {string | null} [address]
 * @param {(stage: Stage) => void} [onStage]
 */
export async function loadPython(address, onStage = () => {}) {
  if (!loaded()) onStage('loading');
  const python = await fetchPython(address);
  try {
    await python.sandbox.start(onStage);
  } catch (error) {
    const { code, message } = /** @type {Error & { code: Obstacle }} */ (error);
    throw failure(code in MESSAGES ? code : 'python-failed', message);
  }
  return python;
}
