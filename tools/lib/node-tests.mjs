import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { root, run } from './shell.mjs';

/** @param {string[]} folders */
export function runNodeTests(...folders) {
  const files = folders
    .flatMap((folder) => readdirSync(join(root, folder)).map((name) => join(folder, name)))
    .filter((path) => path.endsWith('.test.mjs'));
  const atOnce = `--test-concurrency=${Math.max(2, availableParallelism() - 1)}`;
  run(process.execPath, ['--test', '--test-reporter=spec', atOnce, ...files]);
}
