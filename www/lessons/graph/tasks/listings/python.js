/** @type {import('./index.js').TaskTemplates} */
export const python = {
  forest: `
def dfs(u):
    global time
    visited[u] = True @call @root
    time += 1; d[u] = time  # discovered | 发现 @call @root
    for v in adj[u]:
        if not visited[v]: @seen
            parent[v] = u; dfs(v)
    time += 1; f[u] = time  # finished | 完成 @return
for u in nodes: @end
    if not visited[u]: dfs(u) @root`,

  components: `
def dfs(u):
    component[u] = count @call @root
    for v in adj[u]:
        if not component[v]: dfs(v) @seen
    return @return
count = 0
for u in nodes: @end
    if not component[u]:
        count += 1 @root
        dfs(u) @root`,

  cycle: `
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
    return False @end`,

  undirectedCycle: `
def dfs(u, parent):
    visited[u] = True @call @root
    for v in adj[u]:
        if v == parent: parent = None  # once | 只跳过一次 @seen
        elif visited[v]: return True  # a cycle | 有环 @cycle
        elif dfs(v, u): return True
    return False @return
def has_cycle():
    for u in nodes:
        if not visited[u] and dfs(u, None): @root
            return True
    return False @end`,

  topological: `
def dfs(u):
    visited[u] = on_stack[u] = True @call @root
    for v in adj[u]:
        if on_stack[v]: raise Cycle() @cycle
        if not visited[v]: dfs(v) @seen
    on_stack[u] = False @return
    order.appendleft(u)  # at the front | 放到最前 @return
order = deque()
for u in nodes: @end
    if not visited[u]: dfs(u) @root`,

  strongFirst: `
def dfs_reversed(u):
    visited[u] = True @call @root
    for v in rev[u]:
        if not visited[v]: dfs_reversed(v) @seen
    postorder.append(u) @return

rev = reverse(adj) @reverse
for u in nodes:
    if not visited[u]: dfs_reversed(u) @root`,

  strongSecond: `
def dfs(u):
    component[u] = count @call @root
    for v in adj[u]:
        if not component[v]: dfs(v) @seen
    return @return
count = 0 @restore
for u in reversed(postorder): @restore @end
    if not component[u]:
        count += 1 @root
        dfs(u) @root`,

  tree: `
def walk(node):
    if node is None: return
    preorder.append(node.val) @pre
    walk(node.left)
    inorder.append(node.val) @in
    walk(node.right)
    postorder.append(node.val) @post

walk(root) @end`,
};
