import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadLibrary } from '../../tools/bench/measure.mjs';
import { refuses } from './support.mjs';

const { backtrack, generate, memory, parseMaze } = await loadLibrary();

test('each puzzle lists its solutions in the stated order', () => {
  assert.deepEqual(backtrack({ puzzle: 'queens', size: 4 }), {
    count: 2,
    calls: 17,
    solutions: [
      [1, 3, 0, 2],
      [2, 0, 3, 1],
    ],
    complete: true,
  });
  const listed = (options) => backtrack(options).solutions.map((it) => it.join(''));
  assert.equal(listed({ puzzle: 'permutations', size: 3 }).join(), '123,132,213,231,312,321');
  assert.deepEqual(listed({ puzzle: 'subsets', size: 2 }), ['12', '1', '2', '']);
  const items = Uint8Array.of(3, 1, 2);
  assert.deepEqual(listed({ puzzle: 'subsets', items, target: 3 }), ['3', '12']);
  const maze = parseMaze('S.\n.G');
  assert.deepEqual(listed({ puzzle: 'paths', maze }), ['023', '013']);
  assert.deepEqual(listed({ puzzle: 'paths', maze, start: [0, 1], goal: [0, 1] }), ['1']);
});

test('the switches cost work, or answers', () => {
  const cost = (options) => {
    const { count, calls } = backtrack({ puzzle: 'queens', size: 4, ...options });
    return [count, calls];
  };
  assert.deepEqual(cost({ prune: false }), [2, 341]);
  assert.deepEqual(cost({ undo: false }), [0, 4]);
});

test('a million paths are counted in no more memory than twelve', () => {
  const open = (side) => generate({ rows: side, cols: side, seed: 1, loops: (side - 1) ** 2 });
  const bytes = () => memory.buffer.byteLength;
  assert.equal(backtrack({ puzzle: 'paths', maze: open(3) }).count, 12);
  const before = bytes();
  const { count, complete } = backtrack({ puzzle: 'paths', maze: open(6), keep: 1 });
  assert.deepEqual([count, complete, bytes()], [1_262_816, true, before]);
});

test('bad input names its cause', () => {
  refuses(() => backtrack(), 'not-object', 'options');
  refuses(() => backtrack({ puzzle: 'sudoku' }), 'bad-choice', 'sudoku', 'queens');
  refuses(() => backtrack({ puzzle: 'queens', size: 1000 }), 'bad-number', 'size', '64');
  refuses(() => backtrack({ puzzle: 'queens', size: 4, undo: 0 }), 'bad-choice', 'undo');
  refuses(() => backtrack({ puzzle: 'subsets', items: [2, -1] }), 'bad-entry', 'items[1]');
  refuses(() => backtrack({ puzzle: 'paths' }), 'not-object', 'maze');
  const endless = { puzzle: 'subsets', size: 30, undo: false, keep: 100_000 };
  refuses(() => backtrack(endless), 'too-much-kept', 'keep');
});
