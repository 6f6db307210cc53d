// Storage that may not be there: a sandboxed frame throws at the very mention of it.

/** @param {'localStorage' | 'sessionStorage'} kind */
const guarded = (kind) => ({
  /** @param {string} key */
  get(key) {
    try {
      return window[kind].getItem(`dfs-lab:${key}`);
    } catch {
      return null;
    }
  },
  /** @type {(key: string, value: string) => boolean} False if storage is blocked or full. */
  set(key, value) {
    try {
      window[kind].setItem(`dfs-lab:${key}`, value);
      return true;
    } catch {
      return false;
    }
  },
});

export const storage = guarded('localStorage');
/** Lasts through a reload, and no longer. */
export const tabStorage = guarded('sessionStorage');

/**
 * Stored settings, or undefined if there are none or they are damaged.
 * @type {(json: string | null | undefined) => import('../types.js').Settings | undefined}
 */
export function parseStored(json) {
  try {
    const entries = Object.entries(JSON.parse(json ?? ''));
    return Object.fromEntries(entries.filter(([, value]) => typeof value === 'string'));
  } catch {
    return undefined;
  }
}
