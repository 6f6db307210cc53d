// The one wasm instance. Its bytes are inside the bundle, so loading it makes no request.

import { packed } from '../generated/base64.js';
import * as bindings from '../generated/dfs_lab.js';
import { DfsLabError } from './errors.js';
import { unpack } from './unpack.js';

const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

/** @type {Promise<void> | undefined} */
let loading;
let ready = false;

/**
 * Browsers word a CSP refusal differently, but each refuses even the empty module.
 * @param {unknown} cause
 */
async function explain(cause) {
  try {
    await globalThis.WebAssembly?.compile(new Uint8Array(EMPTY_MODULE));
  } catch {
    return new DfsLabError(
      'wasm-blocked',
      "This page's Content Security Policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
    );
  }
  const value = String(cause);
  return new DfsLabError('wasm-failed', `WebAssembly could not be started: ${value}`, { value });
}

async function load() {
  await bindings.default({ module_or_path: await WebAssembly.compile(unpack(packed)) });
  ready = true;
}

/** Starts the core, once. After a failure the next call tries again. */
export function init() {
  loading ??= load().catch(async (cause) => {
    loading = undefined;
    throw await explain(cause);
  });
  return loading;
}

/** Everything that the Rust code exports. */
export function core() {
  if (!ready) throw new DfsLabError('not-ready', 'DFS Lab is not ready. First await init().');
  return bindings;
}
