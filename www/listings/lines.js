// A listing is a module that exports `python`, `pseudocode` and `cpp`: each a template in the marks
// of template.js, or a function from flags to one. Java and JavaScript are the C++ respelt, unless
// the module exports them too. Each language is also a flag, for a line that is not in the others.

import { respell } from './respell.js';
import { render, shownLines } from './template.js';

/**
 * @template [Flags=any]
 * @typedef {Record<string, string | ((flags: Flags) => string)>} Source
 */

export const LANGUAGES = ['python', 'pseudocode', 'cpp', 'java', 'javascript'];

/** @param {string} language */
export const commentStart = (language) => (language === 'python' ? '#' : '//');

/**
 * A listing line by line, with the kinds of step that light each line.
 * @template {Record<string, unknown>} Flags
 * @param {Source<Flags>} source
 * @param {string} language One of `LANGUAGES`.
 * @param {string} lang `en` or `zh`.
 * @param {Flags} [flags]
 */
export function linesOf(source, language, lang, flags) {
  const all = /** @type {Flags} */ ({ ...flags, [language]: true });
  const written = source[language] ?? source.cpp;
  const template = shownLines(typeof written === 'string' ? written : written(all), all);
  const spelt = source[language] ? template : respell(template, language);
  return render(spelt, all, lang, commentStart(language));
}
