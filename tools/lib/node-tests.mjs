import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { root, run } from './shell.mjs';

/** @param {string} folder */
export function runNodeTests(folder) {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith('.test.mjs'));
  const files = names.map((name) => join(folder, name));
  const atOnce = `--test-concurrency=${Math.max(2, availableParallelism() - 1)}`;
  run(process.execPath, ['--test', '--test-reporter=spec', atOnce, ...files]);
}
