import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

// The page's own check skips declaration files, where a missing type silently becomes `any`.
test('the generated types are whole, and no question is declared in two ways', () => {
  const options = '--ignoreConfig --noEmit --strict --lib es2023,dom,esnext.disposable';
  const { status, stdout } = spawnSync(`npx tsc ${options} www/generated/dfs_lab.d.ts`, {
    cwd: new URL('../..', import.meta.url),
    shell: true,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout);
});
