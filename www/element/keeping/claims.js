// Which sheets of a task belong to the student at this tab.

import { parseStored, settingsIn } from './storage.js';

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
    this.#places = [page, tab];
    this.#key = PREFIX + task;
  }

  #read() {
    const [page, tab] = this.#places;
    const stored = parseStored(page.get(this.#key) ?? tab.get(this.#key));
    return { owners: settingsIn(stored?.owners), isInDoubt: !!stored?.isInDoubt };
  }

  /** @type {(owners: Record<string, string>, isInDoubt: boolean) => void} */
  #write(owners, isInDoubt) {
    const [[page, tab], json] = [this.#places, JSON.stringify({ owners, isInDoubt })];
    if (tab.set(this.#key, json)) page.remove(this.#key);
    else page.set(this.#key, json);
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
    for (const place of origin in owners ? this.#places : []) {
      for (const key of place.keys()) if (key.startsWith(PREFIX)) place.remove(key);
    }
    this.add(origin, owner);
  }
}
