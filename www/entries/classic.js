// The first half of dist/dfs-lab.js. The element follows it.

import * as library from './index.js';

// A browser with no `globalThis` must get as far as saying that it is too old.
(typeof window === 'object' ? window : globalThis).DfsLab = { ...library };
