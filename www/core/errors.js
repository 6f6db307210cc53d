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
