// Storage that may not be there: a sandboxed frame throws at the very mention of it.

/** @typedef {Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>} Area */

/** @param {() => Area} area */
export function guarded(area, prefix = 'dfs-lab:') {
  /** @type {<T>(use: (area: Area) => T) => T | null} */
  const attempt = (use) => {
    try {
      return use(area());
    } catch {
      return null;
    }
  };
  return {
    /** @param {string} key */
    get: (key) => attempt((items) => items.getItem(prefix + key)),
    /** @type {(key: string, value: string) => boolean} False if storage is blocked or full. */
    set: (key, value) => attempt((items) => items.setItem(prefix + key, value)) !== null,
    /** @param {string} key */
    remove: (key) => void attempt((items) => items.removeItem(prefix + key)),
    keys: () =>
      (
        attempt((items) => Array.from({ length: items.length }, (_, at) => `${items.key(at)}`)) ??
        []
      )
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
  };
}

/** @returns {ReturnType<typeof guarded>} */
export function inMemory() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return {
    get: (key) => items.get(key) ?? null,
    set: (key, value) => !!items.set(key, value),
    remove: (key) => void items.delete(key),
    keys: () => [...items.keys()],
  };
}

export const storage = guarded(() => localStorage);
/** Lasts through a reload, and no longer. */
export const tabStorage = guarded(() => sessionStorage);

/** The places where things are kept, the longest lasting first. */
export const PLACES = { device: storage, tab: tabStorage, page: inMemory() };
/** @typedef {typeof PLACES} Places */

/**
 * Into the first place that will take it, which it names. Those after it lose their older copies.
 * @type {(places: Partial<Places>, key: string, value: string) => keyof Places}
 */
export function keepIn(places, key, value) {
  const entries = Object.entries(places);
  const taker = entries.findIndex(([, place]) => place.set(key, value));
  for (const [, place] of entries.slice(taker + 1)) place.remove(key);
  return /** @type {keyof Places} */ (entries[taker][0]);
}

/** @type {(json: string | null | undefined) => any} Undefined if there is none, or it is damaged. */
export function parseStored(json) {
  try {
    return JSON.parse(json ?? '') ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {(stored: unknown) => import('../types.js').Settings} Those of its members that are text. */
export const settingsIn = (stored) =>
  Object.fromEntries(Object.entries(stored ?? {}).filter(([, value]) => typeof value === 'string'));
