// From settings to a recorded lesson, and where that stands: fetching the rest of the
// build, loading, ready, refused or crashed.

import { isCrash } from './errors.js';

/** @import { DfsLabError } from '../core/errors.js' */
/** @import { Engine } from './engine.js' */
/** @import { Lesson, Load, Settings } from './types.js' */

/**
 * @typedef {object} Job
 * @property {Lesson} lesson
 * @property {Settings} settings
 * @property {boolean} reuse
 * @property {(signal: AbortSignal) => Promise<Uint8Array | undefined>} [prepare]
 * @property {() => void} onAccepted The core has swapped the lesson in.
 * @property {() => void} onProgress
 * @property {() => void} onRecorded
 * @property {(error: DfsLabError) => void} onFailed
 */

export class Loader {
  /** @type {Load} */
  state = { kind: 'loading' };
  /** @type {Promise<void>} */
  ready = Promise.resolve();
  /** @type {{ resolve(): void, reject(error: unknown): void } | undefined} */
  #waiting;
  /** @type {AbortController | undefined} */
  #job;

  /** Whether a lesson is being prepared or recorded. */
  get isBusy() {
    return !!this.#job;
  }

  /** Whether the player holds the lesson that the attributes describe. */
  get isCurrent() {
    return this.state.kind === 'ready' && !this.#waiting;
  }

  /** Makes `ready` wait, since the settings are about to change. */
  expect() {
    if (this.#waiting) return;
    this.ready = new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
    // The element shows the error, so nobody has to be waiting for it.
    this.ready.catch(() => {});
  }

  /**
   * Drops any job under way, and begins this one. A small lesson is done before this returns.
   * @type {(engine: Engine, job: Job) => void}
   */
  start(engine, job) {
    this.cancel();
    this.expect();
    this.#job = new AbortController();
    const { signal } = this.#job;
    /** @type {<T>(work: (value: T) => void) => (value: T) => void} */
    const guarded = (work) => (value) => {
      try {
        if (!signal.aborted) work(value);
      } catch (error) {
        job.onFailed(/** @type {DfsLabError} */ (error));
      }
    };
    /** @type {(value: void) => void} */
    const slice = guarded(() => {
      const progress = engine.record();
      this.state = { kind: 'loading', progress };
      if (progress < 1) setTimeout(slice);
      else this.#job = undefined;
      (progress < 1 ? job.onProgress : job.onRecorded)();
    });
    const load = guarded((/** @type {Uint8Array | undefined} */ prepared) => {
      engine.load(job.lesson, job.settings, job.reuse, prepared);
      job.onAccepted();
      slice();
    });
    if (job.prepare) job.prepare(signal).then(load, guarded(job.onFailed));
    else load(undefined);
  }

  /**
   * Drops any job under way, and waits for a script in its place.
   * @type {(script: Promise<void>, onRun: () => void, onFailed: Job['onFailed']) => void}
   */
  waitFor(script, onRun, onFailed) {
    this.cancel();
    this.expect();
    this.#job = new AbortController();
    this.state = { kind: 'fetching' };
    const { signal } = this.#job;
    script.then(
      () => signal.aborted || onRun(),
      (error) => signal.aborted || onFailed(error),
    );
  }

  /** Drops any job under way. Whoever waits for `ready` goes on waiting. */
  cancel() {
    this.#job?.abort();
    [this.#job, this.state] = [undefined, { kind: 'loading' }];
  }

  finish() {
    this.state = { kind: 'ready' };
    this.#waiting?.resolve();
    this.#waiting = undefined;
  }

  /** @param {DfsLabError} error */
  fail(error) {
    this.cancel();
    this.state = { kind: isCrash(error) ? 'crashed' : 'refused', error };
    this.#waiting?.reject(error);
    this.#waiting = undefined;
  }
}
