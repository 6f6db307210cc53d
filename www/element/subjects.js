// The lessons that the element was defined with.

import { addWords } from '../i18n/index.js';
import { lessonName } from './settings/schema.js';

/** @import { Lesson, Settings, Subject } from './types.js' */

/** @type {Subject[]} */
export const subjects = [];

/** @param {Subject} subject */
export function register(subject) {
  subjects.push(subject);
  for (const words of subject.words) addWords(words);
}

/** @type {(settings: Settings) => Lesson} A lesson that the core will refuse gets the first's controls. */
export const lessonFor = (settings) =>
  (subjects.find(({ name }) => name === lessonName(settings)) ?? subjects[0]).lesson(settings);
