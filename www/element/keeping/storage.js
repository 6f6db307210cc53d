// Storage that may not be there: a sandboxed frame throws at the very mention of it.

/** @typedef {Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>} Area */

const PREFIX = 'dfs-lab:';

/** @param {() => Area} area */
export function guarded(area) {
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
    get: (key) => attempt((items) => items.getItem(PREFIX + key)),
    /** @type {(key: string, value: string) => boolean} False if storage is blocked or full. */
    set: (key, value) => attempt((items) => items.setItem(PREFIX + key, value)) !== null,
    /** @param {string} key */
    remove: (key) => void attempt((items) => items.removeItem(PREFIX + key)),
    keys: () =>
      (
        attempt((items) => Array.from({ length: items.length }, (_, at) => `${items.key(at)}`)) ??
        []
      )
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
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
