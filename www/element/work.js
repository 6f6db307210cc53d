// A user's own work on a lesson: undo and redo, and keeping edits and moves through a reload.

import { EXERCISE, pick, READING, RESULT, WORLD } from './attributes.js';
import { readLink, writeLink } from './links.js';
import { storage, tabStorage } from './storage.js';

/** @import { Changes, Settings } from './types.js' */
/** @import { Session } from './session.js' */

const UNDOABLE = [...WORLD, ...READING, 'layout', 'start', 'goal', 'order', 'algorithm'];
const LONGEST_HISTORY = 200;

/**
 * The link's checksum makes a short key for settings that may hold a whole file.
 * @param {Settings} settings
 */
const fingerprint = (settings) => writeLink(settings).slice(0, 14);

export class Work {
  /** @type {Changes[]} */
  past = [];
  /** @type {Changes[]} */
  future = [];
  /** Names the element as its author wrote it. Unset when a page keeps the settings itself. */
  #authored = '';

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  #snapshot(names = UNDOABLE) {
    const settings = this.session.given();
    return Object.fromEntries(names.map((name) => [name, settings[name] ?? null]));
  }

  /** Call before a change that can be undone. */
  checkpoint() {
    this.past = [...this.past.slice(-LONGEST_HISTORY), this.#snapshot()];
    this.future = [];
  }

  /** @param {boolean} back */
  travel(back) {
    const [from, to] = back ? [this.past, this.future] : [this.future, this.past];
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.#snapshot());
    this.session.set(snapshot);
  }

  /** Brings back what the user did to this element before the page was reloaded. */
  restoreEdits() {
    this.#authored = `edits:${location.pathname}:${fingerprint(this.session.attributes())}`;
    const saved = tabStorage.get(this.#authored);
    this.session.write(this.#handedIn() ?? JSON.parse(saved ?? '{}'));
  }

  /** A result link made in a course page leads back to that page, where its exercise replays it. */
  #handedIn() {
    const own = pick(this.session.attributes(), EXERCISE);
    try {
      const link = readLink(location.hash);
      const isOurs = Object.entries(own).every(([name, value]) => link[name] === value);
      return isOurs && 'practice' in own && link.moves ? pick(link, RESULT) : undefined;
    } catch {
      // The address is the host's, and need not be a link of ours.
      return undefined;
    }
  }

  #exercise() {
    const settings = this.session.given();
    const names = settings.seed === 'student' ? [...EXERCISE, 'student'] : EXERCISE;
    return `moves:${fingerprint(pick(settings, names))}`;
  }

  restoreMoves() {
    const { practice, moves } = this.session.attributes();
    const saved = practice !== undefined && moves === undefined && storage.get(this.#exercise());
    if (saved) this.session.write({ moves: saved });
  }

  /** Call after the user has changed anything. */
  save() {
    const { moves, edits, layout } = this.session.attributes();
    if (moves !== undefined) storage.set(this.#exercise(), moves);
    if (this.#authored && (moves || edits || layout || tabStorage.get(this.#authored))) {
      const names = [...UNDOABLE, 'practice', 'student'];
      tabStorage.set(this.#authored, JSON.stringify(this.#snapshot(names)));
    }
  }
}
