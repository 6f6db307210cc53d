export const python = `
def dfs(u):
    component[u] = count @call @root
    for v in adj[u]:
        if not component[v]: dfs(v) @seen
    return @return
count = 0
for u in nodes: @end
    if not component[u]:
        count += 1 @root
        dfs(u) @root`;

export const pseudocode = `
procedure dfs(u) | 过程 dfs(u)
  component[u] ← count @call @root
  for each v in adj[u] | 对于 adj[u] 中的每个 v
    if v has no component then dfs(v) | 如果 v 还没有编号 则 dfs(v) @seen
  return | 返回 @return
count ← 0
for each node u | 对于 每个顶点 u @end
  if u has no component then | 如果 u 还没有编号 则
    count ← count + 1 @root
    dfs(u) @root`;

export const cpp = `
void dfs(int u) {
  component[u] = count; @call @root
  for (int v : adj[u])
    if (component[v] == 0) dfs(v); @seen
} @return
void run() {
  for (int u : nodes) @end
    if (component[u] == 0) { count++; dfs(u); } @root
}`;
