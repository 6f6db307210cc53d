// The table of index.js with Python alone, for a build that leaves the other languages out.

import { python as carve } from './carve.js';
import { python as dfs } from './dfs.js';
import { python as frontier } from './frontier.js';
import { python as loops } from './loops.js';
import { python as path } from './path.js';

/** @type {typeof import('./index.js').SEARCHES} */
export const SEARCHES = {
  carve: { python: carve },
  loops: { python: loops },
  path: { python: path },
  dfs: { python: dfs },
  bfs: { python: frontier },
  stack: { python: frontier },
  'stack-mark-on-push': { python: frontier },
};
