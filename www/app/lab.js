// The pages' way to the element, which their script has already defined.

import { ATTRIBUTES, lessonName } from '../element/settings/schema.js';

/** @import { Lab, Settings } from './types.js' */

export const createLab = () => /** @type {Lab} */ (document.createElement('dfs-lab'));

/**
 * Those of the named attributes that the element has.
 * @param {Lab} lab
 * @param {string[]} names
 * @returns {Settings}
 */
export const attributesOf = (lab, names) =>
  Object.fromEntries(
    [...lab.attributes].flatMap(({ name, value }) => (names.includes(name) ? [[name, value]] : [])),
  );

/** @param {Settings} settings */
export const isFromSeed = (settings) => lessonName(settings) === 'maze' && !settings.source;

/**
 * @param {Lab} lab
 * @param {() => void} listener
 */
export function onAttributes(lab, listener) {
  new MutationObserver(listener).observe(lab, { attributeFilter: ATTRIBUTES });
}
