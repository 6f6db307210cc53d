import { cpp } from './cpp.js';
import { java } from './java.js';
import { javascript } from './javascript.js';
import { commentStart } from './lines.js';
import { pseudocode } from './pseudocode.js';
import { python } from './python.js';
import { render } from './template.js';

/** @typedef {import('./template.js').Part} Part */

/** @type {Record<string, import('./template.js').Templates>} */
const TEMPLATES = { python, pseudocode, cpp, java, javascript };

/** @type {Record<string, Part>} */
const SEARCHES = {
  dfs: 'dfs',
  bfs: 'frontier',
  stack: 'frontier',
  'stack-mark-on-push': 'frontier',
  path: 'path',
};

/** @type {Record<string, Record<string, Part>>} */
const PARTS = {
  maze: { ...SEARCHES, carve: 'carve', loops: 'loops' },
  graph: SEARCHES,
  brick: { dfs: 'brickDfs', bfs: 'brickBfs', path: 'brickPath' },
};

/**
 * The code for one part of a lesson, line by line, with the kinds of step that light each line.
 * @param {object} choice
 * @param {string} choice.world `maze`, `graph` or `brick`.
 * @param {string} choice.algorithm A search, or `carve`, `loops` or `path`.
 * @param {string} choice.language One of `LANGUAGES`.
 * @param {string} choice.lang `en` or `zh`.
 * @param {{ idle?: boolean, alternate?: boolean, memo?: boolean }} [choice.tactics] The brick's switches.
 * @param {boolean} [choice.alone] False leaves out the first call of a Python maze listing.
 * @returns {import('./template.js').Line[]}
 */
export function listing({ world, algorithm, language, lang, tactics, alone = true }) {
  const late = algorithm === 'stack';
  const flags = {
    ...tactics,
    maze: world === 'maze',
    queue: algorithm === 'bfs',
    early: !late,
    late,
    alone,
  };
  const template = TEMPLATES[language]?.(flags)[PARTS[world]?.[algorithm]];
  if (!template)
    throw new RangeError(`There is no ${language} listing of ${algorithm} for a ${world}.`);
  return render(template, flags, lang, commentStart(language));
}
