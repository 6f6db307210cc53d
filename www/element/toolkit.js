// What the project's pages need of the core, the lessons and their words, so that they need not
// carry a second copy of any.

import { core } from '../core/wasm.js';
import { translator } from '../i18n/index.js';
import { download } from './exports.js';
import { storage } from './keeping/storage.js';
import { askAbout } from './requests.js';
import { canonical, taskOf } from './settings/canonical.js';
import { readLink, writeLink } from './settings/links.js';
import { ATTRIBUTES, namesWith } from './settings/schema.js';
import { forCore, without } from './settings/values.js';
import { lessonFor, subjects } from './subjects.js';

/** @import { Feedback, Settings } from './types.js' */

export const toolkit = {
  ATTRIBUTES,
  subjects,
  download,
  storage,
  readLink,
  writeLink,
  canonical,
  taskOf,
  namesWith,
  words: translator,

  /** For a SCORM package, which has the whole build. @type {typeof import('./gradebook/index.js').joinGradebook} */
  joinGradebook: (...args) =>
    import('./gradebook/index.js').then(({ joinGradebook }) => joinGradebook(...args)),

  /** The lesson and the view of it, without anyone's work. @param {Settings} settings */
  shareable(settings) {
    const lesson = lessonFor(settings);
    const work = namesWith(settings, lesson.sharesWork ? ['student'] : ['work', 'student']);
    return without(settings, lesson.isPractice?.(settings) ? [...work, 'step'] : work);
  },

  /** @type {(key: string, lang: string) => string} */
  text: (key, lang) => translator(lang).text(key),

  /** @type {(error: unknown, lang: string) => string} */
  messageText: (error, lang) => translator(lang).message(error),

  /** @type {(kind: string, lang: string) => string} */
  mistakeName: (kind, lang) => translator(lang).text(`mistake.${kind}`),

  askAbout,

  /** @type {(settings: Settings) => unknown} */
  outlineOf: (settings) => JSON.parse(core().lesson_outline(forCore(settings))),

  /** @param {Settings} settings */
  finalFeedback(settings) {
    /** @type {Feedback | null} */
    const feedback = JSON.parse(core().final_feedback(forCore(settings)));
    return feedback?.score ? { ...feedback, score: feedback.score } : null;
  },
};
