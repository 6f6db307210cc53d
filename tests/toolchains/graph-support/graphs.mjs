// Seeded graphs, and the ways to look at one, for the tests of the whole-graph tasks.

import { parseGraph } from '../../../dist/index.mjs';

/** Whole numbers below a bound, the same on every run (the Park–Miller generator). */
export function randomBelow(seed) {
  let state = seed * 7919 + 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Sparse or dense, with self-loops and repeated edges; every third directed one has no cycle. */
export function seededGraph(seed, directed) {
  const below = randomBelow(seed);
  const count = 1 + below(14);
  const names = Array.from({ length: count }, (_, node) => `n${(node * 7) % 17}`);
  const lists = names.map(() => []);
  const height = names.map((_, node) => below(100) * count + node);
  for (let edges = below(2 * count); edges > 0; edges--) {
    const [from, to] = [below(count), below(count)];
    if (directed && seed % 3 === 0 && height[from] <= height[to]) continue;
    lists[from].push(to);
    if (!directed && from !== to) lists[to].push(from);
  }
  return graphOf(lists, directed, names);
}

export function graphOf(lists, directed, names = lists.map((_, node) => `${node}`)) {
  const offsets = [0];
  for (const list of lists) offsets.push(offsets.at(-1) + list.length);
  return { names, offsets, targets: lists.flat(), directed };
}

export const listsOf = ({ names, offsets, targets }) =>
  names.map((_, node) => [...targets.slice(offsets[node], offsets[node + 1])]);

export const bookGraph = ({ source, directed }) => parseGraph(source, { directed });

export const spell = (graph, nodes) => [...nodes].map((node) => graph.names[node]).join(' ');

/** The members of each component, by number. */
export function groups({ count, component }) {
  const members = Array.from({ length: count }, () => []);
  component.forEach((number, node) => {
    members[number]?.push(node);
  });
  return members;
}
