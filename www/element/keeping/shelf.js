// A student's work, kept under its task: for this tab, and for the next visit.

import { part, taskOf } from '../settings/canonical.js';
import { fingerprint } from '../settings/links.js';
import { parseStored, storage, tabStorage } from './storage.js';
import { oldWork } from './version-1.js';

/** @import { Settings } from '../types.js' */

export class Shelf {
  /** For when storage is refused, and for work that came in a link. @type {Map<string, string>} */
  #held = new Map();
  /** What this element last put in lasting storage, or took from it. @type {Map<string, string>} */
  #known = new Map();

  /** @param {number} twin Tells apart the elements of a page that were written alike. */
  constructor(twin = 0) {
    this.twin = twin;
  }

  /** @param {Settings} settings */
  #key(settings) {
    return `work:${fingerprint(taskOf(settings))}:${this.twin}`;
  }

  /** Whether the task was worked on in this tab. @param {Settings} settings */
  isFamiliar(settings) {
    return this.#held.has(this.#key(settings)) || !!tabStorage.get(this.#key(settings));
  }

  /** Remembers the work while this element lives. @param {Settings} settings */
  hold(settings) {
    const work = part(settings, ['work']);
    if (Object.keys(work).length) this.#held.set(this.#key(settings), JSON.stringify(work));
  }

  /** @type {(settings: Settings) => boolean} False if a reload would lose it. */
  put(settings) {
    const [key, work] = [this.#key(settings), JSON.stringify(part(settings, ['work']))];
    this.#held.set(key, work);
    const lasting = storage.get(key) ?? '';
    const isAheadElsewhere = lasting !== this.#known.get(key) && lasting.length > work.length;
    const lasts = !isAheadElsewhere && storage.set(key, work);
    if (lasts) this.#known.set(key, work);
    return tabStorage.set(key, work) || lasts;
  }

  /**
   * The work to carry on with, if it is not that of the settings.
   * @type {(settings: Settings) => Settings | undefined}
   */
  recall(settings) {
    const key = this.#key(settings);
    const [own, lasting] = [this.#held.get(key) ?? tabStorage.get(key), storage.get(key)];
    const given = Object.entries(part(settings, ['work']));
    const json = given.length ? own : (own ?? lasting);
    if (lasting && [json, JSON.stringify(Object.fromEntries(given))].includes(lasting)) {
      this.#known.set(key, lasting);
    }
    const work = parseStored(json) ?? (given.length ? undefined : oldWork(settings));
    // An address that Back returns to may hold an earlier stage of the same work.
    const goesOn = given.every(([name, it]) => work?.[name]?.startsWith(it) && work[name] !== it);
    return work && goesOn && Object.keys(work).length ? work : undefined;
  }
}
