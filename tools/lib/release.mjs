// The released code, for comparing with. It comes from git's history, which a copy may not have.

import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fail, output, root, run } from './shell.mjs';

const RELEASE = '476f240';

const hasRelease = () => output('git', ['cat-file', '-t', RELEASE]) === 'commit';

/** The release's dist, in $DFS_LAB_RELEASE if that is set. Its own tools build it the first time. */
export function buildRelease() {
  const given = process.env.DFS_LAB_RELEASE;
  if (!given && !hasRelease()) {
    fail(`git's history does not reach ${RELEASE}. Set DFS_LAB_RELEASE to a copy of that commit.`);
  }
  const cwd = given ?? checkOutRelease();
  // The last file that its build writes.
  if (!existsSync(join(cwd, 'dist/dfs-lab-python.js'))) {
    run(process.execPath, ['tools/build.mjs'], { cwd, stdio: ['ignore', 2, 2] });
  }
  return join(cwd, 'dist');
}

/** The folder that holds the release's files, written on first use. */
function checkOutRelease() {
  const folder = join(root, 'target', `release-${RELEASE}`);
  if (!existsSync(folder)) {
    const [unfinished, archive] = [`${folder}.part`, `${folder}.tar`];
    mkdirSync(unfinished, { recursive: true });
    run('git', ['archive', '--output', archive, RELEASE]);
    run('tar', ['-xf', archive, '-C', unfinished]);
    rmSync(archive);
    renameSync(unfinished, folder);
  }
  return folder;
}
