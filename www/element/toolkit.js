// What the project's pages need of the core and of the element's words, so that they need not
// carry a second copy of either.

import { core } from '../core/wasm.js';
import { translator } from '../i18n/index.js';
import { ATTRIBUTES, forCore } from './attributes.js';
import { download } from './exports.js';
import { readLink, writeLink } from './links.js';
import { storage } from './storage.js';

/** @import { Feedback, Message, Settings } from './types.js' */

export const toolkit = {
  ATTRIBUTES,
  download,
  storage,
  readLink,
  writeLink,

  /** @type {(error: Message, lang: string) => string} */
  messageText: (error, lang) => translator(lang).message(error),

  /** @type {(kind: string, lang: string) => string} */
  mistakeName: (kind, lang) => translator(lang).text(`mistake.${kind}`),

  /** @type {(settings: Settings, withAnswer: boolean) => string | undefined} */
  worksheetSvg: (settings, withAnswer) =>
    core().ask_lesson(forCore(settings), 'worksheet', withAnswer ? 'key' : ''),

  /** @param {Settings} settings */
  finalFeedback(settings) {
    /** @type {Feedback | null} */
    const feedback = JSON.parse(core().final_feedback(forCore(settings)));
    return feedback?.score ? feedback : null;
  },
};
