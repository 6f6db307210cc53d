// dist/index.mjs, and the contents of window.DfsLab.

export { DfsLabError } from '../core/errors.js';
export * from '../core/functions.js';
// `core` is no promise: it is here so that the element and the pages share this wasm instance.
export { core, init } from '../core/wasm.js';
