// Reads what version 1 left in browser storage. Its keys are checksums of the attributes as they
// were written, in this order, so these lists must never change.

import { fingerprint } from '../settings/links.js';
import { pick, without } from '../settings/values.js';
import { parseStored, storage, tabStorage } from './storage.js';

/** @import { Settings } from '../types.js' */

const BOARD = 'lesson rows cols seed loops source wall directed reading edits phase'.split(' ');
const EXERCISE = [...BOARD, ...'start goal algorithm compare order practice strict'.split(' ')];
const ALL = [
  ...EXERCISE,
  ...'gate from idle alternate memo moves output check layout predictions student'.split(' '),
  ...'step autoplay speed panels lang theme'.split(' '),
];
const SAVED = [...BOARD, ...'layout start goal order algorithm practice student'.split(' ')];

/** @type {(settings: Settings) => Settings | undefined} */
export function oldWork(settings) {
  const names = settings.seed === 'student' ? [...EXERCISE, 'student'] : EXERCISE;
  const moves =
    'practice' in settings && storage.get(`moves:${fingerprint(pick(settings, names))}`);
  return moves ? { moves } : undefined;
}

/** @type {(authored: Settings) => Settings | undefined} What the user had made of an element. */
export function oldLesson(authored) {
  const key = `edits:${location.pathname}:${fingerprint(pick(authored, ALL))}`;
  const saved = parseStored(tabStorage.get(key));
  return saved && { ...without(authored, SAVED), ...saved };
}
