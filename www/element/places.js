// Places in a lesson: a node's name, the node beside it, the step where the search begins.

/** @import { Outline } from './types.js' */

/** @type {Record<string, [number, number]>} The change in row and in column. */
export const DELTAS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
/** @type {Record<string, string>} */
export const ARROWS = { U: '↑', D: '↓', L: '←', R: '→', N: '·' };

/** @type {(outline: Outline, cell: number) => number[]} */
export const positionOf = ({ cols }, cell) => [Math.floor(cell / cols), cell % cols];

/** @type {(outline: Outline, node: number | null | undefined) => string} As a sentence says it. */
export function labelOf(outline, node) {
  if (typeof node !== 'number') return '';
  return outline.cols ? `(${positionOf(outline, node).join(', ')})` : outline.names[node];
}

/** @type {(outline: Outline, node: number) => string} As `start` and `goal` take it. */
export const endText = (outline, node) =>
  outline.cols ? positionOf(outline, node).join(' ') : outline.names[node];

/**
 * The cell in a direction, or in a graph the node before or after.
 * @type {(outline: Outline, node: number, way: string) => number | undefined}
 */
export function beside(outline, node, way) {
  const { rows, cols, names } = outline;
  const [down, across] = DELTAS[way];
  if (!cols) return (node + down + across + names.length) % names.length;
  const [row, col] = positionOf(outline, node);
  const isInside = row + down >= 0 && row + down < rows && col + across >= 0 && col + across < cols;
  return isInside ? node + down * cols + across : undefined;
}

/** @type {(outline: Outline | undefined) => number} The step at which carving, if shown, is over. */
export function endOfCarving(outline) {
  const [name, last = 0] = outline?.chapters[0] ?? [];
  return name === 'carve' ? last : 0;
}
