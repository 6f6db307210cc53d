// The element's words, in the two languages. The Chinese is model-written.

import enUi from '../ui/en.js';
import zhUi from '../ui/zh.js';
import enControls from './en/controls.js';
import { createTranslator, languageOfTag } from './translator.js';
import zhControls from './zh/controls.js';
import zhCore from './zh/core.js';
import zhJudge from './zh/judge.js';
import zhLessons from './zh/lessons.js';

/** @type {Record<string, Record<string, string>>} */
const STRINGS = { en: { ...enUi, ...enControls }, zh: { ...zhUi, ...zhControls } };
/** @type {Record<string, string>} Errors and notices arrive in English, with a code. */
const CHINESE_MESSAGES = { ...zhCore, ...zhJudge, ...zhLessons };

/**
 * Adds a lesson's words.
 * @param {{ en: Record<string, string>, zh: Record<string, string>, messages?: Record<string, string> }} words
 */
export function addWords({ en, zh, messages }) {
  Object.assign(STRINGS.en, en);
  Object.assign(STRINGS.zh, zh);
  Object.assign(CHINESE_MESSAGES, messages);
}

const TRANSLATORS = {
  en: createTranslator('en', STRINGS.en),
  zh: createTranslator('zh', STRINGS.zh, CHINESE_MESSAGES),
};

/** @param {string} lang */
export const translator = (lang) => TRANSLATORS[languageOfTag(lang)];

/**
 * An element's own language, else its host page's, else the browser's.
 * @param {Element} element
 * @returns {'en' | 'zh'}
 */
export function languageOf(element) {
  const declared = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  const root = element.getRootNode();
  if (!declared && root instanceof ShadowRoot) return languageOf(root.host);
  return languageOfTag(declared ?? navigator.language);
}
