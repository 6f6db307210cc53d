// The public functions. Rust checks every argument; api.d.ts describes them.

import { wholeCore } from './wasm.js';

/** @type {typeof import('./api.js').generate} */
export const generate = (options = {}) => wholeCore().generate(options);

/** @type {typeof import('./api.js').solve} */
export const solve = (maze, options = {}) => wholeCore().solve(maze, options);

/** @type {typeof import('./api.js').parseMaze} */
export const parseMaze = (source, options = {}) => wholeCore().parseMaze(source, options);

/** @type {typeof import('./api.js').parseGraph} */
export const parseGraph = (source, options = {}) => wholeCore().parseGraph(source, options);

/** @type {typeof import('./api.js').traverse} */
export const traverse = (graph, options = {}) => wholeCore().traverse(graph, options);

/** In the order of `EdgeKind` in Rust, which gives each as a byte. */
const EDGE_KINDS = ['tree', 'back', 'forward', 'cross', 'reverse'];

/** @type {typeof import('./api.js').analyze} */
export function analyze(/** @type {object} */ world, options = {}) {
  const analysis = wholeCore().analyze(world, options);
  const bytes = analysis.edgeKinds;
  if (bytes) {
    // A plain loop is several times as fast as Array.from.
    const names = new Array(bytes.length);
    for (let edge = 0; edge < bytes.length; edge++) names[edge] = EDGE_KINDS[bytes[edge]];
    analysis.edgeKinds = names;
  }
  return analysis;
}

/** @type {typeof import('./api.js').checkVisits} */
export const checkVisits = (world, visits, options = {}) =>
  wholeCore().checkVisits(world, visits, options);

/** @type {typeof import('./api.js').backtrack} */
export const backtrack = (options) => wholeCore().backtrack(options);

/** @type {typeof import('./api.js').planBrick} */
export const planBrick = (options) => wholeCore().planBrick(options);

/** @type {typeof import('./api.js').playBrick} */
export const playBrick = (options) => wholeCore().playBrick(options);
