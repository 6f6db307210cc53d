// Failures inside the wasm, with its memory capped as on a small device.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { core, generate, init, onCrash, solve } from '../../dist/index.mjs';
import { refuses } from './support.mjs';

const PAGES_IN_48_MB = 768;
setFlagsFromString(`--wasm-max-mem-pages=${PAGES_IN_48_MB}`);
await init();

const runOutOfMemory = () => refuses(() => generate({ rows: 2048, cols: 2048 }), 'out-of-memory');
const assertWorks = () => assert.equal(generate({ rows: 1, cols: 3 }).walk.join(), '0,1,2,1,0');

test('running out of memory is an error, and the next call works', () => {
  const maze = generate({ rows: 9, cols: 9, seed: 4 });
  const before = solve(maze);
  for (let round = 0; round < 3; round++) {
    runOutOfMemory();
    assertWorks();
  }
  assert.deepEqual(solve(maze), before);
});

test('listeners hear of each crash once, after the call, until they leave', async () => {
  const heard = [];
  const leave = onCrash((error) => heard.push(error.code));
  runOutOfMemory();
  assert.deepEqual(heard, []);
  await null;
  assert.deepEqual(heard, ['out-of-memory']);
  leave();
  runOutOfMemory();
  await null;
  assert.equal(heard.length, 1);
});

test('bad input is no crash', () => {
  const before = core();
  refuses(() => generate({ rows: 0 }), 'bad-number');
  assert.equal(core(), before);
});

test('an object of a dead instance cannot reach the next', () => {
  const dead = new (core().Lab)(() => {});
  runOutOfMemory();
  const successor = core();
  // It gets the address that the dead one had.
  const alive = new successor.Lab(() => {});
  refuses(() => dead.edition(), 'out-of-memory');
  dead.free();
  assert.equal(typeof alive.edition(), 'number');
  assert.equal(core(), successor);
});

test('where an instance cannot be made at once, init waits for it', async (t) => {
  const { Instance } = WebAssembly;
  t.after(() => Object.assign(WebAssembly, { Instance }));
  WebAssembly.Instance = class {
    constructor() {
      throw new RangeError('WebAssembly.Instance is disallowed on the main thread');
    }
  };
  runOutOfMemory();
  refuses(() => generate(), 'not-ready');
  await init();
  assertWorks();
});
