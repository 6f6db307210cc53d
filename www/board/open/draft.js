// The text in the Open dialog and the choices made about it, until they are opened.

import { core } from '../../core/wasm.js';
import { words } from '../../element/settings/values.js';
import { preview, survey } from './preview.js';
import { withToken } from './reading.js';

/** @import { Notice } from '../../generated/dfs_lab.js' */
/** @import { Model } from '../types.js' */
/** @import { Preview } from './preview.js' */

const TYPING_PAUSE_MILLISECONDS = 120;
/** The drawing of a larger maze is too long for a text box. */
const MOST_CELLS_WRITTEN = 100_000;

/** @param {Model} model */
export const kindOf = (model) => (model.lessonName === 'graph' ? 'graph' : 'maze');

/** @type {(model: Model) => { source: string, reading: string }} The text of what is on show. */
function onShow(model) {
  const { source, reading, edits, start, goal, wall } = model.settings;
  const isGraph = kindOf(model) === 'graph';
  if (!isGraph && (!source || edits || start || goal)) {
    const { rows = 0, cols = 0 } = model.view?.outline ?? {};
    const written = rows * cols <= MOST_CELLS_WRITTEN && model.isCurrent && model.ask('maze_text');
    if (written || !source) return { source: written || '', reading: '' };
  }
  const direction = 'directed' in model.settings ? [`directed=${model.flag('directed')}`] : [];
  const tokens = [...(isGraph ? direction : wall ? [`wall=${wall}`] : []), ...words(reading)];
  return {
    source: source || survey({ lesson: 'graph' }).sample,
    reading: tokens.reduce(withToken, ''),
  };
}

/** A text box gives its line ends as \n, whatever they were. @param {string} text */
const asTyped = (text) => text.replace(/\r\n?/g, '\n');

/** Whether one text is the other with a small change, not a new one pasted over it. @type {(one: string, other: string) => boolean} */
function isRevision(one, other) {
  const shorter = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < shorter && one[head] === other[head]) head++;
  while (head + tail < shorter && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  const changed = [one, other].map((text) => text.slice(head, text.length - tail).trim());
  return (
    head + tail > 0 && changed.every((text) => !text.includes('\n') && text.length < head + tail)
  );
}

class Draft {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  /** @type {Preview | undefined} */
  #preview;
  #model;
  /**
   * The file that was chosen last, until something is typed. One that is refused has no text.
   * @type {{ bytes: Uint8Array, encoding?: string, doubt?: Notice, refusal?: unknown } | undefined}
   */
  file;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
    this.original = onShow(model);
    this.source = this.original.source;
    this.reading = this.original.reading;
  }

  /** Only a task that reads the text in its own way matters here. */
  get #settings() {
    const lesson = kindOf(this.#model);
    const task = lesson === 'graph' ? 'tree' : 'components';
    const { source, reading } = this;
    return { lesson, source, reading, ...(this.#model.settings.task === task && { task }) };
  }

  get preview() {
    this.#preview ??= preview(this.#settings);
    return this.#preview;
  }

  get isOriginal() {
    return asTyped(this.source) === asTyped(this.original.source);
  }

  #show() {
    this.close();
    this.#preview = undefined;
    this.#model.act.show({ refusal: undefined });
  }

  /** @param {string} source */
  type(source) {
    if (!isRevision(asTyped(this.source), source)) this.reading = '';
    [this.source, this.file] = [source, undefined];
    this.close();
    this.#pause = setTimeout(() => this.#show(), TYPING_PAUSE_MILLISECONDS);
  }

  /** @type {(source: string, reading: string) => void} */
  set(source, reading) {
    [this.source, this.reading] = [source, reading];
    this.#show();
  }

  /** @type {(bytes: Uint8Array, encoding?: string) => void} Without an encoding, it is guessed. */
  load(bytes, encoding) {
    try {
      const [source, doubt] = core().decode_text(bytes, encoding);
      this.file = { bytes, encoding, doubt: JSON.parse(doubt) ?? undefined };
      this.set(source, '');
    } catch (refusal) {
      this.file = { bytes, encoding, refusal };
      this.#show();
    }
  }

  /** @param {string} token */
  choose(token) {
    if (this.file && token.startsWith('encoding=')) {
      this.file = { bytes: this.file.bytes, encoding: token.split('=')[1] };
      return this.#show();
    }
    let reading = withToken(this.reading, token);
    const [key, role] = token.split('=');
    // A guess about one symbol may rest on another, and must not change behind the user's back.
    for (const symbol of key.startsWith('cell:') ? this.preview.symbols : []) {
      const kept = role === 'start' && symbol.role === 'start' ? 'floor' : symbol.role;
      const now = survey({ ...this.#settings, reading }).symbols.find(
        (it) => it.key === symbol.key,
      );
      if (symbol.key !== key && now?.role !== kept)
        reading = withToken(reading, `${symbol.key}=${kept}`);
    }
    this.set(this.source, reading);
  }

  close() {
    clearTimeout(this.#pause);
  }
}

/** One draft for mazes and one for graphs. Each lasts for as long as what it was made from. */
export class Drafts {
  /** @type {Record<string, { key: string[], draft: Draft }>} */
  #kept = {};
  #model;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
  }

  get current() {
    const { settings } = this.#model;
    const names = 'source reading wall directed edits start goal task rows cols seed student loops';
    const [kind, key] = [kindOf(this.#model), names.split(' ').map((name) => settings[name])];
    if (!this.#kept[kind]?.key.every((value, place) => value === key[place])) {
      this.#kept[kind] = { key, draft: new Draft(this.#model) };
    }
    return this.#kept[kind].draft;
  }

  forget() {
    this.current.close();
    delete this.#kept[kindOf(this.#model)];
  }

  close() {
    for (const { draft } of Object.values(this.#kept)) draft.close();
  }
}

/** @typedef {InstanceType<typeof Draft>} OpenDraft */
