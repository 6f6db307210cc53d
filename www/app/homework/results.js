// Reads pasted result links. The score is never taken from a link: its moves are judged again.

import { toolkit } from '../lab.js';
import { PageError } from '../words/index.js';
import { identify } from './exercise.js';

/** @import { Outcome, Settings } from '../types.js' */
/** @typedef {Outcome & { settings: Settings, exercise: string }} Judged */
/** @typedef {Judged & { line: number, student: string, sameAs?: number }} Result */
/** @typedef {{ line: number, text: string, error: unknown }} BadLine */

/** A fragment ends at the first character that a link never holds, and never with punctuation. */
const FRAGMENT = /#[a-z]+[=&](?:[\w%&=+.*;-]*[A-Za-z0-9=])?/g;
const SCHEME = /(?:https?|file):\/\//;
const PUNCTUATION = /[\s:,;<>()[\]"：，；。（）“”]+/;
const LONGEST_NAME = 60;

/** @param {string} fragment */
function judge(fragment) {
  const settings = toolkit().readLink(fragment);
  const outcome = 'practice' in settings ? toolkit().finalFeedback(settings) : null;
  // The teacher's own link is an exercise too, but has no moves.
  if (!outcome?.score || !('moves' in settings || outcome.done)) throw new PageError('notAResult');
  return { ...outcome, settings, exercise: identify(settings) };
}

/**
 * The words before a line's link, or else those after it.
 * @param {string} text
 */
function nameBeside(text) {
  const pieces = text.split(FRAGMENT);
  const words = [pieces[0].split(SCHEME)[0], pieces[pieces.length - 1]].map((piece) =>
    piece
      .split(PUNCTUATION)
      .filter((word) => /[\p{L}\p{N}]/u.test(word))
      .join(' '),
  );
  return (words[0] || words[1]).slice(0, LONGEST_NAME);
}

/**
 * @param {string} pasted
 * @param {Map<string, Judged>} known links judged before, so that typing stays quick
 */
export function readResults(pasted, known) {
  /** @type {Result[]} */
  const results = [];
  /** @type {BadLine[]} */
  const bad = [];
  /** @type {Map<string, number>} */
  const firstLines = new Map();
  pasted.split('\n').forEach((text, index) => {
    const line = index + 1;
    const fragments = new Set(text.match(FRAGMENT));
    if (fragments.size === 0 && text.trim())
      bad.push({ line, text, error: new PageError('noLink') });
    for (const fragment of fragments) {
      try {
        const judged = known.get(fragment) ?? judge(fragment);
        known.set(fragment, judged);
        const student = judged.settings.student || nameBeside(text);
        // With no name in them, two students' links are the same whenever their moves are.
        const sameAs = judged.settings.student ? firstLines.get(fragment) : undefined;
        if (!sameAs) firstLines.set(fragment, line);
        results.push({ ...judged, line, student, sameAs });
      } catch (error) {
        bad.push({ line, text, error });
      }
    }
  });
  return { results, bad };
}

/**
 * A spreadsheet would run a cell that starts like a formula, and join lines after a quote.
 * @param {(string | number)[][]} rows
 */
export const toTsv = (rows) =>
  rows
    .map((row) =>
      row
        .map((it) =>
          `${it}`
            .replace(/\s+/g, ' ')
            .trim()
            .replace(/^[=+\-@"]/, "'$&"),
        )
        .join('\t'),
    )
    .join('\n');
