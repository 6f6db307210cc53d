import { commentStart } from './listing.js';

/** @typedef {{ text: string, kind: 'keyword' | 'comment' | 'plain' }} Token */

/** @type {Record<string, RegExp>} */
const KEYWORDS = {
  python: /\b(def|if|not|for|in|while|continue|return|yield|True|False)\b/,
  pseudocode:
    /(\b(?:procedure|if|then|for each|while|repeat|skip|return)\b|过程|如果|则|对于|当|重复|跳过|返回)/,
  cpp: /\b(void|bool|int|auto|if|for|while|continue|return|true|false)\b/,
  javascript: /\b(function|const|let|if|for|of|while|continue|return|yield|true|false|null)\b/,
};

/**
 * Splits a line of a listing for colouring. Listings hold no strings, so none are looked for.
 * @param {string} line
 * @param {string} language
 * @returns {Token[]}
 */
export function tokens(line, language) {
  const [code] = line.split(commentStart(language));
  /** @type {Token[]} */
  const pieces = code
    .split(KEYWORDS[language])
    .map((text, index) => ({ text, kind: index % 2 ? 'keyword' : 'plain' }));
  pieces.push({ text: line.slice(code.length), kind: 'comment' });
  return pieces.filter(({ text }) => text);
}
