// The pages' way to the element, which dfs-lab.js has already defined.

import { without } from '../element/settings/values.js';

export { without };

/** @import { Lab, Settings, Toolkit } from './types.js' */

/** Usable once `DfsLab.init()` has resolved. */
export const toolkit = () =>
  /** @type {{ toolkit: Toolkit }} */ (/** @type {unknown} */ (customElements.get('dfs-lab')))
    .toolkit;

export const createLab = () =>
  /** @type {Lab} */ (/** @type {unknown} */ (document.createElement('dfs-lab')));

/**
 * Those of the named attributes that the element has.
 * @param {Lab} lab
 * @param {string[]} names
 * @returns {Settings}
 */
export const attributesOf = (lab, names) =>
  Object.fromEntries(
    [...lab.attributes].filter((it) => names.includes(it.name)).map((it) => [it.name, it.value]),
  );

/** @param {Settings} settings */
export const lessonOf = (settings) => settings.lesson?.trim() || 'maze';

/** @param {Settings} settings */
export const isFromSeed = (settings) => lessonOf(settings) === 'maze' && !settings.source;

/**
 * @param {Lab} lab
 * @param {() => void} listener
 */
export function onAttributes(lab, listener) {
  new MutationObserver(listener).observe(lab, { attributeFilter: toolkit().ATTRIBUTES });
}

/**
 * A teacher who has solved an exercise on screen does not mean to hand out the solution.
 * @type {(lab: Lab, settings: Settings) => Settings}
 */
export const unsolved = (lab, settings) =>
  settings.exercise && lab.grade?.done ? without(settings, ['code', 'step']) : settings;
