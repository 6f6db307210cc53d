// No lesson imports another: each must build with no other.

import { WASM_TARGET } from './setup.mjs';
import { read, run } from './shell.mjs';

/** Checks the carved maze alone, and then with each lesson of the table in turn. */
export function checkLessonsAlone() {
  const features = read('src/lessons/mod.rs').match(/(?<=feature = ")[\w-]+/g);
  const library = ['--package', 'dfs-lab', '--lib', '--target', WASM_TARGET];
  for (const feature of new Set(['', ...(features ?? [])])) {
    run('cargo', ['check', ...library, '--no-default-features', '--features', feature]);
  }
}
