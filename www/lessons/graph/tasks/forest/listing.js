export const python = `
def dfs(u):
    global time
    visited[u] = True @call @root
    time += 1; d[u] = time  # discovered | 发现 @call @root
    for v in adj[u]:
        if not visited[v]: @seen
            parent[v] = u; dfs(v)
    time += 1; f[u] = time  # finished | 完成 @return
for u in nodes: @end
    if not visited[u]: dfs(u) @root`;

export const pseudocode = `
procedure dfs(u) | 过程 dfs(u)
  mark u | 标记 u @call @root
  time ← time + 1; d[u] ← time @call @root
  for each v in adj[u] | 对于 adj[u] 中的每个 v
    if v is not marked then | 如果 v 未标记 则 @seen
      parent[v] ← u
      dfs(v)
  time ← time + 1; f[u] ← time @return
for each node u | 对于 每个顶点 u @end
  if u is not marked then dfs(u) | 如果 u 未标记 则 dfs(u) @root`;

export const cpp = `
void dfs(int u) {
  visited[u] = true; @call @root
  d[u] = ++timer;  // discovered | 发现 @call @root
  for (int v : adj[u])
    if (!visited[v]) { parent[v] = u; dfs(v); } @seen
  f[u] = ++timer;  // finished | 完成 @return
}
void run() {
  for (int u : nodes) if (!visited[u]) dfs(u); @root @end
}`;
