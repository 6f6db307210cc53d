import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { generate, init } from '../../dist/index.mjs';
import { read } from '../../tools/lib/shell.mjs';

await init();

test('the Python in the manual gives the same mazes, loops included', () => {
  const [, program] = read('docs/api.md').match(/```python\n(.*?)```/s);
  const cases = [
    [1, 1, 0, 0],
    [2, 2, 5, 1],
    [7, 13, 2 ** 53 - 1, 72],
    [16, 16, 3, 9],
    [20, 30, 42, 30],
  ];
  const print = `import json\nprint(json.dumps([generate(*case) for case in ${JSON.stringify(cases)}]))`;
  const routes = JSON.parse(execFileSync('python3', ['-c', program + print]));
  cases.forEach(([rows, cols, seed, loops], index) => {
    const expected = routes[index].flat().flatMap((exits) => {
      return [...exits.map(([row, col]) => row * cols + col), -1, -1, -1, -1].slice(0, 4);
    });
    assert.deepEqual([...generate({ rows, cols, seed, loops }).route], expected);
  });
});
