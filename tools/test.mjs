import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { runNodeTests } from './lib/node-tests.mjs';
import { ensurePrograms, FOR_TESTS } from './lib/programs.mjs';
import { buildProject } from './lib/project.mjs';
import { setUp } from './lib/setup.mjs';
import { fail, read, root, run } from './lib/shell.mjs';
import { testPython } from './lib/venv.mjs';

/** The target is missed, as docs/performance.md says. The ceiling only stops the miss from growing. */
const [TARGET_BYTES, CEILING_BYTES] = [400_000, 825_000];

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

const size = gzipSync(read('dist/dfs-lab.js')).length;
console.log(`dist/dfs-lab.js is ${size} bytes gzipped. The target is ${TARGET_BYTES}.`);
if (size > CEILING_BYTES) fail(`That is over the ceiling of ${CEILING_BYTES}.`);
