export const python = `
def dfs(u):
    visited[u] = on_stack[u] = True @call @root
    for v in adj[u]:
        if on_stack[v]: raise Cycle() @cycle
        if not visited[v]: dfs(v) @seen
    on_stack[u] = False @return
    order.appendleft(u)  # at the front | 放到最前 @return
order = deque()
for u in nodes: @end
    if not visited[u]: dfs(u) @root`;

export const pseudocode = `
procedure dfs(u) | 过程 dfs(u)
  mark u, and put it on the stack | 标记 u，u 入栈 @call @root
  for each v in adj[u] | 对于 adj[u] 中的每个 v
    if v is on the stack then stop: a cycle | 如果 v 在栈中 则 停止：有环 @cycle
    if v is not marked then dfs(v) | 如果 v 未标记 则 dfs(v) @seen
  take u off the stack | u 出栈 @return
  put u at the front of order | 把 u 放到 order 的最前面 @return
for each node u | 对于 每个顶点 u @end
  if u is not marked then dfs(u) | 如果 u 未标记 则 dfs(u) @root`;

export const cpp = `
void dfs(int u) {
  visited[u] = on_stack[u] = true; @call @root
  for (int v : adj[u]) {
    if (on_stack[v]) throw Cycle(); @cycle
    if (!visited[v]) dfs(v); @seen
  }
  on_stack[u] = false; @return
  order.push_front(u);  // at the front | 放到最前 @return
}
void run() {
  for (int u : nodes) @end
    if (!visited[u]) dfs(u); @root
}`;
