// An element's settings through time: the store, the attributes that mirror it, and what is saved.

import { core } from '../../core/wasm.js';
import { canonical, changedRoles, taskOf } from '../settings/canonical.js';
import { Reflection, readAttributes } from '../settings/reflection.js';
import { attributeOf, namesWith } from '../settings/schema.js';
import { EMPTY, reduce } from '../settings/store.js';
import { changed, differences, pick, without } from '../settings/values.js';
import { lessonFor } from '../subjects.js';
import { PageRecord } from './page-record.js';
import { Shelf } from './shelf.js';

/** @import { Action } from '../settings/store.js' */
/** @import { Settings } from '../types.js' */

/** The work that is one student's own: an exercise's moves, and a course's answers. */
const MARKED_WORK = ['moves', 'answers'];

/** Whether the page came back by a reload or by Back, and so to the same person. */
function isResumed() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  return ['reload', 'back_forward'].includes(visit?.type);
}

export class Keeper {
  store = EMPTY;
  /** Whether a reload would lose something that the user has done. */
  isAtRisk = false;
  /**
   * Where the moves on show were saved, until someone has said that they are theirs: just before a
   * reload, earlier in this tab, or elsewhere on what may be a shared computer.
   * @type {'reload' | 'tab' | 'elsewhere' | undefined}
   */
  savedIn;
  /** Whether one of our own pages keeps the settings in its address. */
  #isManaged = false;
  #isOpen = false;
  /** Stands in for a `seed` that was left out. */
  #freshSeed = '';
  /** @type {[Settings, Settings] | undefined} The store's settings, and the same with that seed. */
  #seeded;
  /** @type {Settings} The attributes as the author or a script last set them. */
  #given = {};
  /** @type {Shelf | undefined} */
  #shelf;
  /** @type {PageRecord | undefined} */
  #record;

  /** @param {Element} host */
  constructor(host) {
    this.host = host;
    this.reflection = new Reflection(host);
  }

  /** The attributes, with the seed in use. */
  get settings() {
    if (!this.#isOpen) return readAttributes(this.host);
    const { settings } = this.store;
    if (this.#seeded?.[0] !== settings) this.#seeded = [settings, this.#withSeed(settings)];
    return this.#seeded[1];
  }

  /** @param {Settings} settings */
  #withSeed(settings) {
    if (settings.seed || attributeOf(settings, 'seed')?.default !== null) return settings;
    this.#freshSeed ||= String(core().fresh_seed());
    const seeded = { ...settings, seed: this.#freshSeed };
    return 'seed' in canonical(seeded) ? seeded : settings;
  }

  /**
   * Replaces every setting, as a page does when its address changes.
   * @type {(settings: Settings, keepsWork: boolean) => void}
   */
  manage(settings, keepsWork) {
    [this.#isManaged, this.#isOpen, this.#freshSeed] = [true, false, ''];
    [this.#record, this.#shelf] = [undefined, keepsWork ? new Shelf() : undefined];
    this.reflection.write(settings);
  }

  /** Opens a result link that has come into the host's address, and says whether there was one. */
  followAddress() {
    if (!this.#record?.hasResultLink) return false;
    this.#isOpen = false;
    return true;
  }

  /** Takes in what scripts have set since the last call, and returns those changes. */
  sync() {
    const changes = this.reflection.take();
    if (!this.#isOpen) this.#open();
    else if (Object.keys(changes).length) {
      this.#given = changed(this.#given, changes);
      this.dispatch({ type: 'assign', changes: { ...this.#givenProgram(changes), ...changes } });
    }
    return changes;
  }

  /**
   * A program that a script gave stays when the script sets another task, as a student's does not.
   * @param {import('../types.js').Changes} changes
   */
  #givenProgram(changes) {
    const { settings } = this.store;
    if (!lessonFor(changed(settings, changes)).sharesWork) return {};
    const names = namesWith(settings, ['work']);
    return pick(
      this.#given,
      names.filter((name) => this.#given[name] === settings[name]),
    );
  }

  #open() {
    const authored = readAttributes(this.host);
    this.#given = this.#isManaged ? {} : authored;
    if (!this.#isManaged) {
      this.#record ??= new PageRecord(this.host, authored);
      this.#shelf = new Shelf(this.#record.twin);
    }
    this.store = reduce(EMPTY, { type: 'open', settings: this.#record?.restore() ?? authored });
    [this.#isOpen, this.isAtRisk] = [true, false];
    // A step given with the exercise would hide the work that is brought back.
    if (this.#recallWork()) this.#amend(without(this.store.settings, ['step']));
    this.reflection.write(this.store.settings);
    const isGiven = MARKED_WORK.some((name) => name in authored) || this.#record?.hasResultLink;
    this.#noteSaved(!isGiven, !this.#isManaged && isResumed() ? 'reload' : 'tab');
  }

  /** @type {(isRecalled: boolean, ifFamiliar?: 'reload' | 'tab') => void} */
  #noteSaved(isRecalled, ifFamiliar) {
    const { settings } = this;
    // Work under a student's number comes back only to one who types that number.
    const isFamiliar = () => settings.seed === 'student' || this.#shelf?.isFamiliar(settings);
    this.savedIn = undefined;
    if (isRecalled && MARKED_WORK.some((name) => settings[name]))
      this.savedIn = isFamiliar() ? ifFamiliar : 'elsewhere';
  }

  claim() {
    if (this.savedIn === 'elsewhere') this.#shelf?.put(this.settings);
    this.savedIn = undefined;
  }

  /** @param {Settings} settings */
  #amend(settings) {
    this.store = { ...this.store, settings };
  }

  #recallWork() {
    const work = namesWith(this.settings, ['work']).length && this.#shelf?.recall(this.settings);
    if (work) this.#amend(changed(this.store.settings, work));
    return !!work;
  }

  /** @type {(action: Exclude<Action, { type: 'open' }>) => boolean} Whether anything changed. */
  dispatch(action) {
    const [before, store] = [this.settings, reduce(this.store, action)];
    if (store === this.store) return false;
    this.store = store;
    const bringsWork =
      'changes' in action && namesWith(this.settings, ['work']).some((it) => it in action.changes);
    const isNewTask = differences(taskOf(before), taskOf(this.settings)).length > 0;
    if (isNewTask && this.savedIn !== 'elsewhere') this.#shelf?.hold(before);
    const isRecalled = isNewTask && !(bringsWork && this.#hasWork) && this.#recallWork();
    if (isNewTask || bringsWork) this.#noteSaved(isRecalled);
    this.reflection.write(this.store.settings);
    if (action.type !== 'assign') this.#save(before, bringsWork && (!isNewTask || this.#hasWork));
    return true;
  }

  get #hasWork() {
    return namesWith(this.settings, ['work']).some((name) => this.settings[name]);
  }

  /** @type {(before: Settings, hasWorked: boolean) => void} */
  #save(before, hasWorked) {
    const roles = changedRoles(before, this.settings);
    if (roles.size === 1 && roles.has('view')) return;
    if (hasWorked) this.#shelf?.put(this.settings);
    if (this.#record) this.isAtRisk = !this.#record.save(this.settings);
  }
}
