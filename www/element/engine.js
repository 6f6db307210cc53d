// One element's player in the core: loads settings into it, and reads it.

import { core } from '../core/wasm.js';
import { forCore } from './settings/values.js';

/** @import { Lesson, Settings, View } from './types.js' */

const SLICE_MILLISECONDS = 12;

/** @param {string | undefined} json */
export const parsed = (json) => (json === undefined ? undefined : JSON.parse(json));

export class Engine {
  /** @type {Lesson | undefined} The lesson that the player holds. */
  lesson;
  /** @type {{ edition: number } & Pick<View, 'outline' | 'chapters'> | undefined} */
  #timeline;

  /** @param {{ onFrame(ended: boolean): void }} listener */
  constructor(listener) {
    // The core must not keep an element alive, or one that is dropped could never be collected.
    const weak = new WeakRef(listener);
    this.lab = new (core().Lab)((/** @type {boolean} */ ended) => weak.deref()?.onFrame(ended));
  }

  /** @type {(lesson: Lesson, settings: Settings, reuse: boolean, prepared?: Uint8Array) => void} */
  load(lesson, settings, reuse, prepared) {
    this.lab.load(forCore(settings), reuse, prepared);
    this.lesson = lesson;
  }

  /** Records for part of a frame, and says how much is done, from 0 to 1. */
  record() {
    const until = performance.now() + SLICE_MILLISECONDS;
    for (;;) {
      const progress = this.lab.record();
      if (progress >= 1 || performance.now() >= until) return progress;
    }
  }

  /** @returns {View | undefined} */
  view() {
    const { lab } = this;
    const [report, edition] = [parsed(lab.report()), lab.edition()];
    if (!report) return undefined;
    if (this.#timeline?.edition !== edition) {
      this.#timeline = {
        edition,
        outline: parsed(lab.outline()),
        chapters: parsed(lab.chapters()),
      };
    }
    return { ...this.#timeline, report, feedback: parsed(lab.feedback()) };
  }
}
