// Outputs of right programs that look wrong when they are taken for one plain list.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { core, init } from '../../dist/index.mjs';

await init();
const GRAPH = { lesson: 'graph', source: 'A: B C\nB: A D E\nC: A F\nD: B\nE: B F\nF: C E' };
const PATH = { source: 'S..#.\n.#...\n.#.#.\n...#G', check: 'path' };

const ask = (settings, question) =>
  core().ask_lesson(Object.entries(settings).flat(), question, []);

test('sets, tables, edges and counted moves are not blamed', () => {
  for (const [settings, output, verdict] of [
    [GRAPH, 'Visited nodes: [A, B, C, D, E, F]', 'unsure'],
    [GRAPH, 'A B D E F C\nVisited nodes: [A, B, C, D, E, F]', 'right'],
    [GRAPH, 'Visit order: [A, B, C, D, E, F]', 'wrong'],
    [GRAPH, 'A: 1/12\nB: 2/11\nC: 7/8\nD: 3/4\nE: 5/10\nF: 6/9', 'unsure'],
    [GRAPH, "[('A', 'B'), ('B', 'D'), ('B', 'E'), ('E', 'F'), ('F', 'C')]", 'right'],
    [{ ...GRAPH, goal: 'F', check: 'path' }, "[('A', 'C'), ('C', 'F')]", 'right'],
    [PATH, 'Right 2\nDown 1\nRight 2\nDown 2', 'unsure'],
    [PATH, '2R 1D 2R 2D', 'unsure'],
    [PATH, 'DDDRRUURRDD RRDRRDD', 'right'],
    [PATH, 'RRRR DDD', 'wrong'],
  ]) {
    assert.equal(JSON.parse(ask({ ...settings, output }, 'judgement')).verdict, verdict, output);
  }
});
