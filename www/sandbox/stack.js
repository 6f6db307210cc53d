// Recursion through C, where `tracer/deep.py` has no stand-in for it, uses the browser's
// own stack, and running out of that ends Python. CPython watches a second, far larger stack that
// grows in step with it. Told that this one is small, it raises RecursionError in time.

/** Where the browser can switch stacks, the one that it switches to is twice as large. */
export const SWITCHES_STACKS = 'Suspending' in WebAssembly;

/** In Chromium, `functools.cache` filled the browser's stack at 318 kB and 175 kB of CPython's. */
const BYTES = SWITCHES_STACKS ? 280_000 : 150_000;

/**
 * Call this from inside the Python call that it is to protect.
 * @param {any} python a Pyodide
 */
export function guardStack({ _module: c }, bytes = BYTES) {
  const lowest = c._emscripten_stack_get_current() - bytes;
  c._PyUnstable_ThreadState_SetStackProtection(c._PyThreadState_Get(), lowest, bytes);
}
