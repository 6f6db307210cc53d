// The words of the graph lesson. Model-written.

/** @type {Record<string, string>} */
export default {
  'example.tree': '二叉树：DFS 与 BFS',
  'example.tree.note': '一个沿分支深入，一个逐层展开。',
  'example.cycle': '有环的图',
  'example.cycle.note': 'D 又连回 A，全靠访问标记才不会一直绕圈。',
  'example.edgeKinds': '四种边',
  'example.edgeKinds.note': '有向图中的树边、后向边、前向边和横叉边。',
  'example.pieces': '有两个连通分量的图',
  'example.pieces.note': '搜索访问了所有可达的顶点，却到不了 G。',
};
