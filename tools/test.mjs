import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildProject } from './lib/project.mjs';
import { fail, read, root, run } from './lib/shell.mjs';

const BUDGET_BYTES = 400_000;

/** @param {string} folder */
function runNodeTests(folder) {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith('.test.mjs'));
  const files = names.map((name) => join(folder, name));
  run(process.execPath, ['--test', '--test-reporter=spec', ...files]);
}

await buildProject();
const { ensureChromium } = await import('./lib/browsers.mjs');
ensureChromium();
run('cargo', ['test']);
runNodeTests('tests/node');
runNodeTests('tests/browser');

const size = gzipSync(read('dist/dfs-lab.js')).length;
console.log(`dist/dfs-lab.js is ${size} bytes gzipped, of ${BUDGET_BYTES} allowed.`);
if (size > BUDGET_BYTES) fail('That is over the budget.');
