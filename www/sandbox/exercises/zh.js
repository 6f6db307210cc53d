const MAZE =
  'maze 是列表的列表，1 表示墙，四周不一定有围墙。start 和 goal 都是 (行, 列)，两者可能相同。可以向上、下、左、右移动。';
const GRAPH = 'graph 是一个字典，给出每个顶点（名字或数字）的后继。';

/** @type {Record<string, string>} */
export default {
  'title.maze-path': '寻找路径',
  'title.shortest-path': '寻找最短路径',
  'title.islands': '岛屿数量',
  'title.has-cycle': '判断是否有环',
  'title.topological': '拓扑排序',
  'title.permutations': '全排列',
  'title.queens': 'N 皇后的解数',

  'task.maze-path': `编写 find_path(maze, start, goal)，返回从起点到终点的各个格子，不得重复；没有路径则返回 None。${MAZE}`,
  'task.shortest-path': `编写 find_path(maze, start, goal)，返回从起点到终点的一条最短路径上的各个格子；没有路径则返回 None。${MAZE}`,
  'task.islands':
    '编写 count_islands(grid)，返回岛屿的数量。grid 是列表的列表，1 表示陆地，上下左右相邻的陆地连成一片。',
  'task.has-cycle': `编写 has_cycle(graph)：有向图有环则返回 True，否则返回 False。${GRAPH}`,
  'task.topological': `编写 topological_order(graph)，返回全部顶点，每个顶点都排在它的后继之前。${GRAPH}图中没有环。`,
  'task.permutations':
    '编写 permutations(items)，返回由这些元素的所有排列组成的列表，先后不限。各元素互不相同。',
  'task.queens':
    '编写 count_queens(n)，返回在 n × n 的棋盘上放 n 个皇后的方法数，要求任意两个都不同行、不同列、不同斜线。n 为 1 到 6。',

  'bug.no-visited': '停不下来的搜索',
  'bug.gave-up': '漏掉路径的搜索',
  'bug.dead-ends-kept': '会跳格的路径',
  'bug.off-grid': '岛屿数少了',
  'bug.seen-is-not-cycle': '并不存在的环',
  'bug.same-list': '消失的答案',

  allPassed: '{total} 个测试全部通过。',
  somePassed: '{total} 个测试中通过了 {passed} 个。',
  untried: '{total} 个测试中通过了 {passed} 个，最后 {untried} 个没有运行。',
  earlier: '先调用',
  call: '调用',
  expected: '应得',
  example: '一个正确答案',
  got: '实得',

  'name.no-visited': '没有访问标记',
  'name.off-grid': '越界',
  'name.dead-ends-kept': '保留了死路',
  'name.gave-up': '过早放弃',
  'name.not-shortest': '不是最短',
  'name.stale-state': '残留了上次调用的状态',
  'name.same-list': '反复保存同一个列表',
  'name.seen-is-not-cycle': '把访问过当成有环',
  'name.one-root': '只从一个顶点出发',
  'name.wrong-answer': '答案错误',

  'mistake.no-visited':
    '程序没完没了地回到同一个位置。请在到达每个位置时做标记，并跳过已标记的位置。',
  'mistake.off-grid':
    '程序越过了网格的边界。请先检查四条边界：在 Python 中，下标 -1 不会报错，而是指向另一端。',
  'mistake.dead-ends-kept': '路径中还留着搜索已经放弃的分支。请只保留通向终点的格子。',
  'mistake.gave-up': '程序说没有路径，其实有。请试完每个方向再放弃，找到路径后要把它逐层返回。',
  'mistake.not-shortest': '这条路径可行，但还有更短的。广度优先搜索总是沿最短的路到达每个格子。',
  'mistake.stale-state':
    '这个用例单独运行能通过，在另一次调用之后却失败了。有数据在调用结束后留了下来，例如全局变量或默认参数。',
  'mistake.same-list': '所有答案都是同一个列表，保存之后它还在变化。请保存副本，例如 path[:]。',
  'mistake.seen-is-not-cycle': '程序把再次遇到某个顶点当成了有环。只有遇到仍在栈中的顶点才构成环。',
  'mistake.one-root':
    '第一个顶点能到达的部分是对的，其余部分被漏掉了。请从每个尚未访问的顶点重新出发。',

  'fault.syntax': 'Python 读不懂第 {place} 行，所以没有运行任何测试。',
  'fault.missing': '测试要调用名为 {place} 的函数，而程序没有定义它。',
  'fault.raises': '第 {place} 行引发了 {error}。',
  'fault.cannot-call': '调用它时引发了 {error}。请对照题目检查它的参数。',
  'fault.cannot-import': '从 {place} 导入失败。这里只能使用 Python 的标准库。',
  'fault.endless': '程序运行的行数远远超过这个用例所需，已被停止。',
  'fault.differs': '数目不对。',
  'fault.not-number': '应当返回一个数。',
  'fault.not-bool': '应当返回 True 或 False。',
  'fault.not-path': '应当返回由 (行, 列) 组成的列表，或者 None。',
  'fault.not-nodes': '应当返回由图的顶点组成的列表。',
  'fault.not-lists': '应当返回列表的列表。',
  'fault.says-no-path': '这里有路径，程序却没有返回。',
  'fault.has-no-path': '这里没有路径，应当返回 None。',
  'fault.outside': '路径中的 {place} 在网格之外。',
  'fault.in-wall': '路径中的 {place} 是墙。',
  'fault.backwards': '路径是从终点到起点的，方向反了。',
  'fault.not-from-start': '路径应当从起点 {place} 开始。',
  'fault.not-to-goal': '路径应当在终点 {place} 结束。',
  'fault.jumps': '路径跳到了 {place}，它与前一个格子不相邻。',
  'fault.longer': '这条路径可行，但还有更短的。',
  'fault.twice': '答案中 {place} 出现了两次。',
  'fault.leaves-out': '答案漏掉了 {place}。',
  'fault.sees-cycle': '这张图没有环。',
  'fault.misses-cycle': '这张图有环。',
  'fault.out-of-order': '在这个顺序中，边 {place} 的方向是反的。',
  'fault.one-list': '所有答案都是同一个列表。',
  'fault.not-permutation': '{place} 不是这些元素的排列。',
  'fault.Stopped': '测试已停止。',
  'fault.Timeout': '程序有一行迟迟没有执行完，测试已停止。',
  'fault.MemoryError': '程序耗尽了内存，测试已停止。',
  'fault.Crashed': 'Python 在测试过程中自行停止了，递归过深时可能如此。',
};
