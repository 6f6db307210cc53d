/** @type {(roots: string, zh: string, marks?: string) => string} */
const numberTrees = (roots, zh, marks = '') => `
procedure dfs(u) | 过程 dfs(u)
  component[u] ← count @call @root
  for each v in adj[u] | 对于 adj[u] 中的每个 v
    if v has no component then dfs(v) | 如果 v 还没有编号 则 dfs(v) @seen
  return | 返回 @return
count ← 0${marks}
for each ${roots} | 对于 ${zh}${marks} @end
  if u has no component then | 如果 u 还没有编号 则
    count ← count + 1 @root
    dfs(u) @root`;

/** @type {import('./index.js').TaskTemplates} */
export const pseudocode = {
  forest: `
procedure dfs(u) | 过程 dfs(u)
  mark u | 标记 u @call @root
  time ← time + 1; d[u] ← time @call @root
  for each v in adj[u] | 对于 adj[u] 中的每个 v
    if v is not marked then | 如果 v 未标记 则 @seen
      parent[v] ← u
      dfs(v)
  time ← time + 1; f[u] ← time @return
for each node u | 对于 每个顶点 u @end
  if u is not marked then dfs(u) | 如果 u 未标记 则 dfs(u) @root`,

  components: numberTrees('node u', '每个顶点 u'),

  cycle: `
procedure dfs(u) | 过程 dfs(u)
  mark u, and put it on the stack | 标记 u，u 入栈 @call @root
  for each v in adj[u] | 对于 adj[u] 中的每个 v
    if v is on the stack then stop: a cycle | 如果 v 在栈中 则 停止：有环 @cycle
    if v is not marked then dfs(v) | 如果 v 未标记 则 dfs(v) @seen
  take u off the stack | u 出栈 @return
for each node u | 对于 每个顶点 u
  if u is not marked then dfs(u) | 如果 u 未标记 则 dfs(u) @root
there is no cycle | 没有环 @end`,

  undirectedCycle: `
procedure dfs(u) | 过程 dfs(u)
  mark u | 标记 u @call @root
  for each edge from u to v | 对于 从 u 到 v 的每条边
    if we came by this edge then skip it | 如果 它是来时的那条边 则 跳过 @seen
    if v is marked then stop: a cycle | 如果 v 已标记 则 停止：有环 @cycle
    dfs(v)
  return | 返回 @return
for each node u | 对于 每个顶点 u
  if u is not marked then dfs(u) | 如果 u 未标记 则 dfs(u) @root
there is no cycle | 没有环 @end`,

  topological: `
procedure dfs(u) | 过程 dfs(u)
  mark u, and put it on the stack | 标记 u，u 入栈 @call @root
  for each v in adj[u] | 对于 adj[u] 中的每个 v
    if v is on the stack then stop: a cycle | 如果 v 在栈中 则 停止：有环 @cycle
    if v is not marked then dfs(v) | 如果 v 未标记 则 dfs(v) @seen
  take u off the stack | u 出栈 @return
  put u at the front of order | 把 u 放到 order 的最前面 @return
for each node u | 对于 每个顶点 u @end
  if u is not marked then dfs(u) | 如果 u 未标记 则 dfs(u) @root`,

  strongFirst: `
procedure dfs_reversed(u) | 过程 dfs_reversed(u)
  mark u | 标记 u @call @root
  for each v in rev[u] | 对于 rev[u] 中的每个 v
    if v is not marked then dfs_reversed(v) | 如果 v 未标记 则 dfs_reversed(v) @seen
  add u to postorder | 把 u 加入 postorder @return
rev ← adj, with every edge turned round | rev ← 把 adj 的每条边反向 @reverse
for each node u | 对于 每个顶点 u
  if u is not marked then dfs_reversed(u) | 如果 u 未标记 则 dfs_reversed(u) @root`,

  strongSecond: numberTrees(
    'u in postorder, last to first',
    'postorder 中的每个 u，从后往前',
    ' @restore',
  ),

  tree: `
procedure walk(node) | 过程 walk(node)
  if node is empty then return | 如果 node 为空 则 返回
  add node to preorder | 把 node 加入前序 @pre
  walk(node.left)
  add node to inorder | 把 node 加入中序 @in
  walk(node.right)
  add node to postorder | 把 node 加入后序 @post
walk(root) @end`,
};
