// Each limit, and one past it, with the wasm memory capped.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { loadLibrary } from '../../tools/bench/measure.mjs';
import { reference, refuses } from './support.mjs';

const CAP_BYTES = 2 ** 30;
const PAGE_BYTES = 65_536;
const CELLS = 4_194_304;
const TEXT_BYTES = 16 * 2 ** 20;
const MILLION = 1_000_000;

setFlagsFromString(`--wasm-max-mem-pages=${Math.floor(CAP_BYTES / PAGE_BYTES)}`);
const lab = await loadLibrary();
const { memory } = lab;
const situation = reference('brick').cases[0];

test('the cap is in force', () => {
  assert.throws(() => memory.grow(Math.ceil(CAP_BYTES / PAGE_BYTES)), RangeError);
});

test('one past a limit is refused before the memory grows', () => {
  const graph = { names: ['a'], offsets: [0, 0], targets: [], directed: true };
  const before = memory.buffer.byteLength;
  refuses(() => lab.generate({ rows: 2048, cols: 2049 }), 'too-many-cells', `${CELLS}`);
  refuses(() => lab.generate({ rows: CELLS, cols: CELLS }), 'too-many-cells');
  refuses(() => lab.generate({ rows: 1, cols: CELLS + 1 }), 'bad-number', `${CELLS + 1}`);
  refuses(() => lab.solve({ rows: 2048, cols: 2048, route: [] }), 'bad-length');
  for (const parse of [lab.parseMaze, lab.parseGraph]) {
    refuses(() => parse('.'.repeat(TEXT_BYTES + 1)), 'text-too-large');
    refuses(() => parse(new Uint8Array(TEXT_BYTES + 1)), 'text-too-large');
  }
  refuses(() => lab.traverse({ ...graph, names: Array(MILLION + 1) }), 'list-too-long', 'names');
  refuses(
    () => lab.traverse({ ...graph, targets: Array(MILLION + 1) }),
    'list-too-long',
    'targets',
  );
  refuses(() => lab.checkVisits(graph, Array(2 * CELLS + 1)), 'list-too-long', 'visits');
  refuses(
    () => lab.planBrick({ ...situation, obstacles: Array(2 * MILLION + 4) }),
    'list-too-long',
  );
  refuses(() => lab.planBrick({ ...situation, budget: 5 * MILLION + 1 }), 'bad-number');
  refuses(() => lab.playBrick({ seed: 1, gates: 100_001 }), 'bad-number');
  assert(memory.buffer.byteLength - before <= PAGE_BYTES);
});

test('the most cells, square or in a line', () => {
  for (const [rows, cols, loops] of [
    [2048, 2048, 2047 ** 2],
    [1, CELLS, 0],
    [CELLS, 1, 0],
  ]) {
    const maze = lab.generate({ rows, cols, seed: 1, loops });
    assert.equal(maze.walk.length, 2 * CELLS - 1);
    for (const algorithm of ['dfs', 'bfs', 'stack', 'stack-mark-on-push']) {
      const { visited } = lab.solve(maze, { algorithm, goal: null });
      assert.equal(visited.length, CELLS);
      if (algorithm === 'dfs') assert(lab.checkVisits(maze, visited, { goal: null }).ok);
    }
  }
});

test('the most text, holding the most cells', () => {
  const text = `${'.'.repeat(2048)}\n`.repeat(2048).padEnd(TEXT_BYTES, '\n');
  const { rows, cols } = lab.parseMaze(text);
  assert.deepEqual([rows, cols], [2048, 2048]);
});

test('the most nodes and edges', () => {
  const ring = Array.from(
    { length: MILLION },
    (_, node) => `${node} ${(node + 1) % MILLION}\n`,
  ).join('');
  const graph = lab.parseGraph(ring);
  assert.deepEqual([graph.names.length, graph.targets.length], [MILLION, 2 * MILLION]);
  assert.equal(lab.traverse(graph, { order: 'sorted' }).finished.length, MILLION);
  assert.throws(() => lab.parseGraph(`${ring}0 2`), { name: 'DfsLabError', message: /1000000/ });
});

test('the largest budget', () => {
  for (const algorithm of ['dfs', 'bfs']) {
    for (const memo of [false, true]) {
      const options = { algorithm, memo, idle: true, goalY: -1e9, budget: 5 * MILLION };
      const { outcome, tried } = lab.planBrick({ ...situation, ...options });
      assert.deepEqual([outcome, tried], ['gave-up', 5 * MILLION]);
    }
  }
});

test('the longest game', () => {
  const { score, crashed } = lab.playBrick({ seed: 1, gates: 100_000 });
  assert.deepEqual([score, crashed], [100_000, false]);
});
