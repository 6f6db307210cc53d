/** @type {import('./template.js').Templates} */
export function pseudocode({ maze, queue, idle }) {
  const [here, neighbours] = maze ? ['cell', 'route[cell]'] : ['node', 'graph[node]'];
  const [name, frontier, frontierZh, end, take, add] = queue
    ? ['bfs', 'queue', '队列', 'oldest', '队首出队', '入队']
    : ['search', 'stack', '栈', 'newest', '栈顶出栈', '入栈'];
  const tryMoves = `
moves ← ${idle ? 'idle, ' : ''}left, right | moves ← ${idle ? '不动、' : ''}左、右
if depth is odd then swap left and right | 如果 深度为奇数 则 交换左、右 ?alternate
for each move in moves | 对于 moves 中的每个 move
  next ← brick, one frame after move | next ← brick 执行 move 一帧后的状态
  if next crashes then skip it | 如果 next 碰撞 则 跳过 @reject-crash
  if next is marked then skip it | 如果 next 已标记 则 跳过 ?memo @reject-seen`;
  return {
    carve: `
procedure dfs(cell) | 过程 dfs(cell) @call
  mark cell, and move the pen to it | 标记 cell，把笔移到 cell @call
  shuffle its four neighbours | 随机打乱上、下、左、右四个邻格
  for each neighbour next | 对于 每个邻格 next
    if next is off the grid then skip it | 如果 next 越界 则 跳过 @reject-edge
    if next is marked then skip it | 如果 next 已标记 则 跳过 @reject-seen
    add each to the other's route | 把两格加入彼此的 route
    dfs(next)
    move the pen back to cell | 把笔退回 cell @return
dfs(top left) | dfs(左上角) @return-done`,

    loops: `
walls ← the inner walls still standing | walls ← 尚未打通的内墙
repeat loops times | 重复 loops 次
  take a random wall out of walls | 从 walls 中随机取出一面墙 @loop
  add its two cells to each other's route | 把墙两侧的格子加入彼此的 route @loop
  draw the opening | 画出通道`,

    dfs: `
procedure dfs_ans(${here}) | 过程 dfs_ans(${here}) @call @call-goal
  mark ${here} | 标记 ${here} @call
  if ${here} is the goal then | 如果 ${here} 是终点 则 @call-goal
    ans ← [${here}] #goal @call-goal
    return true | 返回 真
  for each next in ${neighbours} | 对于 ${neighbours} 中的每个 next
    if next is marked then skip it | 如果 next 已标记 则 跳过 @reject-seen
    if dfs_ans(next) then | 如果 dfs_ans(next) 则 @return-found
      add ${here} to ans | 把 ${here} 加入 ans @return-found
      return true | 返回 真
  return false | 返回 假 @return
dfs_ans(start) | dfs_ans(起点) @return-done`,

    frontier: `
procedure ${name}(start) | 过程 ${name}(起点)
  put start in the ${frontier} | 起点${add}
  mark start | 标记起点 ?early
  while the ${frontier} is not empty | 当 ${frontierZh}不为空
    ${here} ← take the ${end} from the ${frontier} | ${here} ← ${take} @take @take-goal @skip
    if ${here} is marked then skip it | 如果 ${here} 已标记 则 跳过 ?late @skip
    mark ${here} | 标记 ${here} ?late @take
    if ${here} is the goal then | 如果 ${here} 是终点 则 @take-goal
      ans ← ${here}, its parent, … start | ans ← 从 ${here} 沿 parent 回到起点 @take-goal
      return | 返回
    for each next in ${neighbours} | 对于 ${neighbours} 中的每个 next
      if next is marked then skip it | 如果 next 已标记 则 跳过 @reject-seen
      mark next | 标记 next ?early @add
      parent[next] ← ${here} @add
      put next in the ${frontier} | next ${add} @add`,

    path: `
put the red pen on start | 把红笔放在起点
for each ${here} in ans, last to first | 对于 ans 中的每个 ${here}，从后往前
  move the pen to ${here} | 把笔移到 ${here} @pen`,

    brickDfs: `
procedure dfs_ans(brick, depth) | 过程 dfs_ans(brick, depth) @call @call-goal
  mark brick | 标记 brick ?memo @call
  if brick scores then return true | 如果 brick 得分 则 返回 真 @call-goal${tryMoves.replaceAll('\n', '\n  ')}
    if dfs_ans(next, depth + 1) then | 如果 dfs_ans(next, depth + 1) 则 @return-found
      add move to ans, and return true | 把 move 加入 ans，返回 真 @return-found
  return false | 返回 假 @return
dfs_ans(start, 0) | dfs_ans(起点, 0) @return-done`,

    brickBfs: `
procedure bfs(start) | 过程 bfs(起点)
  put start in the queue | 起点入队
  mark start | 标记起点 ?memo
  while the queue is not empty | 当 队列不为空
    brick ← take the oldest from the queue | brick ← 队首出队 @take${tryMoves.replaceAll('\n', '\n    ')}
      if next scores then return its moves | 如果 next 得分 则 返回 到达它的动作 @add-goal
      mark next | 标记 next ?memo @add
      put next in the queue | next 入队 @add`,

    brickPath: `
for each move in ans, last to first | 对于 ans 中的每个 move，从后往前
  brick ← brick, one frame after move | brick ← brick 执行 move 一帧后的状态 @pen
  draw brick | 画出 brick @pen`,
  };
}
