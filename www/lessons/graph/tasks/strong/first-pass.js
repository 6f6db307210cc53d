// The listing of the search of the reversed graph.

export const python = `
def dfs_reversed(u):
    visited[u] = True @call @root
    for v in rev[u]:
        if not visited[v]: dfs_reversed(v) @seen
    postorder.append(u) @return

rev = reverse(adj) @reverse
for u in nodes:
    if not visited[u]: dfs_reversed(u) @root`;

export const pseudocode = `
procedure dfs_reversed(u) | 过程 dfs_reversed(u)
  mark u | 标记 u @call @root
  for each v in rev[u] | 对于 rev[u] 中的每个 v
    if v is not marked then dfs_reversed(v) | 如果 v 未标记 则 dfs_reversed(v) @seen
  add u to postorder | 把 u 加入 postorder @return
rev ← adj, with every edge turned round | rev ← 把 adj 的每条边反向 @reverse
for each node u | 对于 每个顶点 u
  if u is not marked then dfs_reversed(u) | 如果 u 未标记 则 dfs_reversed(u) @root`;

export const cpp = `
void dfs_reversed(int u) {
  visited[u] = true; @call @root
  for (int v : rev[u])
    if (!visited[v]) dfs_reversed(v); @seen
  postorder.push_back(u); @return
}
void first_pass() {
  rev = reverse(adj); @reverse
  for (int u : nodes)
    if (!visited[u]) dfs_reversed(u); @root
}`;
