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
  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      window[kind].setItem(`dfs-lab:${key}`, value);
    } catch {
      // The lesson works all the same; it just starts afresh next time.
    }
  },
});

export const storage = guarded('localStorage');
/** Lasts through a reload, and no longer. */
export const tabStorage = guarded('sessionStorage');
