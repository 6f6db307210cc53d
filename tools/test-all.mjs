// The tests that `npm test` leaves out: the slow ones, and those that need other programs.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkLessonsAlone } from './lib/features.mjs';
import { runNodeTests } from './lib/node-tests.mjs';
import { ensurePrograms, FOR_TESTS } from './lib/programs.mjs';
import { buildProject } from './lib/project.mjs';
import { setUp } from './lib/setup.mjs';
import { root, run } from './lib/shell.mjs';
import { testPython } from './lib/venv.mjs';

ensurePrograms(FOR_TESTS);
setUp();
const python = testPython();
(await import('./lib/browsers.mjs')).ensureChromium();
const hasCourseFiles = existsSync(join(root, '../shared/files'));
if (!hasCourseFiles) console.error('Missing: ../shared/files, so the tests of them are skipped.');

await buildProject();
checkLessonsAlone();
run('cargo', [
  'test',
  '--lib',
  '--',
  '--ignored',
  ...(hasCourseFiles ? [] : ['--skip', 'formats::courses']),
]);
run(python, ['-B', '-m', 'unittest', 'discover', '--start-directory', 'tests/python']);
runNodeTests('tests/toolchains', 'tests/browser');
