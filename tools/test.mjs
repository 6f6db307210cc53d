import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runNodeTests } from './lib/node-tests.mjs';
import { ensurePrograms, FOR_TESTS } from './lib/programs.mjs';
import { buildProject } from './lib/project.mjs';
import { setUp } from './lib/setup.mjs';
import { root, run } from './lib/shell.mjs';
import { checkSizes } from './lib/sizes.mjs';
import { testPython } from './lib/venv.mjs';

ensurePrograms(FOR_TESTS);
setUp();
testPython();
(await import('./lib/browsers.mjs')).ensureChromium();
const hasCourseFiles = existsSync(join(root, '../shared/files'));
if (!hasCourseFiles) console.error('Missing: ../shared/files, so the tests of them are skipped.');

await buildProject();
run('cargo', ['test', ...(hasCourseFiles ? ['--', '--include-ignored'] : [])]);
runNodeTests('tests/node');
runNodeTests('tests/browser');

checkSizes();
