/** @import { Template } from './index.js' */

/** @type {Template} */
export const python = ({ first }) => `
def dfs_ans(brick, depth): @call @call-goal
    visited.add(rounded(brick)) ?memo @call
    if scores(brick): return True @call-goal
    moves = [${first}LEFT, RIGHT]
    if depth % 2: moves = [${first}RIGHT, LEFT] ?alternate
    for move in moves:
        nxt = simulate(brick, move)
        if crashes(nxt): continue @reject-crash
        if rounded(nxt) in visited: continue ?memo @reject-seen
        if dfs_ans(nxt, depth + 1): @return-found
            ans.append(move) #grow @return-found
            return True
    return False #dead @return
dfs_ans(start, 0) @return-done`;

/** @type {Template} */
export const pseudocode = ({ idle }) => `
procedure dfs_ans(brick, depth) | 过程 dfs_ans(brick, depth) @call @call-goal
  mark brick | 标记 brick ?memo @call
  if brick scores then return true | 如果 brick 得分 则 返回 真 @call-goal
  moves ← ${idle ? 'idle, ' : ''}left, right | moves ← ${idle ? '不动、' : ''}左、右
  if depth is odd then swap left and right | 如果 深度为奇数 则 交换左、右 ?alternate
  for each move in moves | 对于 moves 中的每个 move
    next ← brick, one frame after move | next ← brick 执行 move 一帧后的状态
    if next crashes then skip it | 如果 next 碰撞 则 跳过 @reject-crash
    if next is marked then skip it | 如果 next 已标记 则 跳过 ?memo @reject-seen
    if dfs_ans(next, depth + 1) then | 如果 dfs_ans(next, depth + 1) 则 @return-found
      add move to ans, and return true | 把 move 加入 ans，返回 真 @return-found
  return false | 返回 假 @return
dfs_ans(start, 0) | dfs_ans(起点, 0) @return-done`;

/** @type {Template} */
export const cpp = ({ first }) => `
bool dfs_ans(Brick brick, int depth) { @call @call-goal
  visited.insert(rounded(brick)); ?memo @call
  if (scores(brick)) return true; @call-goal
  vector<Move> moves = {${first}LEFT, RIGHT};
  if (depth % 2 == 1) ?alternate
    moves = {${first}RIGHT, LEFT}; ?alternate
  for (Move move : moves) {
    Brick nxt = simulate(brick, move);
    if (crashes(nxt)) continue; @reject-crash
    if (visited.count(rounded(nxt))) continue; ?memo @reject-seen
    if (dfs_ans(nxt, depth + 1)) { @return-found
      ans.push_back(move); #grow @return-found
      return true;
    }
  }
  return false; #dead @return
}
void run() { dfs_ans(start, 0); } @return-done`;
