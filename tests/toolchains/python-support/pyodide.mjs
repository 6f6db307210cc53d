// The page's own Python, with our source in it, but without the sandbox round it.

import { fileURLToPath } from 'node:url';
import { loadPyodide } from 'pyodide';
import { guardStack } from '../../../www/sandbox/stack.js';

/** Node 20 uses more of its stack for each call than browsers do. */
const STACK_BYTES = 90_000;

export const python = await loadPyodide({
  env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
});
python.mountNodeFS('/dfs_lab', fileURLToPath(new URL('../../../www/python', import.meta.url)));
python.runPython('import sys; sys.path.insert(0, "/dfs_lab")');

/** Stands in for the page's sandbox. All calls share one Python. */
export const sandbox = {
  async call(name, request) {
    const buffers = {};
    const send = (name, bytes) => {
      buffers[name] = Buffer.concat([buffers[name] ?? Buffer.of(), bytes.toJs()]);
    };
    python
      .pyimport('sandbox')
      .answer(name, JSON.stringify(request), send, () => guardStack(python, STACK_BYTES));
    return { value: JSON.parse(buffers.return), buffers };
  },
};
