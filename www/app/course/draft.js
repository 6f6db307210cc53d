// The course that a teacher is building. It is kept on this computer, and each change can be undone.

import { toolkit } from '../lab.js';
import { isCourse, outlineOf } from '../outline.js';
import { PageError } from '../words/index.js';

/** @import { Sequence, Stop } from '../../generated/dfs_lab.js' */
/** @import { Settings } from '../types.js' */

const STORAGE_KEY = 'course-draft';

/** @type {Stop} */
export const BLANK_STOP = { text: '', title: '', note: '', lesson: null, ask: [] };

/** Leaves out what is empty, so that links stay short. @param {Sequence} sequence */
const written = (sequence) =>
  JSON.stringify(sequence, (key, value) => {
    const isOwn = ['text', 'title', 'note', 'lesson', 'ask', 'vary'].includes(key);
    return isOwn && (!value || value.length === 0) ? undefined : value;
  });

/** @returns {Sequence} */
function stored() {
  try {
    return outlineOf({ lesson: 'course', course: toolkit().storage.get(STORAGE_KEY) || '{}' })
      .sequence;
  } catch {
    return { v: 1, title: '', vary: false, stops: [] };
  }
}

export class Draft {
  sequence = stored();
  /** Whether a reload would lose it. */
  isAtRisk = false;
  /** @type {Sequence[]} */
  #past = [];
  #lastTyped = '';

  get canUndo() {
    return this.#past.length > 0;
  }

  /** @returns {Settings} */
  get settings() {
    const { sequence } = this;
    return {
      lesson: 'course',
      course: written(sequence),
      ...(sequence.vary && { seed: 'student' }),
    };
  }

  /** @type {(changes: Partial<Sequence>, typedIn?: string) => void} Typing in one field is undone as one. */
  change(changes, typedIn = '') {
    if (!typedIn || typedIn !== this.#lastTyped) this.#past.push(this.sequence);
    this.#lastTyped = typedIn;
    this.#become({ ...this.sequence, ...changes });
  }

  /** @type {(index: number, changes: Partial<Stop>, typedIn?: string) => void} */
  changeStop(index, changes, typedIn) {
    const stops = this.sequence.stops.map((it, at) => (at === index ? { ...it, ...changes } : it));
    this.change({ stops }, typedIn && `${typedIn} ${index}`);
  }

  /** @type {(from: number, to?: number) => void} With nowhere to go, the stop is removed. */
  moveStop(from, to) {
    const stops = [...this.sequence.stops];
    const moved = stops.splice(from, 1);
    if (to !== undefined) stops.splice(to, 0, ...moved);
    this.change({ stops });
  }

  /** @param {Settings} settings */
  open(settings) {
    if (!isCourse(settings)) throw new PageError('notACourse');
    this.change({ ...outlineOf(settings).sequence, vary: settings.seed === 'student' });
  }

  undo() {
    this.#lastTyped = '';
    this.#become(this.#past.pop() ?? this.sequence);
  }

  /** @param {Sequence} sequence */
  #become(sequence) {
    this.sequence = sequence;
    this.isAtRisk = !toolkit().storage.set(STORAGE_KEY, written(sequence));
  }
}

/** The settings in a link, in embed code or in a downloaded page. @type {(text: string) => Settings} */
export function settingsIn(text) {
  const page = new DOMParser().parseFromString(text, 'text/html');
  const element = page.querySelector('dfs-lab');
  if (element) return Object.fromEntries([...element.attributes].map((it) => [it.name, it.value]));
  return toolkit().readLink(page.querySelector('iframe')?.getAttribute('src') ?? text);
}
