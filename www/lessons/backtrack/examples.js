// Chosen examples. Each has a test that it makes its point.

export const SMALL_MAZE = { rows: '3', cols: '3', seed: '1', loops: '2' };
const QUEENS = { lesson: 'backtrack' };

/** @type {Record<string, import('../../element/types.js').Settings>} */
export const EXAMPLES = {
  returnIsNotUndo: { ...QUEENS, step: '12' },
  forgetUndo: { ...QUEENS, undo: 'false', autoplay: '' },
  noPruning: { ...QUEENS, prune: 'false', speed: '2', autoplay: '' },
  oneOrAll: { ...QUEENS, puzzle: 'paths', ...SMALL_MAZE, beside: 'true', autoplay: '' },
  targetSum: { ...QUEENS, puzzle: 'subsets', items: '4 3 2 1', target: '5', autoplay: '' },
  eightQueens: { ...QUEENS, size: '8', speed: '4', autoplay: '' },
};
