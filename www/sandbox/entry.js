// dist/dfs-lab-python.js: everything that only the Code tab needs.

import { createSandbox } from './client.js';
import * as editor from './editor.js';

/**
 * @param {import('./types.js').Payload} payload
 * @param {() => string} source this whole script, for a lesson that works offline
 */
export const create = (payload, source) => ({ sandbox: createSandbox(payload), editor, source });
