// dist/index.mjs.

import { useWasm } from '../core/wasm.js';
import wasm from '../generated/whole.js';

export { DfsLabError } from '../core/errors.js';
export * from '../core/functions.js';
// `core` and `onCrash` are no promise: through them element.mjs shares this instance.
export { core, init, onCrash } from '../core/wasm.js';

useWasm(wasm);
