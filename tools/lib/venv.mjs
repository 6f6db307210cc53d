// Python packages for the tests and the linters, from pinned lists, in environments under target/.

import { join } from 'node:path';
import { read, root, run } from './shell.mjs';
import { installOnce } from './stamp.mjs';

/**
 * Installs `tools/requirements/<name>.txt` unless that is done.
 * @param {string} name
 * @returns {string} the folder of its programs
 */
export function ensureVenv(name) {
  const list = `tools/requirements/${name}.txt`;
  const folder = join(root, 'target', 'venv', name);
  const programs = join(folder, process.platform === 'win32' ? 'Scripts' : 'bin');
  installOnce(folder, read(list), () => {
    console.error(`Installing ${list}.`);
    run('python3', ['-m', 'venv', folder]);
    const quietly = ['--quiet', '--disable-pip-version-check', '--no-compile'];
    run(join(programs, 'python'), ['-m', 'pip', 'install', ...quietly, '--requirement', list]);
  });
  return programs;
}

/** The path of a Python that has networkx, ruff and mypy. */
export const testPython = () => join(ensureVenv('test'), 'python');
