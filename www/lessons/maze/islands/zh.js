/** @type {Record<string, string>} */
export default {
  'islands.task': '数岛屿',
  'islands.ready': '逐行扫描网格。遇到没有编号的陆地，就从它开始*填充*整座岛屿。',
  'islands.root': '扫描到 {at}，这块陆地还没有编号，于是*第 {islands} 座岛屿*从它开始。',
  'islands.call': '{at} 是与 {other} 相邻的陆地，于是递归*调用*，把它编为 {islands} 号。',
  'islands.return': '{at} 旁边没有新的陆地了，调用*返回*到 {other}。',
  'islands.return.root': '{at} 处的调用返回，*第 {islands} 座岛屿*已填满。继续扫描。',
  'islands.end': '扫描结束，共有 *{islands} 座岛屿*。',
  'islands.end.one': '扫描结束，共有 *1 座岛屿*。',
  'count.islands': '岛屿',
  'legend.island': '颜色和数字：岛屿',
  'legend.land': '陆地',
  'describe.islands': '{rows} 行 {cols} 列的网格。已找到 {islands} 座岛屿。',
  'example.islands': '数岛屿',
  'example.islands.note': '洪水填充给每座岛屿一种颜色和一个编号。1 是陆地。',
};
