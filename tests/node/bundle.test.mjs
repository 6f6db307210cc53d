import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { read, root } from '../../tools/lib/shell.mjs';
import { unpack } from '../../www/core/unpack.js';

const wasmsIn = (name) => read(`dist/${name}`).match(/[\w+/=]{10000,}/g) ?? [];

test('scripts are ASCII, and cannot end the <script> that holds them', () => {
  for (const name of ['dfs-lab.js', 'dfs-lab-python.js', 'index.mjs', 'element.mjs']) {
    assert.equal(read(`dist/${name}`).match(/[^\n\t -~]|<\/script|<!--/i)?.[0], undefined, name);
  }
});

test('a file holds the wasm once, or shares that of another', () => {
  const sharing = ['element.mjs', 'course.html'];
  const isOurs = (name) => !name.endsWith('.d.ts') && name !== 'dfs-lab-python.js';
  for (const name of readdirSync(join(root, 'dist')).filter(isOurs)) {
    assert.equal(wasmsIn(name).length, sharing.includes(name) ? 0 : 1, name);
  }
});

test('the wasm names no folder of the machine that built it', async () => {
  const wasm = Buffer.from(await unpack(wasmsIn('dfs-lab.js')[0]));
  for (const folder of [root, join(homedir(), '.')]) assert(!wasm.includes(folder), folder);
});

test('the bundle unpacks to the wasm that was built, with or without DecompressionStream', async (t) => {
  const built = readFileSync(join(root, 'www/generated/dfs_lab_bg.wasm'));
  assert(built.equals(await unpack(wasmsIn('dfs-lab.js')[0])));
  const { DecompressionStream } = globalThis;
  t.after(() => Object.assign(globalThis, { DecompressionStream }));
  globalThis.DecompressionStream = undefined;
  assert(built.equals(await unpack(wasmsIn('dfs-lab.js')[0])));
});
