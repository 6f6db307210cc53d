// `npm run test:hosts`: real course sites, and the oldest supported browsers. It is apart from
// `npm test` because it installs over a gigabyte.

import { ensureCondaPrograms } from './lib/conda.mjs';
import { runNodeTests } from './lib/node-tests.mjs';
import { ensurePrograms, FOR_HOSTS, findOnPath } from './lib/programs.mjs';
import { buildProject } from './lib/project.mjs';
import { fail } from './lib/shell.mjs';
import { ensureVenv } from './lib/venv.mjs';

if (!findOnPath(['micromamba'])) {
  fail('Missing: micromamba, which installs mdBook and Firefox 115 from conda-forge.');
}
ensurePrograms(FOR_HOSTS);
ensureCondaPrograms();
for (const name of ['hosts', 'chromium-108']) ensureVenv(name);
await buildProject();
runNodeTests('tests/hosts');
