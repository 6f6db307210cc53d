import { commentStart } from './lines.js';

/** @typedef {{ text: string, kind: 'keyword' | 'comment' | 'plain' }} Token */

/** @type {Record<string, RegExp>} */
const KEYWORDS = {
  python:
    /\b(def|if|elif|else|not|and|or|is|for|in|while|continue|break|return|yield|True|False|None)\b/,
  pseudocode:
    /(\b(?:procedure|if|then|for each|while|repeat|skip|return)\b|过程|如果|则|对于|当|重复|跳过|返回)/,
  cpp: /\b(void|bool|int|auto|if|else|for|while|continue|break|return|true|false)\b/,
  java: /\b(void|boolean|int|var|record|new|if|else|for|while|continue|break|return|true|false|null)\b/,
  javascript:
    /\b(function|const|let|if|else|for|of|while|continue|break|return|yield|true|false|null)\b/,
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
