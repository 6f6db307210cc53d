// Fetches dist/dfs-lab-python.js when it is first needed, and starts it.

import { DfsLabError } from '../../core/errors.js';

/** @import { Obstacle, Python, Stage } from '../../sandbox/types.js' */

const FILE = 'dfs-lab-python.js';
/** Known only while dfs-lab.js first runs. It is empty for a module, or a script inside the page. */
const ownAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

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

/** @type {Map<string, Promise<void>>} */
const fetching = new Map();

/**
 * A script element, since a page opened from disk may not use `fetch`.
 * @param {string} address
 * @returns {Promise<void>}
 */
const runScript = (address) =>
  new Promise((resolve, reject) => {
    const script = document.createElement('script');
    /** @param {SecurityPolicyViolationEvent} event */
    const refused = ({ blockedURI, disposition }) => {
      if (disposition === 'enforce' && blockedURI && address.startsWith(blockedURI)) {
        reject(failure('python-blocked'));
      }
    };
    document.addEventListener('securitypolicyviolation', refused);
    // The policy's own event may come just after the error.
    script.onerror = () => setTimeout(done, 100);
    script.onload = done;
    function done() {
      document.removeEventListener('securitypolicyviolation', refused);
      script.remove();
      resolve();
    }
    try {
      script.src = address;
      document.head.append(script);
    } catch {
      reject(failure('python-blocked'));
    }
  });

/**
 * The file alone: the editor and the exercises, with Python not yet started.
 * @param {string | null} [address] the `python` attribute, which must never come from a link
 * @returns {Promise<Python>}
 */
export async function fetchPython(address) {
  const besides = [ownAddress, document.baseURI].map((base) => absolute(FILE, base));
  const places = new Set(address?.trim() ? [absolute(address.trim()) || address] : besides);
  places.delete('');
  for (const place of places) {
    if (loaded()) break;
    const request = fetching.get(place) ?? runScript(place).finally(() => fetching.delete(place));
    fetching.set(place, request);
    await request;
  }
  const python = loaded();
  if (!python) throw failure('python-missing', [...places][0] ?? FILE);
  return python;
}

/**
 * Empty if there is no such address, as in a frame made from `srcdoc` or `data:`.
 * @param {string} address
 */
function absolute(address, base = document.baseURI) {
  try {
    return new URL(address, base).href;
  } catch {
    return '';
  }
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
