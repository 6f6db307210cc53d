// The first half of dist/dfs-lab.js. The element follows it.

import * as library from './index.js';

globalThis.DfsLab = { ...library };
