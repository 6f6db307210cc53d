// For writing examples: the books' graphs, and one counterexample for each common wrong belief, which
// opens on the step that refutes it. Each has a test that it makes its point.

/** @import { Settings } from './types.js' */

/** @type {(edges: string) => string} */
export const lines = (edges) => edges.replaceAll(', ', '\n');
/** @type {(edges: string) => string} */
export const arrows = (edges) => lines(edges.replace(/(\w) /g, '$1 -> '));

/** Places each node, by index, at a column and row. @type {(cells: string, across: number[], down: number[]) => string} */
export const grid = (cells, across, down) =>
  cells
    .split(' ')
    .map(([col, row], node) => `${node}:${across[Number(col)]},${down[Number(row)]}`)
    .join(' ');

/** @type {(task: string, source: string, more?: Settings) => Settings} */
export const example = (task, source, more) => ({ lesson: 'graph', task, source, ...more });

/** Sedgewick's lists are bags, which give back the last edge first. @type {(task: string, edges: string, directed: boolean) => Settings} */
export const sedgewick = (task, edges, directed) =>
  example(task, lines(`13, ${edges.split(',').length}, ${edges}`), {
    directed: String(directed),
    order: 'reversed',
  });
