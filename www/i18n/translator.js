// `{name}` in a string stands for a value, and `*stars*` mark what is bold.

import { html } from 'lit/html.js';

/** @typedef {Record<string, string>} Words */
/** @typedef {Record<string, string | number | undefined>} Values */
/** @typedef {{ code: string, message: string, values?: Values | [string, string][] }} Message */
/** @typedef {ReturnType<typeof createTranslator>} Translator */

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

/**
 * @param {'en' | 'zh'} lang
 * @param {Words} strings
 * @param {Words} [messages] by code. Errors and notices arrive in English, which needs none.
 */
export function createTranslator(lang, strings, messages = {}) {
  /** @param {string} key */
  const template = (key) => strings[key] ?? `⟦${key}⟧`;
  return {
    lang,
    number,
    /** @param {string} key */
    has: (key) => key in strings,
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
      if (!messages[code]) return message;
      const named = Array.isArray(values) ? Object.fromEntries(values) : values;
      return fill(messages[code], {
        ...named,
        field: strings[`label.${named.field}`] ?? named.field,
      });
    },
  };
}

/** @type {(tag: string) => 'en' | 'zh'} */
export const languageOfTag = (tag) => (/^zh/i.test(tag) ? 'zh' : 'en');
