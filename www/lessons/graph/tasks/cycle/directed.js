// The listing for a directed graph.

export const python = `
def dfs(u):
    visited[u] = on_stack[u] = True @call @root
    for v in adj[u]:
        if on_stack[v]: return True  # a cycle | 有环 @cycle
        if visited[v]: continue @seen
        if dfs(v): return True
    on_stack[u] = False @return
    return False @return
def has_cycle():
    for u in nodes:
        if not visited[u] and dfs(u): return True @root
    return False @end`;

export const pseudocode = `
procedure dfs(u) | 过程 dfs(u)
  mark u, and put it on the stack | 标记 u，u 入栈 @call @root
  for each v in adj[u] | 对于 adj[u] 中的每个 v
    if v is on the stack then stop: a cycle | 如果 v 在栈中 则 停止：有环 @cycle
    if v is not marked then dfs(v) | 如果 v 未标记 则 dfs(v) @seen
  take u off the stack | u 出栈 @return
for each node u | 对于 每个顶点 u
  if u is not marked then dfs(u) | 如果 u 未标记 则 dfs(u) @root
there is no cycle | 没有环 @end`;

export const cpp = `
bool dfs(int u) {
  visited[u] = on_stack[u] = true; @call @root
  for (int v : adj[u]) {
    if (on_stack[v]) return true;  // a cycle | 有环 @cycle
    if (!visited[v] && dfs(v)) return true; @seen
  }
  on_stack[u] = false; @return
  return false; @return
}
bool has_cycle() {
  for (int u : nodes)
    if (!visited[u] && dfs(u)) return true; @root
  return false; @end
}`;
