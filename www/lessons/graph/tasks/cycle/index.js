// Find a cycle.

import { arrows, example, lines } from '../../task-views/examples.js';
import { stackAndTable } from '../../task-views/panels.js';
import { graphProgram, tables } from '../../task-views/program.js';
import { ON_STACK, PARENT, VISITED } from '../../task-views/table.js';
import * as directed from './directed.js';
import en from './en.js';
import * as undirected from './undirected.js';
import zh from './zh.js';

/** @type {import('../../task-views/types.js').Task} */
export default {
  name: 'cycle',
  words: { en, zh },
  examples: {
    diamond: example('cycle', arrows('A B, A C, B D, C D'), { step: '7' }),
    parentEdge: example('cycle', lines('A B, B C'), { directed: 'false', step: '3' }),
  },
  listing: ({ outline }) => (outline.directed ? directed : undirected),
  program: graphProgram({
    before: tables('visited on_stack', 'False'),
    after: 'print(has_cycle())',
  }),
  legend: () => ['stack', 'finished', 'tree', 'cycle'],
  lists: () => [],
  panel: (model, view) => stackAndTable(model, view, [VISITED, ON_STACK, PARENT]),
};
