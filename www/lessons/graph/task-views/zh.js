/** @type {Record<string, string>} */
export default {
  'fix.directed': '把边当作有向边',
  'fix.example': '换一张合适的图',
  'chapter.reversed': '反图',
  'chapter.original': '原图',

  'say.any.root.first': '搜索开始：在 {at} 发起第一次*调用*。',
  'say.any.root': '{at} 仍未访问，于是从它*重新开始*搜索。',
  'say.any.call': '{at} 是 {other} 未访问的邻居，于是在 {at} 递归*调用*。',
  'say.any.seen': '{at} 通向 {other}，但它*已访问过*，跳过。',
  'say.any.return': '{at} 没有可尝试的边了，调用*返回*到 {other}。',
  'say.any.return.root': '{at} 处的调用*返回*，它到不了 {rest}。',
  'say.any.return.last': '{at} 处的调用*返回*，所有顶点都已访问。',

  'panel.table': '栈与表格',
  'table.earlier': '上面还有 {count} 个',
  'table.later': '下面还有 {count} 个',

  'count.nodes': '顶点',
  'count.edges': '已检查的边',
  'legend.finished': '已完成',
  'legend.cycle': '环',
  'describe.task': '{task}。已访问 {visited} 个顶点，共 {nodes} 个。',

  'column.node': '顶点',
  'column.adj': '邻接表',
  'column.rev': '反图邻接表',
  'column.visited': '已访问',
  'column.stack': '在栈中',
  'column.parent': '父结点',
  'column.discovery': '发现',
  'column.finish': '完成',
  'column.component': '分量',
  'cell.yes': '是',
  'list.preorder': '前序',
  'list.postorder': '后序',
  'list.components': '分量',
};
