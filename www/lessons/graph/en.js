// The words of the graph lesson.

/** @type {Record<string, string>} */
export default {
  'example.tree': 'A binary tree: DFS and BFS',
  'example.tree.note': 'One goes branch by branch, the other level by level.',
  'example.cycle': 'A graph with a cycle',
  'example.cycle.note': 'D leads back to A. Only the visited mark stops the loop.',
  'example.edgeKinds': 'The four kinds of edge',
  'example.edgeKinds.note': 'Tree, back, forward and cross edges in a directed graph.',
  'example.pieces': 'A graph in two pieces',
  'example.pieces.note': 'The search visits all that it can reach, and never finds G.',
};
