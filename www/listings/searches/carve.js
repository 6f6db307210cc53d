// The classroom program's carving.

export const python = `
def dfs(r, c): @call
    visited[r][c] = True @call
    pen_to(r, c) @call
    near = [(r-1,c), (r+1,c), (r,c-1), (r,c+1)]
    random.shuffle(near)
    for nr, nc in near:
        if not on_grid(nr, nc): continue @reject-edge
        if visited[nr][nc]: continue #seen @reject-seen
        route[r][c].append((nr, nc))
        route[nr][nc].append((r, c))
        dfs(nr, nc)
        pen_to(r, c) #back @return
dfs(0, 0) ?alone @return-done`;

export const pseudocode = `
procedure dfs(cell) | 过程 dfs(cell) @call
  mark cell, and move the pen to it | 标记 cell，把笔移到 cell @call
  shuffle its four neighbours | 随机打乱上、下、左、右四个邻格
  for each neighbour next | 对于 每个邻格 next
    if next is off the grid then skip it | 如果 next 越界 则 跳过 @reject-edge
    if next is marked then skip it | 如果 next 已标记 则 跳过 @reject-seen
    add each to the other's route | 把两格加入彼此的 route
    dfs(next)
    move the pen back to cell | 把笔退回 cell @return
dfs(top left) | dfs(左上角) @return-done`;

export const cpp = `
void dfs(int r, int c) { @call
  visited[r][c] = true; @call
  pen_to(r, c); @call
  Cell dirs[] = {{r-1,c},{r+1,c},{r,c-1},{r,c+1}}; ?cpp
  Cell[] dirs = { ?java
    new Cell(r - 1, c), new Cell(r + 1, c), ?java
    new Cell(r, c - 1), new Cell(r, c + 1)}; ?java
  const dirs = [[r-1,c],[r+1,c],[r,c-1],[r,c+1]]; ?javascript
  shuffle(dirs);
  for (auto [nr, nc] : dirs) {
    if (!on_grid(nr, nc)) continue; @reject-edge
    if (visited[nr][nc]) continue; #seen @reject-seen
    route[r][c].push_back(Cell(nr, nc));
    route[nr][nc].push_back(Cell(r, c));
    dfs(nr, nc);
    pen_to(r, c); #back @return
  }
}
void run() { dfs(0, 0); } @return-done`;
