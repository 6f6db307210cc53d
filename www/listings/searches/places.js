// How a search's listing spells where it is: a cell of a maze, or a node of a graph.

/** @typedef {(spelling: typeof CELLS & { maze: boolean, queue: boolean }) => string} Template */

export const CELLS = {
  here: 'r, c',
  next: 'nr, nc',
  atHere: '[r][c]',
  atNext: '[nr][nc]',
  neighbours: 'route[r][c]',
  /** Pseudocode. */
  noun: 'cell',
  beside: 'route[cell]',
  /** Python. */
  tuple: '(r, c)',
  nextTuple: '(nr, nc)',
  starred: '*start',
  /** C++, after `using namespace std;` and `using Cell = pair<int, int>;`. */
  type: 'Cell',
  parameters: 'int r, int c',
  value: 'Cell(r, c)',
  nextValue: 'Cell(nr, nc)',
  assignHere: 'tie(r, c)',
  declareHere: 'auto [r, c]',
  declareNext: 'auto [nr, nc]',
  start: 'start.first, start.second',
};

/** @type {typeof CELLS} */
export const NODES = {
  here: 'node',
  next: 'nxt',
  atHere: '[node]',
  atNext: '[nxt]',
  neighbours: 'graph[node]',
  noun: 'node',
  beside: 'graph[node]',
  tuple: 'node',
  nextTuple: 'nxt',
  starred: 'start',
  type: 'int',
  parameters: 'int node',
  value: 'node',
  nextValue: 'nxt',
  assignHere: 'node',
  declareHere: 'int node',
  declareNext: 'int nxt',
  start: 'start',
};
