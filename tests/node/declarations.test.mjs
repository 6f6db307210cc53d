import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

// The page's own check skips declaration files, since Pyodide's do not pass. But in one of ours, or
// a generated one, a missing type would then silently become `any`.
test('our declaration files are whole, and no question is declared in two ways', () => {
  const { stdout } = spawnSync('npx tsc --project www --skipLibCheck false --listFiles', {
    cwd: new URL('../..', import.meta.url),
    shell: true,
    encoding: 'utf8',
  });
  assert.match(stdout, /generated\/dfs_lab\.d\.ts$/m, 'the checker did not run');
  const errors = stdout.split('\n').filter((line) => / TS\d+: /.test(line));
  assert.deepEqual(
    errors.filter((line) => !line.includes('node_modules/')),
    [],
  );
});
