// Which sheets of a task belong to the student at this tab.

import { keepIn, parseStored, settingsIn } from './storage.js';

/** @import { Places } from './storage.js' */

const PREFIX = 'mine:';

export class Claims {
  #places;
  #key;

  /**
   * @param {Places} places
   * @param {string} task
   */
  constructor({ tab, page }, task) {
    this.#places = { tab, page };
    this.#key = PREFIX + task;
  }

  #read() {
    const { tab, page } = this.#places;
    const stored = parseStored(page.get(this.#key) ?? tab.get(this.#key));
    return { owners: settingsIn(stored?.owners), isInDoubt: !!stored?.isInDoubt };
  }

  /** @type {(owners: Record<string, string>, isInDoubt: boolean) => void} */
  #write(owners, isInDoubt) {
    keepIn(this.#places, this.#key, JSON.stringify({ owners, isInDoubt }));
  }

  /** The owner of the sheet of each origin. */
  get owners() {
    const { owners, isInDoubt } = this.#read();
    return isInDoubt ? {} : owners;
  }

  /** A link has been opened, and someone else may have sat down. */
  doubt() {
    const { owners } = this.#read();
    if (Object.keys(owners).length) this.#write(owners, true);
  }

  /** @type {(origin: string, owner: string) => void} */
  add(origin, owner) {
    const { owners } = this;
    if (owners[origin] !== owner) this.#write({ ...owners, [origin]: owner }, false);
  }

  /**
   * The student has said which sheet is theirs. If the tab had another, its student has changed,
   * and nothing that it had of any task is the new one's.
   * @type {(origin: string, owner: string) => void}
   */
  settle(origin, owner) {
    const { owners } = this.#read();
    if (owners[origin] === owner) return this.#write(owners, false);
    for (const place of origin in owners ? Object.values(this.#places) : []) {
      for (const key of place.keys()) if (key.startsWith(PREFIX)) place.remove(key);
    }
    this.add(origin, owner);
  }
}
