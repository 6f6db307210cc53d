// The listing of each algorithm, and of what comes before and after the search.

import * as carve from './carve.js';
import * as dfs from './dfs.js';
import * as frontier from './frontier.js';
import * as loops from './loops.js';
import * as path from './path.js';

/** @type {Record<string, import('../lines.js').Source>} */
export const SEARCHES = {
  carve,
  loops,
  path,
  dfs,
  bfs: frontier,
  stack: frontier,
  'stack-mark-on-push': frontier,
};
