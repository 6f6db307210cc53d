// tests/released.rs checks every released item, and needs no history. This adds the released tests.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { checkOutRelease, hasRelease, RELEASE } from '../../tools/lib/release.mjs';
import { root } from '../../tools/lib/shell.mjs';

const skip = !hasRelease() && `git's history does not reach ${RELEASE}`;

test("the release's Rust tests and example compile unchanged", { skip }, (t) => {
  const crate = mkdtempSync(join(tmpdir(), 'dfs-lab-'));
  t.after(() => rmSync(crate, { recursive: true }));
  const copy = (from, paths) => {
    for (const path of paths) cpSync(join(from, path), join(crate, path), { recursive: true });
  };
  copy(root, ['Cargo.toml', 'Cargo.lock', 'src', 'tools/bindgen', 'www/i18n']);
  copy(checkOutRelease(), ['tests', 'examples']);
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? 'target');
  const args = ['check', '--quiet', '--test', '*', '--examples', '--target-dir', target];
  const { status, stderr } = spawnSync('cargo', args, { cwd: crate, encoding: 'utf8' });
  assert.equal(status, 0, stderr);
});
