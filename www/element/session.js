// Everything behind one element: its settings, its player, and the state of its controls.
// The attributes are the only record of the settings; the controls change them through `set`.

import { languageOf, translator } from '../i18n/index.js';
import { ATTRIBUTES, words } from './attributes.js';
import { Experiments } from './experiments.js';
import { StagePointer } from './input/pointer.js';
import { Loader, prefersCalm } from './loader.js';
import { Renderer } from './renderer.js';
import { Screen } from './screen.js';
import { Work } from './work.js';

/** @import { Engine } from './engine.js' */
/** @import { Changes, Settings, View } from './types.js' */

/** A moved element is disconnected for a moment, and must keep its state. */
const DISPOSE_AFTER_MILLISECONDS = 50;
const CUE_MILLISECONDS = 3000;

export class Session {
  /** @type {Engine | undefined} */
  engine;
  /** @type {Screen | undefined} */
  screen;
  /** @type {View | undefined} What was last rendered. */
  view;
  /** @type {string | undefined} Stands in for a `seed` that was left out. */
  freshSeed;
  loader = new Loader(this);
  work = new Work(this);
  pointer = new StagePointer(this);
  experiments = new Experiments(this);
  words = translator('en');
  /** Whether a page keeps the settings in its address. */
  isManaged = false;

  /** The open menu or dialog. */
  menu = '';
  /** @type {Record<string, string>} What has been typed in the dialogs. */
  drafts = {};
  /** @type {unknown} Why a dialog's text was refused. */
  refusal;
  editing = false;
  /** Which end the next click on the stage moves. */
  nextEnd = 'start';
  /** @type {number | undefined} */
  pointed;
  zoom = 1;
  codeLanguage = 'python';
  /** Which side of a race the code panel follows. */
  codeSide = 0;
  cued = '';
  /** The settings that have a field on show, where their error can stand. @type {Set<string>} */
  fields = new Set();

  #renderer = new Renderer(this);
  #isWriting = false;
  #hasRestored = false;
  /** @type {{ edition?: number, step?: number }} */
  #announced = {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #disposal;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #cueEnd;

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} root
   */
  constructor(host, root) {
    this.host = host;
    this.root = root;
  }

  /** @param {string} name */
  get(name) {
    return this.host.getAttribute(name) ?? undefined;
  }

  /** @param {string} name */
  flag(name, fallback = false) {
    return this.get(name) === undefined ? fallback : this.get(name)?.trim() !== 'false';
  }

  /** @returns {Settings} */
  attributes() {
    const present = ATTRIBUTES.filter((name) => this.host.hasAttribute(name));
    return Object.fromEntries(present.map((name) => [name, this.get(name) ?? '']));
  }

  /** The attributes, and the seed in use. @returns {Settings} */
  given() {
    const settings = this.attributes();
    const isSeeded = this.lesson === 'brick' || (this.lesson === 'maze' && !settings.source);
    if (isSeeded && !settings.seed && this.freshSeed) settings.seed = this.freshSeed;
    return settings;
  }

  /** Exactly what is on screen. @returns {Settings} */
  onScreen() {
    /** @type {Settings} */
    const settings = { ...this.given(), lang: languageOf(this.host) };
    const game = this.loader.isCurrent ? this.engine?.view()?.report.game : null;
    if (game) {
      settings.gate = String(game.gate);
      delete settings.from;
      if (game.from) settings.from = game.from;
    }
    if (this.loader.isCurrent) settings.step = String(game?.manual ? 0 : this.step);
    return settings;
  }

  get lesson() {
    return this.get('lesson')?.trim() || 'maze';
  }

  get mode() {
    if (this.lesson === 'brick') return 'game';
    if (this.get('output') !== undefined) return 'review';
    return this.get('practice') === undefined ? 'watch' : 'practice';
  }

  get needsStudent() {
    return this.get('seed') === 'student' && !this.get('student');
  }

  get seedInUse() {
    return this.get(this.get('seed') === 'student' ? 'student' : 'seed') || this.freshSeed || '';
  }

  /** The algorithm, and the one that it races. @returns {[string, string | undefined]} */
  get racers() {
    return [this.get('algorithm')?.trim() || 'dfs', this.get('compare')?.trim()];
  }

  /** The Brick search's switches. */
  get tactics() {
    return {
      idle: this.flag('idle'),
      alternate: this.flag('alternate', true),
      memo: this.flag('memo', true),
    };
  }

  /** @param {string} panel */
  shows(panel) {
    return words(this.get('panels')).includes(panel);
  }

  /**
   * Changes attributes without applying them, for use while others are being applied.
   * @param {Changes} changes
   */
  write(changes) {
    this.#isWriting = true;
    this.#assign(changes);
    this.#isWriting = false;
  }

  /** @param {Changes} changes */
  #assign(changes) {
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) this.host.removeAttribute(name);
      else this.host.setAttribute(name, String(value));
    }
  }

  /**
   * A change that the user makes.
   * @param {Changes} changes
   * @param {{ play?: boolean, undoable?: boolean }} [how]
   */
  set(changes, { play, undoable } = {}) {
    if (undoable) this.work.checkpoint();
    this.#assign(changes);
    const wouldDistract = this.editing || this.mode === 'practice' || prefersCalm();
    if (play !== undefined) this.loader.wantsPlay = play && !wouldDistract;
    this.loader.flush();
    this.loader.wantsPlay = this.loader.isCurrent ? undefined : this.loader.wantsPlay;
    this.work.save();
  }

  /**
   * Replaces every setting, as a page does when its address changes.
   * @param {Settings} settings
   */
  configure(settings) {
    [this.isManaged, this.editing, this.menu, this.freshSeed] = [true, false, '', undefined];
    this.#assign(Object.fromEntries(ATTRIBUTES.map((name) => [name, settings[name] ?? null])));
    Object.assign(this.loader, { afresh: true, wantsPlay: undefined });
    this.loader.noteChange('lesson');
    this.engine?.lab.pause();
    this.work = new Work(this);
  }

  /** @param {string} name */
  onAttribute(name) {
    if (!this.#isWriting) this.loader.noteChange(name);
  }

  connect() {
    clearTimeout(this.#disposal);
    this.screen ??= new Screen(this);
    this.loader.start();
    this.update();
  }

  disconnect() {
    this.#disposal = setTimeout(async () => {
      // Someone may be waiting for `ready`, which a freed player could never settle.
      await this.loader.ready.catch(() => {});
      if (this.host.isConnected) return;
      this.screen?.close();
      this.screen = undefined;
      this.experiments.cancel();
      this.loader.stop();
    }, DISPOSE_AFTER_MILLISECONDS);
  }

  onEngine() {
    if (!this.isManaged && !this.#hasRestored) this.work.restoreEdits();
    this.#hasRestored = true;
    this.onSight();
  }

  onSight() {
    this.engine?.lab.set_visible(this.screen?.visible ?? false);
    this.#autoplay();
  }

  /** @param {boolean} isNewWorld */
  onLesson(isNewWorld) {
    this.pointed = this.editing && !isNewWorld ? this.pointed : undefined;
    if (isNewWorld) {
      this.engine?.lab.fit();
      [this.zoom, this.nextEnd] = [1, 'start'];
    }
    if (this.mode !== 'watch') this.editing = false;
  }

  onReady() {
    this.engine?.lab.point_at(this.pointed);
    this.#autoplay();
  }

  #autoplay() {
    if (!this.loader.autoplay || !this.loader.isCurrent || !this.screen?.visible) return;
    this.loader.autoplay = false;
    if (!prefersCalm() && this.mode !== 'practice') this.setPlaying(true);
  }

  /** @param {boolean} ended */
  onFrame(ended) {
    const [edition, step] = [this.engine?.lab.edition(), this.step];
    const isNewTimeline = edition !== this.#announced.edition;
    const isNewStep = isNewTimeline || step !== this.#announced.step;
    this.#announced = { edition, step };
    if (this.playing && !isNewTimeline) this.#renderer.renderPlayback(isNewStep);
    else this.#renderer.renderAll();
    if (isNewStep) this.emit('dfs-step', { step });
    if (ended) this.emit('dfs-end');
  }

  /** @param {Event} event */
  onAnyClick(event) {
    const menu = this.root.querySelector('.menu.open');
    if (menu && !event.composedPath().includes(menu)) this.open('');
  }

  get step() {
    return this.engine?.lab.step() ?? 0;
  }

  get steps() {
    return this.engine?.lab.steps() ?? 0;
  }

  get playing() {
    return this.loader.wantsPlay ?? this.engine?.lab.playing() ?? false;
  }

  /** @param {number} step */
  seek(step) {
    if (this.loader.isCurrent) this.engine?.lab.seek(Math.max(0, Math.min(step, this.steps)));
    else this.loader.wantedStep = step;
    this.update();
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.loader.autoplay &&= !this.loader.isCurrent && playing;
    if (this.loader.isCurrent) this.engine?.lab[playing ? 'play' : 'pause']();
    else if (!this.loader.error) this.loader.wantsPlay = playing;
    this.update();
  }

  /** @param {number} step A step that the user picks by hand, which also pauses. */
  stopAt(step) {
    this.setPlaying(false);
    this.seek(step);
  }

  /** @param {number | null | undefined} node */
  pointAt(node) {
    if ((node ?? undefined) === this.pointed) return;
    this.pointed = node ?? undefined;
    this.engine?.lab.point_at(this.pointed);
    if (this.playing) this.update();
  }

  /**
   * @param {number} factor
   * @param {number[]} about A point of the stage; by default, the action.
   */
  zoomBy(factor, about = []) {
    this.zoom = this.engine?.lab.zoom(factor, about[0], about[1]) ?? 1;
    this.update();
  }

  /** @param {string} key Words to show on the stage for a moment. */
  cue(key) {
    this.cued = key;
    clearTimeout(this.#cueEnd);
    this.#cueEnd = setTimeout(() => {
      this.cued = '';
      this.update();
    }, CUE_MILLISECONDS);
  }

  /** @param {string} menu */
  open(menu) {
    [this.menu, this.refusal] = [menu, undefined];
    this.update();
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  emit(type, detail) {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  update() {
    this.#renderer.schedule();
  }
}
