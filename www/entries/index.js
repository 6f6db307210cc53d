// dist/index.mjs, and the contents of window.DfsLab.

export { DfsLabError } from '../core/errors.js';
export * from '../core/functions.js';
// `core` and `onCrash` are no promise: through them the element and the pages share this instance.
export { core, init, onCrash } from '../core/wasm.js';
