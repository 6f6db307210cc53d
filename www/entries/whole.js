// The first half of dist/dfs-lab.js. The light build may have run before it.

import { useWasm } from '../core/wasm.js';
import { setFetcher } from '../core/whole.js';
import wasm from '../generated/whole.js';
import './global.js';

useWasm(wasm);
setFetcher(undefined);
