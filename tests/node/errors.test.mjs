import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as lab from '../../dist/index.mjs';
import { reference, refuses } from './support.mjs';

const { checkVisits, generate, parseGraph, parseMaze, planBrick, playBrick, solve, traverse } = lab;

await lab.init();

const maze = generate({ rows: 2, cols: 3, seed: 1 });
const graph = parseGraph('a b\nb c');
const { expect: _, ...situation } = reference('brick').cases[0];

test('a function called before init says so', async () => {
  const fresh = await import('../../dist/index.mjs?fresh');
  refuses(() => fresh.generate(), 'not-ready', 'init()');
  assert.equal(fresh.init(), fresh.init());
});

test('a bad number is named, with what is allowed', () => {
  const calls = {
    rows: (rows) => generate({ rows }),
    cols: (cols) => solve({ ...maze, cols }),
    gates: (gates) => playBrick({ seed: 1, gates }),
    budget: (budget) => planBrick({ ...situation, budget }),
  };
  for (const [field, call] of Object.entries(calls)) {
    for (const value of [0, -5, 2.5, NaN, Infinity, 2 ** 32 + 1, 1e300, null, true]) {
      refuses(() => call(value), 'bad-number', field, 'from 1 to', `not ${value}.`);
    }
    refuses(() => call('5'), 'bad-number', 'not "5"');
    refuses(() => call(5n), 'bad-number', 'not 5n');
  }
  for (const seed of [-1, 0.5, 2 ** 53]) refuses(() => generate({ seed }), 'bad-number', `${seed}`);
  refuses(() => generate({ rows: 3, cols: 3, loops: 5 }), 'bad-number', 'loops', '0 to 4');
});

test('an error carries the values of its message', () => {
  assert.throws(() => generate({ rows: 0 }), lab.DfsLabError);
  assert.throws(() => generate({ rows: 0 }), {
    values: { field: 'rows', value: '0', min: '1', max: '4194304' },
  });
});

test('bad ends and choices are named', () => {
  refuses(() => solve(maze, { goal: [0, 3] }), 'off-grid', 'goal (0, 3)', '0 to 2');
  refuses(() => solve(maze, { start: [0.5, NaN] }), 'off-grid', 'start (0.5, NaN)');
  refuses(() => solve(maze, { start: [2 ** 32, 0] }), 'off-grid', '4294967296');
  refuses(() => solve(maze, { start: [0, 1, 2] }), 'not-pair', '[0, 1, 2]');
  refuses(() => solve({ ...maze, goals: [1, 2] }), 'not-pair', 'goals');
  refuses(() => solve(parseMaze('S#E'), { goal: [0, 1] }), 'in-wall', 'goal (0, 1)');
  refuses(() => solve(maze, { algorithm: 'a*' }), 'bad-choice', '"a*"', 'stack-mark-on-push');
  refuses(() => solve(maze, { order: 'UUDL' }), 'bad-order', 'UUDL');
  refuses(() => traverse(graph, { goal: 'z' }), 'unknown-node', '"z"', 'a, b, c');
  refuses(() => traverse(graph, { start: 0 }), 'not-string', 'start');
  refuses(() => checkVisits(graph, [0], { algorithm: 'carve' }), 'bad-choice', 'carve');
  refuses(() => checkVisits(maze, [0], { algorithm: 'carve', goal: [0, 1] }), 'bad-choice', 'goal');
  refuses(() => parseMaze('01', { wall: '2' }), 'bad-choice', '"2"');
  refuses(() => planBrick({ ...situation, algorithm: 'stack' }), 'bad-choice', 'dfs, bfs, not');
  refuses(() => planBrick({ ...situation, memo: 1 }), 'bad-choice', 'true, false');
});

test('a hand-made maze is checked entry by entry', () => {
  const withEntry = (List, index, entry) => () =>
    solve({ ...maze, route: List.from(maze.route).with(index, entry) });
  refuses(withEntry(Int32Array, 0, 6), 'bad-route', 'route[0] is 6');
  refuses(withEntry(Int32Array, 9, 3), 'bad-route', 'route[9] is 3', '(0, 2)');
  refuses(withEntry(Int32Array, 3, 3), 'bad-route', 'route[3] is 3');
  for (const entry of [1.5, NaN, 2 ** 32 + 1, -2]) {
    for (const List of [Array, Float64Array])
      refuses(withEntry(List, 4, entry), 'bad-entry', 'route[4]', `${entry}`);
  }
  refuses(withEntry(Array, 4, '0'), 'bad-entry', '"0"');
  refuses(withEntry(Uint32Array, 0, 1), 'bad-entry', '4294967295');
  refuses(() => solve({ ...maze, route: maze.route.subarray(1) }), 'bad-length', '24', '23');
  refuses(() => solve({ ...maze, solid: [0] }), 'bad-length', 'solid');
  refuses(
    () => solve({ ...maze, solid: Uint8Array.of(0, 0, 0, 2, 0, 0) }),
    'bad-entry',
    'solid[3]',
  );
  refuses(() => solve({ ...maze, solid: [0, 1, 0, 0, 0, 0] }), 'route-into-wall', '(0, 1)');
});

test('a hand-made graph and a list of visits are checked entry by entry', () => {
  const altered = (parts) => () => traverse({ ...graph, ...parts });
  refuses(altered({ targets: [1, 0, 3, 1] }), 'bad-entry', 'targets[2]', '0 to 2');
  refuses(altered({ targets: Uint32Array.of(1, 0, 2 ** 32 - 1, 1) }), 'bad-entry', '4294967295');
  refuses(altered({ offsets: [0, 1.5, 3, 4] }), 'bad-entry', '1.5');
  refuses(altered({ offsets: [0, 3, 1, 4] }), 'bad-graph', 'offsets');
  refuses(altered({ offsets: [0, 4] }), 'bad-length', 'offsets');
  refuses(altered({ names: ['a', 'b', 'a'] }), 'repeated-name', '"a"');
  refuses(altered({ names: ['北京', 'é', '北京'] }), 'repeated-name', '"北京"');
  refuses(altered({ names: ['a', 2, 'c'] }), 'not-string', 'names', '2');
  refuses(altered({ weights: [1, 1, NaN, 1] }), 'not-finite', 'weights', 'NaN');
  refuses(altered({ weights: [1] }), 'bad-weights', 'weights');
  for (const names of [
    ['', 'a\0', '😀x'],
    ['ab', 'a', 'b'],
    ['x北', '京', '北京'],
  ]) {
    const { path } = traverse({ ...graph, names }, { start: names[2], goal: names[0] });
    assert.deepEqual([...path], [2, 1, 0]);
  }
  refuses(altered({ names: [], offsets: [0], targets: [] }), 'bad-graph', 'names');
  for (const entry of [-1, 6, 0.5])
    refuses(() => checkVisits(maze, [0, entry]), 'bad-entry', 'visits[1]', `${entry}`);
});

test('a bad Brick situation is named', () => {
  const altered = (parts) => () => planBrick({ ...situation, ...parts });
  refuses(altered({ state: { ...situation.state, vy: NaN } }), 'not-finite', 'state.vy', 'NaN');
  refuses(altered({ floor: -Infinity }), 'not-finite', '-Infinity');
  refuses(altered({ obstacles: [1, 2, 3, 4, 5] }), 'ragged-obstacles', '5');
  refuses(altered({ obstacles: [1, 2, -3, 4] }), 'negative-size');
  refuses(altered({ obstacles: Array(4 * 25_001).fill(300) }), 'too-many-obstacles', '25000');
});

test('any value in any place gives a result or a DfsLabError, and the next call works', () => {
  const detached = new Int32Array(24);
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  const circular = [];
  circular.push(circular);
  const values = [
    ...[
      undefined,
      null,
      true,
      0,
      -5,
      2.5,
      NaN,
      1e308,
      -1e308,
      7n,
      '',
      '\ud800',
      Symbol('s'),
      () => 1,
    ],
    ...[
      {},
      Object.create(null),
      { length: 3 },
      new Map(),
      [],
      [null, null],
      circular,
      Array(2 ** 32 - 1),
    ],
    ...[detached, detached.buffer, new BigInt64Array(24), new DataView(new ArrayBuffer(4))],
  ];
  const options = { start: [0, 0], goal: [1, 2], algorithm: 'dfs', order: 'UDLR' };
  const names = { ...options, start: 'a', goal: 'c', order: 'sorted' };
  const blocks = parseMaze('S..\n#.E');
  const calls = [
    [generate, { rows: 2, cols: 3, seed: 1, loops: 1 }],
    [solve, blocks, options],
    [parseMaze, 'S.E', { wall: '1' }],
    [parseGraph, 'a b', { directed: true }],
    [traverse, graph, names],
    [checkVisits, blocks, [0, 1], { ...options, strict: true }],
    [checkVisits, graph, [0, 1], names],
    [planBrick, { ...situation, idle: false, alternate: true, memo: true, budget: 500 }],
    [playBrick, { seed: 1, gates: 2 }],
  ];
  /** Copies of `whole` with one part, at any depth, replaced by `value`. */
  function* replaced(whole, value) {
    if (!whole || typeof whole !== 'object' || ArrayBuffer.isView(whole)) return;
    for (const key of Object.keys(whole)) {
      for (const part of [value, ...replaced(whole[key], value)]) {
        yield Object.assign(Array.isArray(whole) ? [] : {}, whole, { [key]: part });
      }
    }
  }
  for (const [call, ...args] of calls) {
    const expected = call(...args);
    for (const altered of values.flatMap((value) => [...replaced(args, value)])) {
      try {
        call(...altered);
      } catch (error) {
        if (!(error instanceof lab.DfsLabError)) throw error;
      }
    }
    assert.deepEqual(call(...args), expected);
  }
});
