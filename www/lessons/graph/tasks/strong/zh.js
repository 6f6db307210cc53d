/** @type {Record<string, string>} */
export default {
  'task.strong': '强连通分量',
  'say.strong.first.ready': '*强连通分量*中的顶点两两可达。Kosaraju 算法用两次搜索找出它们。',
  'say.strong.first.reverse': '把每条边*反向*。第一次搜索只记录顶点完成的顺序。',
  'say.strong.first.return': '{at} 在时刻 {time} *完成*，加入后序。',
  'say.strong.restore': '把边*恢复原向*。第二次搜索按刚才的后序从后往前选根。',
  'say.strong.root': '在没有编号的顶点中，{at} *完成得最晚*，于是第 {trees} 个强连通分量从它开始。',
  'say.strong.call': '{other} 通向没有编号的 {at}，于是把它归入*第 {trees} 个分量*。',
  'say.strong.seen': '{at} 通向 {other}，但它*已有编号*，跳过。',
  'say.strong.return.root': '{at} 处的调用返回，*第 {trees} 个强连通分量*已经完整。',
  'say.strong.end.unlike':
    '第二次搜索找到了 *{trees} 个强连通分量*。普通的搜索做不到：它只得到 {plain} 棵树。',
  'say.strong.end': '第二次搜索的每棵树就是一个分量：共 *{trees} 个强连通分量*。',
  'say.strong.end.one': '所有顶点两两可达，所以整张图是 *1 个强连通分量*。',
  'legend.passes': '数字：反图中的时间；#：分量',
  'example.tinyDG': '强连通分量（tinyDG）',
  'example.tinyDG.note': '出自 Sedgewick 和 Wayne 的《算法》。',
  'example.treesAreNotComponents': 'DFS 树就是连通分量吗？',
  'example.treesAreNotComponents.note':
    '有向图中不是：这里有 2 棵树、3 个强连通分量，且全图连成一片。',
};
