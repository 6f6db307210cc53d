// One element's player in the core: loads settings into it, records in slices, and reads it.

import { core } from '../core/wasm.js';

/** @import { Outline, View } from './types.js' */

const SLICE_MILLISECONDS = 12;

export class Engine {
  /** How much of the lesson is recorded, from 0 to 1. */
  progress = 0;
  #edition = -1;
  /** @type {Outline | undefined} */
  #outline;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextSlice;

  /** @param {{ onFrame(ended: boolean): void }} listener */
  constructor(listener) {
    // The core must not keep an element alive, or one that is dropped could never be collected.
    const weak = new WeakRef(listener);
    this.lab = new (core().Lab)((/** @type {boolean} */ ended) => weak.deref()?.onFrame(ended));
  }

  /**
   * Drops any recording under way, and begins another. A small lesson is done before this returns.
   * @param {string[]} settings
   * @param {boolean} reuse
   * @param {() => void} onSlice
   */
  load(settings, reuse, onSlice) {
    this.lab.load(settings, reuse);
    this.stop();
    const slice = () => {
      const until = performance.now() + SLICE_MILLISECONDS;
      do this.progress = this.lab.record();
      while (this.progress < 1 && performance.now() < until);
      if (this.progress < 1) this.#nextSlice = setTimeout(slice);
      onSlice();
    };
    slice();
  }

  stop() {
    clearTimeout(this.#nextSlice);
  }

  /** @returns {View | undefined} */
  view() {
    const report = this.lab.report();
    if (!report) return undefined;
    if (this.#edition !== this.lab.edition()) this.#outline = JSON.parse(this.lab.outline() ?? '');
    this.#edition = this.lab.edition();
    return this.#outline && { outline: this.#outline, report: JSON.parse(report) };
  }

  free() {
    this.stop();
    this.lab.free();
  }
}
