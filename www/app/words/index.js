import { toolkit } from '../lab.js';
import en from './en.js';
import zh from './zh.js';

/** @import { Language } from '../types.js' */
/** @typedef {keyof typeof en} Word */

/** @returns {Language} */
export const language = () => (document.documentElement.lang.startsWith('zh') ? 'zh' : 'en');

/** @param {string | null | undefined} tag the browser's language if there is none */
export function setLanguage(tag) {
  const chosen = /^zh/i.test(tag?.trim() || navigator.language) ? 'zh-Hans' : 'en';
  if (document.documentElement.lang !== chosen) document.documentElement.lang = chosen;
}

/**
 * @param {Word} word
 * @param {Record<string, string | number>} [values]
 */
export const say = (word, values = {}) =>
  ({ en, zh })[language()][word].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** One of the element's words. @param {string} key */
export const sayOfLesson = (key) => toolkit().text(key, language());

/** A failure that the page finds, rather than the core. */
export class PageError extends Error {
  /**
   * @param {Word} word
   * @param {Record<string, string | number>} [values]
   */
  constructor(word, values) {
    super(word);
    this.word = word;
    this.values = values;
  }
}

/** @param {unknown} error */
export const explain = (error) =>
  error instanceof PageError
    ? say(error.word, error.values)
    : toolkit().messageText(error, language());
