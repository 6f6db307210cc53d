// The programs of `npm run test:hosts` that only conda-forge has in the versions that we need.

import { join } from 'node:path';
import { root, run } from './shell.mjs';
import { installOnce } from './stamp.mjs';

const PACKAGES = ['mdbook=0.5.2', 'firefox=115.14.0esr', 'geckodriver=0.36.0'];

/** Installs them unless that is done, and returns their folder. */
export function ensureCondaPrograms() {
  const folder = join(root, 'target', 'conda', 'hosts');
  installOnce(folder, PACKAGES.join('\n'), () => {
    console.error(`Installing ${PACKAGES.join(', ')}.`);
    const from = ['--override-channels', '--channel', 'conda-forge'];
    run('micromamba', ['create', '--quiet', '--yes', '--prefix', folder, ...from, ...PACKAGES]);
  });
  return join(folder, 'bin');
}
