/** @import { Template } from './index.js' */

/** @type {Template} */
export const python = ({ first }) => `
def bfs(brick):
    queue = deque([(brick, [])])
    visited.add(rounded(brick)) ?memo
    while queue:
        brick, plan = queue.popleft() #oldest @take
        moves = [${first}LEFT, RIGHT]
        if len(plan) % 2: ?alternate
            moves = [${first}RIGHT, LEFT] ?alternate
        for move in moves:
            nxt = simulate(brick, move)
            if crashes(nxt): continue @reject-crash
            if rounded(nxt) in visited: continue ?memo @reject-seen
            if scores(nxt): return plan + [move] @add-goal
            visited.add(rounded(nxt)) ?memo @add
            queue.append((nxt, plan + [move])) @add
    return []
ans = bfs(start)[::-1] #reverse`;

/** @type {Template} */
export const pseudocode = ({ idle }) => `
procedure bfs(start) | 过程 bfs(起点)
  put start in the queue | 起点入队
  mark start | 标记起点 ?memo
  while the queue is not empty | 当 队列不为空
    brick ← take the oldest from the queue | brick ← 队首出队 @take
    moves ← ${idle ? 'idle, ' : ''}left, right | moves ← ${idle ? '不动、' : ''}左、右
    if depth is odd then swap left and right | 如果 深度为奇数 则 交换左、右 ?alternate
    for each move in moves | 对于 moves 中的每个 move
      next ← brick, one frame after move | next ← brick 执行 move 一帧后的状态
      if next crashes then skip it | 如果 next 碰撞 则 跳过 @reject-crash
      if next is marked then skip it | 如果 next 已标记 则 跳过 ?memo @reject-seen
      if next scores then return its moves | 如果 next 得分 则 返回 到达它的动作 @add-goal
      mark next | 标记 next ?memo @add
      put next in the queue | next 入队 @add`;

/** @type {Template} */
export const cpp = ({ first }) => `
record Plan(Brick brick, List<Move> plan) {} ?java
vector<Move> bfs(Brick start) {
  queue<pair<Brick, vector<Move>>> todo; ?cpp
  todo.push({start, {}}); ?cpp
  Deque<Plan> todo = new ArrayDeque<>(); ?java
  todo.add(new Plan(start, List.of())); ?java
  const todo = [[start, []]]; ?javascript
  visited.insert(rounded(start)); ?memo
  while (!todo.empty()) {
    auto [brick, plan] = todo.front(); ?!java @take
    todo.pop(); ?cpp @take
    Brick brick = todo.peek().brick; ?java @take
    List<Move> plan = todo.remove().plan; ?java @take
    vector<Move> moves = {${first}LEFT, RIGHT};
    if (plan.size() % 2 == 1) ?alternate
      moves = {${first}RIGHT, LEFT}; ?alternate
    for (Move move : moves) {
      Brick nxt = simulate(brick, move);
      if (crashes(nxt)) continue; @reject-crash
      if (visited.count(rounded(nxt))) continue; ?memo @reject-seen
      auto longer = vector(plan);
      longer.push_back(move);
      if (scores(nxt)) return longer; @add-goal
      visited.insert(rounded(nxt)); ?memo @add
      todo.push({nxt, longer}); ?cpp @add
      todo.add(new Plan(nxt, longer)); ?java @add
      todo.push([nxt, longer]); ?javascript @add
    }
  }
  return {};
}
void run() {
  ans = bfs(start);
  reverse(ans.begin(), ans.end());
}`;
