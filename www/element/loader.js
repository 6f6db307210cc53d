// From attributes to a recorded lesson: decides what a change must redo, and where the timeline
// stands afterwards. Changes made together are applied together.

import { core, init } from '../core/wasm.js';
import { languageOf, translator } from '../i18n/index.js';
import {
  checkDisplay,
  DISPLAY,
  EXERCISE,
  forCore,
  IN_PLACE,
  POSITION,
  readSpeed,
  SEARCH,
  WORLD,
} from './attributes.js';
import { Engine } from './engine.js';
import { endOfCarving } from './places.js';

/** @import { DfsLabError } from '../core/errors.js' */
/** @import { Session } from './session.js' */

/**
 * What belongs to other settings, and goes when they change without it.
 * @type {[string, string[]][]}
 */
const DEPENDENTS = [
  ['edits', WORLD],
  ['layout', ['lesson', 'source']],
  ['reading', ['lesson', 'source']],
  ['from', ['lesson', 'seed', 'gate']],
  ['moves', EXERCISE],
];

export const prefersCalm = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

export class Loader {
  /** @type {DfsLabError | undefined} */
  error;
  /** @type {number | undefined} A seek that came before there was a timeline. */
  wantedStep;
  /** @type {boolean | undefined} Likewise a play or a pause. */
  wantsPlay;
  /** Set while waiting to come into view. */
  autoplay = false;
  /** Whether to start as if nothing had been shown before. */
  afresh = true;
  /** @type {Promise<void>} */
  ready = Promise.resolve();
  /** @type {{ resolve(): void, reject(error: unknown): void } | undefined} */
  #waiting;
  /** Attributes changed since a lesson last loaded. @type {Set<string>} */
  #changed = new Set();
  #due = false;
  #started = false;
  #recording = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** Whether the player holds the lesson that the attributes describe. */
  get isCurrent() {
    return !this.#waiting && !this.error && !!this.session.engine;
  }

  async start() {
    if (this.#started) return;
    this.#started = true;
    this.#schedule();
    try {
      await init();
    } catch (error) {
      this.#started = false;
      return this.#fail(error);
    }
    if (!this.#started || this.session.engine) return;
    this.session.engine = new Engine(this.session);
    this.session.onEngine();
    this.flush();
  }

  /** Frees the player. If the element comes back, it resumes at the same step. */
  stop() {
    const { engine } = this.session;
    if (this.isCurrent) {
      const { step, gate = null, from = null } = this.session.onScreen();
      this.session.write({ gate, from });
      this.wantedStep = Number(step);
    }
    engine?.free();
    this.session.engine = undefined;
    this.#started = this.#recording = false;
    this.afresh = true;
  }

  /** @param {string} name */
  noteChange(name) {
    this.#changed.add(name);
    if (name === 'step' || !DISPLAY.includes(name)) this.wantedStep = undefined;
    if (this.#started) this.#schedule();
  }

  #schedule() {
    if (!this.#waiting) {
      this.ready = new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
      });
      // The element shows the error, so nobody has to be waiting for it.
      this.ready.catch(() => {});
    }
    if (!this.#due) queueMicrotask(() => this.flush());
    this.#due = true;
  }

  /** Applies the changes made so far. */
  flush() {
    const { session } = this;
    if (!this.#due || !session.engine) return;
    this.#due = false;
    try {
      this.#apply(session.engine);
    } catch (error) {
      this.#fail(error);
    }
    session.update();
  }

  /** @param {Engine} engine */
  #apply(engine) {
    const { session } = this;
    const changed = this.#changed;
    /** @param {string[]} names */
    const touches = (names) => names.some((name) => changed.has(name));
    const isStudentNew = session.get('seed') === 'student' && changed.has('student');
    for (const [name, owners] of this.afresh ? [] : DEPENDENTS) {
      const isOrphan = touches(owners) || (name === 'moves' && isStudentNew);
      if (isOrphan && !changed.has(name)) session.write({ [name]: null });
    }
    if (!session.get('seed')) session.freshSeed ??= String(core().fresh_seed());
    if (this.afresh || touches(EXERCISE) || isStudentNew) session.work.restoreMoves();
    const settings = session.given();
    checkDisplay(settings);
    engine.lab.set_pace(readSpeed(settings.speed), prefersCalm());
    if (this.afresh || changed.has('autoplay')) this.autoplay = session.flag('autoplay');
    if (changed.has('step') || this.afresh) {
      this.wantedStep ??= settings.step ? Number(settings.step) : undefined;
    }
    const redo = [...changed].filter((name) => !DISPLAY.includes(name));
    if (!this.afresh && !this.error && !redo.length) {
      changed.clear();
      return this.#recording || this.#finish();
    }
    const isNewWorld = this.afresh || touches(WORLD) || isStudentNew;
    const opening = this.#opening(redo, isNewWorld, engine.lab.step());
    const reuse = !this.afresh && !touches(POSITION);
    let isLoaded = false;
    engine.load(forCore(settings), reuse, () => {
      if (!isLoaded) {
        changed.clear();
        [isLoaded, this.afresh, this.error] = [true, false, undefined];
        session.onLesson(isNewWorld);
      }
      this.#recording = engine.progress < 1;
      if (!this.#recording) {
        this.wantedStep ??= opening();
        if (!this.#due) this.#finish();
      }
      session.update();
    });
  }

  /**
   * Where to stand once the new lesson is recorded.
   * @param {string[]} redo
   * @param {boolean} isNewWorld
   * @param {number} before
   * @returns {() => number}
   */
  #opening(redo, isNewWorld, before) {
    const { session } = this;
    if (session.mode === 'practice') return () => Infinity;
    if (isNewWorld || session.mode === 'review') return () => 0;
    if (redo.every((name) => IN_PLACE.includes(name))) return () => before;
    if (!redo.every((name) => SEARCH.includes(name))) return () => 0;
    return () => endOfCarving(session.engine?.view()?.outline);
  }

  #finish() {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    const [step, play] = [this.wantedStep, this.wantsPlay];
    this.wantedStep = this.wantsPlay = undefined;
    if (step !== undefined) this.session.seek(step);
    if (play !== undefined) this.session.setPlaying(play);
    this.session.onReady();
    waiting?.resolve();
  }

  /** @param {unknown} cause */
  #fail(cause) {
    const error = /** @type {DfsLabError} */ (cause);
    const waiting = this.#waiting;
    [this.error, this.#waiting, this.#recording] = [error, undefined, false];
    this.session.engine?.stop();
    this.session.engine?.lab.pause();
    this.wantsPlay = undefined;
    this.session.update();
    waiting?.reject(error);
    this.session.emit('dfs-error', {
      code: error.code,
      message: translator(languageOf(this.session.host)).message(error),
    });
  }
}
