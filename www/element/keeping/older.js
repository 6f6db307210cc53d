// Reads what versions 1 and 2 left in browser storage, and never changes it. Version 1's keys are
// checksums of the attributes as they were written, in this order, so these lists must never change.

import { taskOf } from '../settings/canonical.js';
import { fingerprint } from '../settings/links.js';
import { valueIn } from '../settings/schema.js';
import { differ, pick, without } from '../settings/values.js';
import { UNDATED, withVersion } from './sheet.js';
import { parseStored, settingsIn } from './storage.js';

/** @import { Settings } from '../types.js' */
/** @import { Sheet } from './sheet.js' */
/** @import { Places } from './storage.js' */

const BOARD = 'lesson rows cols seed loops source wall directed reading edits phase'.split(' ');
const EXERCISE = [...BOARD, ...'start goal algorithm compare order practice strict'.split(' ')];
const ALL = [
  ...EXERCISE,
  ...'gate from idle alternate memo moves output check layout predictions student'.split(' '),
  ...'step autoplay speed panels lang theme'.split(' '),
];
const SAVED = [...BOARD, ...'layout start goal order algorithm practice student'.split(' ')];

/** @type {(places: Places, settings: Settings) => Settings | undefined} */
function firstMoves({ device }, settings) {
  const names = settings.seed === 'student' ? [...EXERCISE, 'student'] : EXERCISE;
  const moves = 'practice' in settings && device.get(`moves:${fingerprint(pick(settings, names))}`);
  return moves ? { moves } : undefined;
}

/**
 * Version 2 kept the last text of each exercise, after a mark and with the name of the program that
 * it was typed over. A tab also kept a text over each program.
 * @type {(places: Places, settings: Settings, sheet: Sheet) => Sheet}
 */
function withTyping({ device, tab }, settings, sheet) {
  const exercise = valueIn(settings, 'exercise');
  const { over, text } = settingsIn(parseStored(device.get(`typed:${exercise}`)));
  const filed = text ? withVersion(sheet, { code: text.slice(1) }, true) : sheet;
  for (const work of [sheet.work, sheet.given]) {
    const key = `draft:${fingerprint({ exercise, code: work.code ?? '' })}`;
    const draft = tab.get(key) || (over === key && text);
    if (draft) return { ...filed, typed: { code: draft.slice(1) } };
  }
  // A program that is no exercise's has nothing to do with a page's examples.
  return exercise || !sheet.origin ? filed : sheet;
}

/**
 * Work that has no owner: the device's, and this tab's where it differs.
 * @type {(places: Places, settings: Settings, twin: number, blank: Sheet) => Sheet[]}
 */
export function olderSheets(places, settings, twin, blank) {
  const task = taskOf(settings);
  const key = `work:${fingerprint(task)}:${twin}`;
  const isExample = blank.origin && !settings.exercise;
  const [lasting, own] = [places.device, places.tab].map((place) => {
    const stored = isExample ? undefined : parseStored(place.get(key));
    return stored && settingsIn(stored);
  });
  const works = [own ?? lasting ?? firstMoves(places, settings) ?? blank.given];
  if (own && lasting && differ(own, lasting)) works.push(lasting);
  const hasEditor = task.lesson === 'code' && !differ(without(task, ['lesson', 'exercise']), {});
  return works.map((work, index) => {
    const ran = withVersion(blank, differ(work, blank.given) ? pick(work, ['code']) : {}, true);
    const sheet = { ...ran, owner: own && !index ? 'oldtab' : 'old', revision: UNDATED, work };
    return hasEditor && !index ? withTyping(places, settings, sheet) : sheet;
  });
}

/**
 * What the user had made of an element.
 * @type {(places: Places, authored: Settings, key: string, twin: number) => Settings | undefined}
 */
export function olderLesson({ tab }, authored, key, twin) {
  const second = parseStored(tab.get(`lesson:${key}`));
  if (second || twin) return second && settingsIn(second);
  const first = parseStored(
    tab.get(`edits:${location.pathname}:${fingerprint(pick(authored, ALL))}`),
  );
  return first && { ...without(authored, SAVED), ...settingsIn(first) };
}
