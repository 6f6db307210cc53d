// The search for a path as a whole program, for Edit and run.

import { racers } from '../../board/modes.js';
import { codeSide } from '../../board/panels.js';
import { isRecursive, usesQueue } from '../../core/algorithms.js';
import { listing } from '../../listings/index.js';
import { graphOf, joined, literals, program } from '../../listings/whole.js';

/** @type {NonNullable<import('../../board/types.js').Lesson['program']>} */
export function pathProgram(model, view) {
  const { names, start, goals } = view.outline;
  const [nodes, algorithm] = [literals(names), racers(model)[codeSide(model, view)]];
  return program(
    usesQueue(algorithm) && 'from collections import deque',
    `${graphOf('graph', nodes, model.ask('neighbours') ?? [])}
start, goal = ${nodes[start]}, ${nodes[goals[0]] ?? 'None'}
visited = {node: False for node in graph}
${isRecursive(algorithm) ? '' : 'parent = {}\n'}ans = []`,
    'def is_goal(node):\n    return node == goal',
    joined(listing({ world: 'graph', algorithm, language: 'python', lang: model.words.lang })),
    'print(ans[::-1])',
  );
}
