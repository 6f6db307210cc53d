// The page of a SCORM package: it resumes a student's work, and sends their score and status.

import { init } from '../../core/wasm.js';
import { languageOf, translator } from '../../i18n/index.js';
import { parseStored, storage } from '../keeping/storage.js';
import { part, taskOf } from '../settings/canonical.js';
import { fingerprint, readLink, writeLink } from '../settings/links.js';
import { readAttributes } from '../settings/reflection.js';
import { namesWith } from '../settings/schema.js';
import { pick } from '../settings/values.js';
import { Scorm } from './scorm.js';

/** @import { Grade, Guide, Settings } from '../types.js' */
/** @typedef {HTMLElement & { ready: Promise<void>, settings: Settings, grade?: Grade, guide(settings: Settings, guide: Guide): void }} Lab */

const LONGEST_SUSPEND_DATA = 4096;
const RETRY_MILLISECONDS = 5000;

/** @type {(settings: Settings, link: string | undefined) => Settings} */
function workIn(settings, link) {
  try {
    return pick(readLink(link ?? ''), namesWith(settings, ['work']));
  } catch {
    return {};
  }
}

class Attempt {
  /** The work that the platform is known to hold, and the latest that it was given. */
  #held;
  #given;
  #best;
  #isComplete;
  #sent = '';
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /**
   * @param {Lab} lab
   * @param {Scorm} scorm
   * @param {(key: string, values?: Record<string, number>) => void} tell
   */
  constructor(lab, scorm, tell) {
    this.lab = lab;
    this.scorm = scorm;
    this.tell = tell;
    this.#held = this.#given = scorm.get('suspend_data');
    this.#best = Number.parseFloat(scorm.get('core.score.raw'));
    this.#isComplete = /^(completed|passed|failed)$/.test(scorm.get('core.lesson_status'));
    this.counts = !/^(review|browse)$/.test(scorm.get('core.lesson_mode'));
    this.student = scorm.get('core.student_id');
    // Left as "not attempted", some platforms would call it completed when the window closes.
    if (this.counts && !this.#isComplete) {
      scorm.send({ 'core.lesson_status': 'incomplete', 'core.exit': 'suspend' });
    }
  }

  /** @param {Settings} settings */
  #deviceKey(settings) {
    return `gradebook:${fingerprint({ ...taskOf(settings), student: this.student })}`;
  }

  /** This device's copy is the newer if the platform has not heard from another since. @param {Settings} authored */
  resume(authored) {
    const settings = { ...authored, ...(this.student && { student: this.student }) };
    const copy = parseStored(storage.get(this.#deviceKey(settings)));
    const isNewer = copy && [copy.held, copy.given].includes(this.#held);
    this.lab.guide({ ...settings, ...workIn(settings, isNewer ? copy.work : this.#held) }, {});
  }

  /** A score in the gradebook is never lowered, since work may have stayed on another device. */
  #standing() {
    const { done = true, percent } = this.lab.grade ?? {};
    this.#isComplete ||= done;
    if (percent !== undefined && !(this.#best >= percent)) this.#best = percent;
    const score = {
      'core.score.min': '0',
      'core.score.max': '100',
      'core.score.raw': String(this.#best),
    };
    return {
      ...(Number.isNaN(this.#best) ? null : score),
      'core.lesson_status': this.#isComplete ? 'completed' : 'incomplete',
      'core.exit': this.#isComplete ? '' : 'suspend',
    };
  }

  report() {
    if (!this.counts) return this.tell('review');
    clearTimeout(this.#retry);
    const { settings } = this.lab;
    const work = writeLink(part(settings, ['work']));
    const fits = work.length <= LONGEST_SUSPEND_DATA;
    if (fits) this.#given = work;
    const values = { ...this.#standing(), suspend_data: this.#given };
    const isSent = JSON.stringify(values) === this.#sent || this.scorm.send(values);
    this.#sent = isSent ? JSON.stringify(values) : '';
    if (isSent) this.#held = this.#given;
    else this.#retry = setTimeout(() => this.report(), RETRY_MILLISECONDS);
    const copy = JSON.stringify({ work, held: this.#held, given: this.#given });
    const where = storage.set(this.#deviceKey(settings), copy) ? 'here' : 'nowhere';
    if (!isSent) this.tell(`unsent.${where}`);
    else if (!fits) this.tell(`long.${where}`);
    else this.tell(Number.isNaN(this.#best) ? 'saved' : 'scored', { percent: this.#best });
  }
}

/**
 * @param {Lab} lab As the package's page has written it.
 * @param {HTMLElement} status Where to say how things stand.
 */
export async function joinGradebook(lab, status) {
  /** @type {(key: string, values?: Record<string, number>) => void} */
  const tell = (key, values) => {
    status.textContent = translator(languageOf(lab)).text(`gradebook.${key}`, values);
  };
  const scorm = Scorm.begin();
  if (!scorm) return tell('none');
  const [attempt, authored] = [new Attempt(lab, scorm, tell), readAttributes(lab)];
  addEventListener('pagehide', () => scorm.finish(), { once: true });
  // At once, so that work stored on this computer by someone else is never opened.
  lab.guide(authored, {});
  await init();
  attempt.resume(authored);
  const report = () => lab.ready.catch(() => {}).then(() => attempt.report());
  new MutationObserver(report).observe(lab, { attributes: true });
  lab.addEventListener('dfs-score', report);
  await report();
}
