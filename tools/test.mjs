// The tests that need only Rust, Node and Chromium.

import { runNodeTests } from './lib/node-tests.mjs';
import { CHROMIUM, ensurePrograms } from './lib/programs.mjs';
import { buildProject } from './lib/project.mjs';
import { setUp } from './lib/setup.mjs';
import { run } from './lib/shell.mjs';
import { checkSizes } from './lib/sizes.mjs';

ensurePrograms([CHROMIUM]);
setUp();
(await import('./lib/browsers.mjs')).ensureChromium();

await buildProject();
checkSizes();
run('cargo', ['test']);
runNodeTests('tests/node', 'tests/smoke');
