// `traverse` and `solve`, small and large, beside plain JavaScript on typed arrays. Ours check their
// input, and the plain ones trust it.

import assert from 'node:assert/strict';
import { loadLibrary, medians, ms, time } from '../measure.mjs';

/** Each node has three edges, to nodes that a fixed seed picks. @param {number} nodes */
function randomGraph(nodes) {
  let seed = 1;
  const anyNode = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % nodes;
  };
  return {
    names: Array.from({ length: nodes }, (_, node) => String(node)),
    offsets: Uint32Array.from({ length: nodes + 1 }, (_, node) => 3 * node),
    targets: Uint32Array.from({ length: 3 * nodes }, anyNode),
    directed: true,
  };
}

/** @param {ReturnType<typeof randomGraph>} graph */
function plainDfs({ names: { length }, offsets, targets }) {
  const [stack, edges, visited, finished] = [1, 2, 3, 4].map(() => new Uint32Array(length));
  const isMarked = new Uint8Array(length);
  let [top, visits, returns] = [0, 1, 0];
  isMarked[0] = 1;
  while (top >= 0) {
    if (edges[top] === offsets[stack[top] + 1]) {
      finished[returns++] = stack[top--];
      continue;
    }
    const next = targets[edges[top]++];
    if (isMarked[next]) continue;
    isMarked[next] = 1;
    visited[visits++] = stack[++top] = next;
    edges[top] = offsets[next];
  }
  return { visited: visited.slice(0, visits), finished: finished.slice(0, returns) };
}

/** @param {{ route: Int32Array }} maze */
function plainBfs({ route }) {
  const goal = route.length / 4 - 1;
  const [parent, queue] = [new Int32Array(goal + 1).fill(-1), new Uint32Array(goal + 1)];
  let [front, back] = [0, 1];
  parent[0] = 0;
  for (let cell = queue[front++]; cell !== goal; cell = queue[front++]) {
    for (let slot = 4 * cell; slot < 4 * cell + 4 && route[slot] >= 0; slot++) {
      if (parent[route[slot]] >= 0) continue;
      parent[route[slot]] = cell;
      queue[back++] = route[slot];
    }
  }
  const path = [goal];
  for (let cell = goal; cell; cell = parent[cell]) path.push(parent[cell]);
  return { path: Uint32Array.from(path.reverse()), visited: queue.slice(0, front) };
}

/** @type {<World>(work: string, calls: number, world: World, ours: (world: World) => any, plain: (world: World) => object) => import('../measure.mjs').Row} */
function row(work, calls, world, ours, plain) {
  for (const [name, list] of Object.entries(plain(world)))
    assert.deepEqual(ours(world)[name], list);
  /** @param {typeof plain} job */
  const repeated = (job) => () =>
    time(() => {
      for (let call = 0; call < calls; call++) job(world);
    }) / calls;
  const [wasm, script] = medians([ours, plain].map(repeated));
  const ratio = (wasm / script).toFixed(2);
  return { work, measured: `${ms(wasm)}, ${ratio} × the ${ms(script)} of plain JavaScript` };
}

export default async function searchingRows() {
  const { generate, solve, traverse } = await loadLibrary();
  const maze = (/** @type {number} */ side) => generate({ rows: side, cols: side, seed: 1 });
  const bfs = (/** @type {ReturnType<typeof maze>} */ world) => solve(world, { algorithm: 'bfs' });
  return [
    row('`traverse`, 20 nodes and 60 edges', 5000, randomGraph(20), traverse, plainDfs),
    row('`traverse`, 300,000 nodes and 900,000 edges', 1, randomGraph(3e5), traverse, plainDfs),
    row('`solve` by BFS, 20 × 20', 2000, maze(20), bfs, plainBfs),
    row('`solve` by BFS, 1000 × 1000', 1, maze(1000), bfs, plainBfs),
  ];
}
