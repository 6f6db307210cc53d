// The two languages. `{name}` in a string stands for a value, and `*stars*` mark what is bold.
// The Chinese is model-written.

import { html } from 'lit/html.js';
import enControls from './en/controls.js';
import zhControls from './zh/controls.js';
import zhCore from './zh/core.js';
import zhFormats from './zh/formats.js';
import zhJudge from './zh/judge.js';
import zhLessons from './zh/lessons.js';

/** @typedef {Record<string, string | number | undefined>} Values */
/** @typedef {{ code: string, message: string, values?: Values | [string, string][] }} Message */

/** @type {Record<string, Record<string, string>>} */
const STRINGS = { en: { ...enControls }, zh: { ...zhControls } };
/** @type {Record<string, string>} Errors and notices arrive in English, with a code. */
const CHINESE_MESSAGES = { ...zhCore, ...zhFormats, ...zhJudge, ...zhLessons };

/**
 * Adds a lesson's words.
 * @param {{ en: Record<string, string>, zh: Record<string, string>, messages?: Record<string, string> }} words
 */
export function addWords({ en, zh, messages }) {
  Object.assign(STRINGS.en, en);
  Object.assign(STRINGS.zh, zh);
  Object.assign(CHINESE_MESSAGES, messages);
}

/** @param {number} count */
const number = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** @type {(template: string, values: Values) => string} */
const fill = (template, values) =>
  template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name] ?? '';
    return typeof value === 'number' ? number(value) : value;
  });

/** Keeps each cell, such as (0, 3), on one line. @param {string} text */
const whole = (text) =>
  text
    .split(/(\w*\(-?\d+, -?\d+\))/)
    .map((part, index) => (index % 2 ? html`<span class="whole">${part}</span>` : part));

/** @param {'en' | 'zh'} lang */
function create(lang) {
  const strings = STRINGS[lang];
  /** @param {string} key */
  const template = (key) => strings[key] ?? `⟦${key}⟧`;
  return {
    lang,
    number,
    /** @type {(key: string, values?: Values) => string} */
    text: (key, values = {}) => fill(template(key), values),
    /**
     * The stars are found before the values go in, so that a user's text stays text.
     * @type {(key: string, values: Values) => unknown[]}
     */
    rich: (key, values) =>
      template(key)
        .split('*')
        .map((part, index) =>
          index % 2 ? html`<b>${whole(fill(part, values))}</b>` : whole(fill(part, values)),
        ),
    /** @param {unknown} error An error or a notice. */
    message(error) {
      const { code, message, values = {} } = /** @type {Message} */ (error);
      const chinese = lang === 'zh' && CHINESE_MESSAGES[code];
      if (!chinese) return message;
      const named = Array.isArray(values) ? Object.fromEntries(values) : values;
      return fill(chinese, { ...named, field: strings[`label.${named.field}`] ?? named.field });
    },
  };
}

const TRANSLATORS = { en: create('en'), zh: create('zh') };

/** @param {string} lang */
export const translator = (lang) => TRANSLATORS[/^zh/i.test(lang) ? 'zh' : 'en'];

/**
 * An element's own language, else its host page's, else the browser's.
 * @param {Element} element
 * @returns {'en' | 'zh'}
 */
export function languageOf(element) {
  const declared = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  const root = element.getRootNode();
  if (!declared && root instanceof ShadowRoot) return languageOf(root.host);
  return translator(declared ?? navigator.language).lang;
}
