// The books' graphs, and one counterexample for each common wrong belief. Each has a test that it
// makes its point.

/** @import { Settings } from './types.js' */

/** @type {(edges: string) => string} */
const lines = (edges) => edges.replaceAll(', ', '\n');
/** @type {(edges: string) => string} */
const arrows = (edges) => lines(edges.replace(/(\w) /g, '$1 -> '));

/** Places each node, by index, at a column and row. @type {(cells: string, across: number[], down: number[]) => string} */
const grid = (cells, across, down) =>
  cells
    .split(' ')
    .map(([col, row], node) => `${node}:${across[Number(col)]},${down[Number(row)]}`)
    .join(' ');

/** @type {(task: string, source: string, more?: Settings) => Settings} */
const example = (task, source, more) => ({ lesson: 'graph', task, source, ...more });

/** Sedgewick's lists are bags, which give back the last edge first. @type {(task: string, edges: string, directed: boolean) => Settings} */
const sedgewick = (task, edges, directed) =>
  example(task, lines(`13, ${edges.split(',').length}, ${edges}`), {
    directed: String(directed),
    order: 'reversed',
  });

/** @type {Record<string, string>} For a task that can refuse a graph, one that it accepts. */
export const FITTING = {
  topological: arrows(
    'Coding Systems, Coding Structures, Logic Structures, Logic Automata, Structures Algorithms, ' +
      'Structures Compilers, Systems Compilers, Automata Compilers, Calculus Statistics, ' +
      'Statistics AI, Algorithms AI',
  ),
  tree: '[1,2,3,4,5,null,6]',
};

/** @type {Record<string, Settings>} */
export const TASK_EXAMPLES = {
  clrs: example('forest', lines('u: v x, v: y, w: y z, x: v, y: x, z: z'), {
    layout: grid('00 10 20 01 11 21', [170, 500, 830], [220, 760]),
  }),
  tinyG: sedgewick(
    'components',
    '0 5, 4 3, 0 1, 9 12, 6 4, 5 4, 0 2, 11 12, 9 10, 0 6, 7 8, 9 11, 5 3',
    false,
  ),
  tinyDAG: sedgewick(
    'topological',
    '2 3, 0 6, 0 1, 2 0, 11 12, 9 12, 9 10, 9 11, 3 5, 8 7, 5 4, 0 5, 6 4, 6 9, 7 6',
    true,
  ),
  tinyDG: sedgewick(
    'strong',
    '4 2, 2 3, 3 2, 6 0, 0 1, 2 0, 11 12, 12 9, 9 10, 9 11, 7 9, 10 12, 11 4, 4 3, 3 5, 6 8, ' +
      '8 6, 5 4, 0 5, 6 4, 6 9, 7 6',
    true,
  ),
  courses: example('topological', FITTING.topological),
  treeOrders: example('tree', FITTING.tree),
  // Each of these opens on the step that refutes the belief.
  oneCall: example('forest', arrows('A B, B C, D B, D E'), { step: '6' }),
  diamond: example('cycle', arrows('A B, A C, B D, C D'), { step: '7' }),
  parentEdge: example('cycle', lines('A B, B C'), { directed: 'false', step: '3' }),
  preorder: example('topological', arrows('A B, A C, C B'), { step: '8' }),
  treesAreNotComponents: example('strong', arrows('A B, B A, B C, C D, D C, E D'), { step: '30' }),
};

/** Nothing about how these are read is in doubt. @param {Settings} settings */
export const isExample = ({ source }) =>
  Object.values(TASK_EXAMPLES).some((it) => it.source === source);
