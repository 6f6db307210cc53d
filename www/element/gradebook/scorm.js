// One session with a course platform, in SCORM 1.2.

/** @typedef {Record<'LMSInitialize' | 'LMSGetValue' | 'LMSSetValue' | 'LMSCommit' | 'LMSFinish', (...args: string[]) => unknown>} Api */

/** @type {(from: Window | null) => Api | undefined} */
function apiAbove(from) {
  for (let frame = from; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if (Reflect.get(frame, 'API')?.LMSInitialize) return Reflect.get(frame, 'API');
    } catch {
      // A frame of another origin; the platform may still be above it.
    }
  }
  return undefined;
}

function openerOfTop() {
  try {
    return opener ?? top?.opener;
  } catch {
    return null;
  }
}

export class Scorm {
  #api;

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
  }

  /** Undefined if there is no platform, or it will not begin. */
  static begin() {
    const api = apiAbove(window) ?? apiAbove(openerOfTop());
    const session = api && new Scorm(api);
    return session && session.#call('LMSInitialize', '') === 'true' ? session : undefined;
  }

  /** @type {(method: keyof Api, ...args: string[]) => string} */
  #call(method, ...args) {
    try {
      return String(this.#api[method](...args) ?? '');
    } catch {
      return '';
    }
  }

  /** @param {string} name */
  get(name) {
    return this.#call('LMSGetValue', `cmi.${name}`);
  }

  /** Sets values and commits them. @type {(values: Record<string, string>) => boolean} */
  send(values) {
    const results = Object.entries(values).map(([name, it]) =>
      this.#call('LMSSetValue', `cmi.${name}`, it),
    );
    return [...results, this.#call('LMSCommit', '')].every((it) => it === 'true');
  }

  finish() {
    this.#call('LMSFinish', '');
  }
}
