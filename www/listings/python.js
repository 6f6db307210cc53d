import { spelling } from './template.js';

/** @type {import('./template.js').Templates} */
export function python(flags) {
  const { here, next, atHere, atNext, neighbours, search, evenMoves, oddMoves } = spelling(flags);
  const [cell, nextCell, start] = flags.maze
    ? ['(r, c)', '(nr, nc)', '*start']
    : [here, next, 'start'];
  const [frontier, create, take] = flags.queue
    ? ['queue', `deque([${cell}])`, 'popleft() #oldest']
    : ['stack', `[${cell}]`, 'pop() #newest'];
  return {
    carve: `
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
dfs(0, 0) ?alone @return-done`,

    loops: `
def open_loops():
    walls = list(standing_walls())
    for _ in range(loops):
        i = random.randrange(len(walls)) @loop
        r, c, nr, nc = walls[i] @loop
        walls[i] = walls[-1] #gap
        walls.pop()
        route[r][c].append((nr, nc)) @loop
        route[nr][nc].append((r, c)) @loop
        jump_to(r, c)
        pen_to(nr, nc)

def standing_walls():
    for r in range(rows):
        for c in range(cols):
            for n in (r+1, c), (r, c+1):
                if n in route[r][c]: continue
                if on_grid(*n): yield (r, c, *n)
open_loops() ?alone`,

    dfs: `
def dfs_ans(${here}): @call @call-goal
    visited${atHere} = True @call
    if is_goal(${here}): @call-goal
        ans.append(${cell}) #goal @call-goal
        return True
    for ${next} in ${neighbours}:
        if visited${atNext}: continue #seen @reject-seen
        if dfs_ans(${next}): @return-found
            ans.append(${cell}) #grow @return-found
            return True
    return False #dead @return
dfs_ans(${start}) ?alone @return-done`,

    frontier: `
def ${search}(${here}):
    ${frontier} = ${create}
    visited${atHere} = True ?early
    while ${frontier}:
        ${here} = ${frontier}.${take} @take @take-goal @skip
        if visited${atHere}: continue #seen ?late @skip
        visited${atHere} = True ?late @take
        if is_goal(${here}): return trace_back(${here}) @take-goal
        for ${next} in ${neighbours}:
            if visited${atNext}: continue @reject-seen
            visited${atNext} = True #early ?early @add
            parent${atNext} = ${cell} @add
            ${frontier}.append(${nextCell}) @add

def trace_back(${here}):
    ans.append(${cell}) #goal
    while ${cell} != start:
        ${here} = parent${atHere}
        ans.append(${cell})
${search}(${start}) ?alone`,

    path: `
def draw_path():
    jump_to(${start})
    for ${here} in reversed(ans): #reverse
        pen_to(${here}) @pen
draw_path() ?alone`,

    brickDfs: `
def dfs_ans(brick, depth): @call @call-goal
    visited.add(rounded(brick)) ?memo @call
    if scores(brick): return True @call-goal
    moves = [${evenMoves}]
    if depth % 2: moves = [${oddMoves}] ?alternate
    for move in moves:
        nxt = simulate(brick, move)
        if crashes(nxt): continue @reject-crash
        if rounded(nxt) in visited: continue ?memo @reject-seen
        if dfs_ans(nxt, depth + 1): @return-found
            ans.append(move) #grow @return-found
            return True
    return False #dead @return
dfs_ans(start, 0) @return-done`,

    brickBfs: `
def bfs(brick):
    queue = deque([(brick, [])])
    visited.add(rounded(brick)) ?memo
    while queue:
        brick, plan = queue.popleft() #oldest @take
        moves = [${evenMoves}]
        if len(plan) % 2: ?alternate
            moves = [${oddMoves}] ?alternate
        for move in moves:
            nxt = simulate(brick, move)
            if crashes(nxt): continue @reject-crash
            if rounded(nxt) in visited: continue ?memo @reject-seen
            if scores(nxt): return plan + [move] @add-goal
            visited.add(rounded(nxt)) ?memo @add
            queue.append((nxt, plan + [move])) @add
    return []
ans = bfs(start)[::-1] #reverse`,

    brickPath: `
def fly(brick):
    for move in reversed(ans): #reverse
        brick = simulate(brick, move) @pen
        draw(brick) @pen
fly(start)`,
  };
}
