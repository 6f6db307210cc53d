/** Bad input, or a host that cannot run the core. `values` fills the message in any language. */
export class DfsLabError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {Record<string, string>} [values]
   */
  constructor(code, message, values = {}) {
    super(message);
    this.name = 'DfsLabError';
    this.code = code;
    this.values = values;
  }
}

const outOfMemory = () =>
  new DfsLabError('out-of-memory', 'There is not enough memory for this. Try something smaller.');

/** @param {string} value */
const crashed = (value) =>
  new DfsLabError('crashed', `DFS Lab stopped because of a fault of its own: ${value}`, { value });

/**
 * How the wasm stops itself.
 * @param {string | undefined} panic its message, or none if the wasm ran out of memory
 */
export function abort(panic) {
  throw panic === undefined ? outOfMemory() : crashed(panic);
}

/** @param {unknown} thrown through the wasm: by `abort`, a trap or the browser */
export function asCrash(thrown) {
  if (thrown instanceof DfsLabError) return thrown;
  const text = thrown instanceof Error ? String(thrown) : describe(thrown);
  // The browsers' words for an array that they cannot make.
  return /allocation failed|out of memory/i.test(text) ? outOfMemory() : crashed(text);
}

const SHOWN_ENTRIES = 6;
const SHOWN_CHARACTERS = 100;

/**
 * A value as the caller would have written it. It runs none of the value's own conversions.
 * @param {unknown} value
 * @param {boolean} [nested]
 * @returns {string}
 */
export function describe(value, nested = false) {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, SHOWN_CHARACTERS));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return '() => …';
  if (typeof value !== 'object' || value === null) return String(value);
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return '{…}';
  if (nested) return '[…]';
  const list = /** @type {ArrayLike<unknown>} */ (value);
  const length = Math.min(list.length, SHOWN_ENTRIES);
  const entries = Array.from({ length }, (_, index) => describe(list[index], true));
  return `[${entries.join(', ')}${list.length > length ? ', …' : ''}]`;
}
