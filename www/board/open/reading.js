// The `reading` setting: tokens such as `wall=0`, of which the last with each key counts.

import { askAbout } from '../../element/requests.js';
import { changed, words } from '../../element/settings/values.js';

/** @import { Changes, Model } from '../types.js' */

/** @type {(reading: string | undefined, guess: string) => string[]} Its words, less those on one guess. */
export const otherReadings = (reading, guess) =>
  words(reading).filter((token) => !token.startsWith(`${guess}=`));

/** @type {(reading: string | undefined, token: string) => string} */
export const withToken = (reading, token) =>
  [...otherReadings(reading, token.split('=')[0]), token].join(' ');

/**
 * Reads the same text in another way. Edits stay if the grid keeps its shape, and ends if they fit.
 * @type {(model: Model, reading: string, also?: Changes) => void}
 */
export function reread(model, reading, also) {
  const { act, settings } = model;
  const bare = { ...also, reading: reading || null, edits: null, start: null, goal: null };
  if (act.objectionTo(bare)) return void act.changeIfSound(bare);
  const shape = askAbout(changed(settings, bare))('shape');
  const edited = { ...bare, edits: settings.edits ?? null };
  const fitting =
    `${shape}` === `${model.ask('shape')}` ? [{ ...also, reading: bare.reading }, edited] : [];
  const changes = fitting.find((it) => !act.objectionTo(it)) ?? bare;
  act.changeIfSound(changes);
  if (changes === bare && settings.edits) act.cue(model.words.text('edits.dropped'));
}
