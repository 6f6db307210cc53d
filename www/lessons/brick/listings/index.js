// The search for one gate, and the flight along its answer.

import { linesOf } from '../../../listings/lines.js';
import * as bfs from './bfs.js';
import * as dfs from './dfs.js';
import * as path from './path.js';

/** @typedef {{ idle?: boolean, alternate?: boolean, memo?: boolean }} Tactics */
/** @typedef {(flags: Tactics & { first: string }) => string} Template `first` opens a list of moves. */

/** @type {Record<string, import('../../../listings/lines.js').Source>} */
const SOURCES = { dfs, bfs, path };

/** @param {{ algorithm: string, language: string, lang: string, tactics?: Tactics }} choice */
export const brickListing = ({ algorithm, language, lang, tactics }) =>
  linesOf(SOURCES[algorithm], language, lang, { ...tactics, first: tactics?.idle ? 'IDLE, ' : '' });
