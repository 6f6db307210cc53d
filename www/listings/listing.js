import { traitsOf, usesQueue } from '../core/algorithms.js';
import { linesOf } from './lines.js';
import { SEARCHES } from './searches/index.js';
import { CELLS, NODES } from './searches/places.js';

/**
 * The code of a search in a maze or graph.
 * @param {object} choice
 * @param {string} choice.world `maze` or `graph`.
 * @param {string} choice.algorithm A search, or `carve`, `loops` or `path`.
 * @param {string} choice.language One of `LANGUAGES`.
 * @param {string} choice.lang `en` or `zh`.
 * @param {boolean} [choice.alone] False leaves out the first call of a Python maze listing.
 */
export function listing({ world, algorithm, language, lang, alone = true }) {
  const [source, maze] = [SEARCHES[algorithm], world === 'maze'];
  if (!source) throw new RangeError(`There is no listing of ${algorithm}.`);
  return linesOf(source, language, lang, {
    ...(maze ? CELLS : NODES),
    maze,
    alone,
    queue: usesQueue(algorithm),
    early: traitsOf(algorithm).marks === 'when-added',
  });
}
