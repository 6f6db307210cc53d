// The element's attributes, grouped by what a change to each has to redo. The core reads and
// checks those that shape the lesson; the rest are checked here.

import { DfsLabError } from '../core/errors.js';
import { translator } from '../i18n/index.js';

/** @import { Settings } from './types.js' */

/** These decide the maze, graph or level, so a change starts the timeline again. */
export const WORLD = ['lesson', 'rows', 'cols', 'seed', 'loops', 'source'];
export const READING = ['wall', 'directed', 'reading', 'edits', 'phase'];
/** A change to these runs only the search again. */
export const SEARCH = ['start', 'goal', 'algorithm', 'compare', 'order'];
/** With the world and the search, these decide an exercise. */
export const EXERCISE = [...WORLD, ...READING, ...SEARCH, 'practice', 'strict'];
/** What a student's result link holds. */
export const RESULT = [...EXERCISE, 'layout', 'student', 'moves'];
/** Where the brick is. */
export const POSITION = ['gate', 'from'];
/** A change to these leaves the step where it is. */
export const IN_PLACE = ['layout', 'predictions', 'student'];
/** These do not concern the core's lesson at all. */
export const DISPLAY = ['step', 'autoplay', 'speed', 'panels', 'lang', 'theme'];

export const ATTRIBUTES = [
  ...EXERCISE,
  ...POSITION,
  ...['idle', 'alternate', 'memo', 'moves', 'output', 'check'],
  ...IN_PLACE,
  ...DISPLAY,
];

export const PANELS = ['settings', 'code', 'stack', 'tree', 'route'];
export const THEMES = ['auto', 'light', 'dark'];
export const ALGORITHMS = ['dfs', 'bfs', 'stack', 'stack-mark-on-push'];
const FASTEST = 1e6;

/**
 * @param {string} code
 * @param {Record<string, string>} values
 */
export const labError = (code, values) =>
  new DfsLabError(code, translator('en').text(`error.${code}`, values), values);

/** @param {string | undefined} text */
export const words = (text) => text?.split(/[\s,]+/).filter(Boolean) ?? [];

/** @type {(reading: string | undefined, guess: string) => string[]} Its words, less those on one guess. */
export const otherReadings = (reading, guess) =>
  words(reading).filter((token) => !token.startsWith(`${guess}=`));

/** @param {string | undefined} text */
export const readSpeed = (text) => (text === 'max' ? Infinity : Number(text || 1));

/** @param {Settings} settings */
export function checkDisplay({ step, autoplay, speed, panels, lang, theme }) {
  /** @type {(field: string, value: string, allowed: string[]) => void} */
  const choose = (field, value, allowed) => {
    if (allowed.includes(value)) return;
    throw labError('bad-choice', { field, value: `"${value}"`, allowed: allowed.join(', ') });
  };
  for (const panel of words(panels)) choose('panels', panel, PANELS);
  if (theme) choose('theme', theme, THEMES);
  if (lang) choose('lang', lang.toLowerCase().split('-')[0], ['en', 'zh']);
  if (autoplay && autoplay !== 'autoplay') choose('autoplay', autoplay, ['true', 'false']);
  if (step && !/^\s*\d+\s*$/.test(step)) throw labError('bad-step', { field: 'step', value: step });
  if (speed !== 'max' && !(readSpeed(speed) > 0 && readSpeed(speed) <= FASTEST)) {
    throw labError('bad-speed', { field: 'speed', value: speed, max: String(FASTEST) });
  }
}

/**
 * Settings as the core takes them: names and values in turn, with a student's number as the seed.
 * @param {Settings} settings
 */
export function forCore(settings) {
  const seed = settings.seed === 'student' ? { seed: settings.student ?? '' } : {};
  return Object.entries({ ...settings, ...seed }).flat();
}

/**
 * @param {Settings} settings
 * @param {string[]} names
 * @returns {Settings}
 */
export const pick = (settings, names) =>
  Object.fromEntries(
    names.filter((name) => name in settings).map((name) => [name, settings[name]]),
  );
