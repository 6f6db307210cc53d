// Chosen examples. Each has a test that it makes its point.

const GRAPH = { lesson: 'graph', directed: 'false', autoplay: '' };

/** @type {Record<string, import('../../element/types.js').Settings>} */
export const EXAMPLES = {
  tree: { ...GRAPH, source: 'A B\nA C\nB D\nB E\nC F\nC G', compare: 'bfs' },
  cycle: { ...GRAPH, source: 'A B\nB C\nC D\nD A\nC E' },
  edgeKinds: {
    ...GRAPH,
    directed: 'true',
    source: 'A -> B\nB -> C\nC -> A\nB -> D\nA -> D\nA -> E\nE -> D',
  },
  pieces: { ...GRAPH, source: 'A B\nA C\nB C\nC D\nE F\nF G', goal: 'G' },
};
