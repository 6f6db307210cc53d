// Tells which of the lessons' examples is on show.

import { taskOf } from '../element/settings/canonical.js';
import { subjects } from '../element/subjects.js';

/** @import { Settings } from './types.js' */

/** @param {Settings} settings */
const identity = (settings) => JSON.stringify(taskOf(settings));

/** @param {Settings} settings */
export function exampleOf(settings) {
  const all = [...subjects.values()].flatMap(({ examples }) => Object.entries(examples));
  const alike = all.filter(
    ([, example]) => example.source === settings.source && example.code === settings.code,
  );
  const wanted = alike.length > 0 && identity(settings);
  return alike.find(([, example]) => identity(example) === wanted)?.[0];
}
