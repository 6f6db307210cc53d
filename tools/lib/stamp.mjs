import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Fills `folder` afresh, unless it was last filled from the same `recipe`.
 * @param {string} folder
 * @param {string} recipe
 * @param {() => void} install
 */
export function installOnce(folder, recipe, install) {
  const stamp = join(folder, 'installed.txt');
  // An environment that was moved is broken, so its place is part of the stamp.
  const wanted = `${folder}\n${recipe}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  rmSync(folder, { recursive: true, force: true });
  install();
  writeFileSync(stamp, wanted);
}
