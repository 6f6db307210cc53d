// With `blocks` the islands are on a grid of blocks, and otherwise in a maze with thin walls.

export const python = `
def dfs(r, c):
    island[r][c] = count @call @root
    for dr, dc in DIRECTIONS: ?blocks
        nr, nc = r + dr, c + dc ?blocks
        if not is_land(nr, nc): continue ?blocks
    for nr, nc in route[r][c]: ?!blocks
        if not island[nr][nc]: dfs(nr, nc)
    return @return
count = 0
for r, c in product(range(rows), range(cols)): @end
    if is_land(r, c) and not island[r][c]:
        count += 1 @root
        dfs(r, c) @root`;

export const pseudocode = `
procedure dfs(cell) | 过程 dfs(cell)
  island[cell] ← count @call @root
  for each next of land beside cell | 对于 与 cell 相邻的每块陆地 next ?blocks
  for each next in route[cell] | 对于 route[cell] 中的每个 next ?!blocks
    if next has no number then dfs(next) | 如果 next 还没有编号 则 dfs(next)
  return | 返回 @return
count ← 0
for each cell, row by row | 对于 每个格子 cell，逐行扫描 @end
  if cell is land with no number then | 如果 cell 是还没有编号的陆地 则
    count ← count + 1 @root
    dfs(cell) @root`;

export const cpp = `
void dfs(int r, int c) {
  island[r][c] = count; @call @root
  for (auto [dr, dc] : DIRECTIONS) { ?blocks
    int nr = r + dr, nc = c + dc; ?blocks
    if (!is_land(nr, nc)) continue; ?blocks
  for (auto [nr, nc] : route[r][c]) { ?!blocks
    if (island[nr][nc] == 0) dfs(nr, nc);
  }
} @return
void run() {
  for (int r = 0; r < rows; r++) @end
    for (int c = 0; c < cols; c++)
      if (is_land(r, c) && island[r][c] == 0) {
        count++; dfs(r, c); @root
      }
}`;
