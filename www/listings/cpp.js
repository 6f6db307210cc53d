import { spelling } from './template.js';

/**
 * C++17, after `using namespace std;` and `using Cell = pair<int, int>;`.
 * @type {import('./template.js').Templates}
 */
export function cpp(flags) {
  const { here, next, atHere, atNext, neighbours, search, evenMoves, oddMoves } = spelling(flags);
  const [type, parameters, cell, nextCell, assignHere, declareNext, start] = flags.maze
    ? [
        'Cell',
        'int r, int c',
        'Cell(r, c)',
        'Cell(nr, nc)',
        'tie(r, c)',
        'auto [nr, nc]',
        'start.first, start.second',
      ]
    : ['int', 'int node', here, next, here, 'int nxt', 'start'];
  const [frontier, peek] = flags.queue
    ? ['queue', 'front(); #oldest']
    : ['stack', 'top(); #newest'];
  return {
    carve: `
void dfs(int r, int c) { @call
  visited[r][c] = true; @call
  pen_to(r, c); @call
  Cell dirs[] = {{r-1,c},{r+1,c},{r,c-1},{r,c+1}};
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
void run() { dfs(0, 0); } @return-done`,

    loops: `
void run() {
  vector<array<int, 4>> walls;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      for (Cell n : {Cell(r+1,c), Cell(r,c+1)}) {
        auto [nr, nc] = n;
        auto &v = route[r][c];
        bool open = count(v.begin(), v.end(), n);
        if (on_grid(nr, nc) && !open)
          walls.push_back({r, c, nr, nc});
      }
  for (int n = 0; n < loops; n++) {
    int i = randrange(walls.size()); @loop
    auto [r, c, nr, nc] = walls[i]; @loop
    walls[i] = walls.back(); #gap
    walls.pop_back();
    route[r][c].push_back(Cell(nr, nc)); @loop
    route[nr][nc].push_back(Cell(r, c)); @loop
    jump_to(r, c);
    pen_to(nr, nc);
  }
}`,

    dfs: `
bool dfs_ans(${parameters}) { @call @call-goal
  visited${atHere} = true; @call
  if (is_goal(${here})) { @call-goal
    ans.push_back(${cell}); #goal @call-goal
    return true;
  }
  for (${declareNext} : ${neighbours}) {
    if (visited${atNext}) continue; #seen @reject-seen
    if (dfs_ans(${next})) { @return-found
      ans.push_back(${cell}); @return-found
      return true;
    }
  }
  return false; #dead @return
}
void run() { dfs_ans(${start}); } @return-done`,

    frontier: `
void trace_back(${parameters}) {
  ans.push_back(${cell}); #goal
  while (${cell} != start) {
    ${assignHere} = parent${atHere};
    ans.push_back(${cell});
  }
}

void ${search}(${parameters}) {
  ${frontier}<${type}> todo;
  todo.push(${cell});
  visited${atHere} = true; ?early
  while (!todo.empty()) {
    ${assignHere} = todo.${peek} @take @take-goal @skip
    todo.pop(); @take @take-goal @skip
    if (visited${atHere}) continue; #seen ?late @skip
    visited${atHere} = true; ?late @take
    if (is_goal(${here})) return trace_back(${here}); @take-goal
    for (${declareNext} : ${neighbours}) {
      if (visited${atNext}) continue; @reject-seen
      visited${atNext} = true; #early ?early @add
      parent${atNext} = ${cell}; @add
      todo.push(${nextCell}); @add
    }
  }
}
void run() { ${search}(${start}); }`,

    path: `
void run() {
  jump_to(${start});
  reverse(ans.begin(), ans.end());
  for (auto ${flags.maze ? '[r, c]' : here} : ans) {
    pen_to(${here}); @pen
  }
}`,

    brickDfs: `
bool dfs_ans(Brick brick, int depth) { @call @call-goal
  visited.insert(rounded(brick)); ?memo @call
  if (scores(brick)) return true; @call-goal
  vector<Move> moves = {${evenMoves}};
  if (depth % 2) moves = {${oddMoves}}; ?alternate
  for (Move move : moves) {
    Brick nxt = simulate(brick, move);
    if (crashes(nxt)) continue; @reject-crash
    if (visited.count(rounded(nxt))) continue; ?memo @reject-seen
    if (dfs_ans(nxt, depth + 1)) { @return-found
      ans.push_back(move); #grow @return-found
      return true;
    }
  }
  return false; #dead @return
}
void run() { dfs_ans(start, 0); } @return-done`,

    brickBfs: `
vector<Move> bfs(Brick start) {
  queue<pair<Brick, vector<Move>>> todo;
  todo.push({start, {}});
  visited.insert(rounded(start)); ?memo
  while (!todo.empty()) {
    auto [brick, plan] = todo.front(); @take
    todo.pop(); @take
    vector<Move> moves = {${evenMoves}};
    if (plan.size() % 2) ?alternate
      moves = {${oddMoves}}; ?alternate
    for (Move move : moves) {
      Brick nxt = simulate(brick, move);
      if (crashes(nxt)) continue; @reject-crash
      if (visited.count(rounded(nxt))) continue; ?memo @reject-seen
      vector<Move> longer = plan;
      longer.push_back(move);
      if (scores(nxt)) return longer; @add-goal
      visited.insert(rounded(nxt)); ?memo @add
      todo.push({nxt, longer}); @add
    }
  }
  return {};
}
void run() {
  ans = bfs(start);
  reverse(ans.begin(), ans.end());
}`,

    brickPath: `
void run() {
  Brick brick = start;
  reverse(ans.begin(), ans.end());
  for (Move move : ans) {
    brick = simulate(brick, move); @pen
    draw(brick); @pen
  }
}`,
  };
}
