// Keeps an element's attributes and its settings the same, in both directions.

import { ATTRIBUTES, isFlag } from './schema.js';

/** @import { Changes, Settings } from '../types.js' */

/** Playback moves on from these, so setting the same value again means "go back there". */
const DRIFTING = ['step', 'gate'];

/** @type {(host: Element) => Settings} */
export const readAttributes = (host) =>
  Object.fromEntries(
    ATTRIBUTES.flatMap((name) =>
      host.hasAttribute(name) ? [[name, host.getAttribute(name) ?? '']] : [],
    ),
  );

/**
 * Sets an attribute from a property's value, as React and Vue give it.
 * @type {(host: Element, name: string, value: unknown) => void}
 */
export function writeProperty(host, name, value) {
  const isAbsent = value === null || value === undefined || (value === false && !isFlag(name));
  if (isAbsent) return host.removeAttribute(name);
  host.setAttribute(name, value === true ? '' : [value].flat().join(' '));
}

export class Reflection {
  /** @type {Changes} */
  #heard = {};
  #isWriting = false;

  /** @param {Element} host */
  constructor(host) {
    this.host = host;
  }

  /**
   * Notes that an attribute was set, and says whether that is news.
   * @type {(name: string, before: string | null, now: string | null) => boolean}
   */
  hear(name, before, now) {
    if (this.#isWriting || (before === now && !DRIFTING.includes(name))) return false;
    this.#heard[name] = now;
    return true;
  }

  /** What scripts have set since this was last called. */
  take() {
    const changes = this.#heard;
    this.#heard = {};
    return changes;
  }

  /** @param {Settings} settings */
  write(settings) {
    this.#isWriting = true;
    for (const name of ATTRIBUTES) {
      if (!(name in settings)) this.host.removeAttribute(name);
      else if (this.host.getAttribute(name) !== settings[name]) {
        this.host.setAttribute(name, settings[name]);
      }
    }
    this.#isWriting = false;
  }
}
