import { spelling } from './template.js';

/**
 * Methods of a class in Java 17, after `import java.util.*;` and `record Cell(int r, int c) {}`.
 * @type {import('./template.js').Templates}
 */
export function java(flags) {
  const { here, atHere, neighbours, search, evenMoves, oddMoves } = spelling(flags);
  const [type, parameters, cell, next, atNext, start] = flags.maze
    ? [
        'Cell',
        'int r, int c',
        'new Cell(r, c)',
        'nxt.r, nxt.c',
        '[nxt.r][nxt.c]',
        'start.r, start.c',
      ]
    : ['int', 'int node', here, 'nxt', '[nxt]', 'start'];
  const [item, taken, atItem] = flags.maze
    ? ['Cell', 'cell', '[cell.r][cell.c]']
    : ['Integer', 'node', '[node]'];
  const take = flags.queue ? 'removeFirst(); #oldest' : 'removeLast(); #newest';
  return {
    carve: `
void dfs(int r, int c) { @call
  visited[r][c] = true; @call
  penTo(r, c); @call
  Cell[] dirs = {
    new Cell(r - 1, c), new Cell(r + 1, c),
    new Cell(r, c - 1), new Cell(r, c + 1)};
  shuffle(dirs);
  for (Cell n : dirs) {
    if (!onGrid(n.r, n.c)) continue; @reject-edge
    if (visited[n.r][n.c]) continue; #seen @reject-seen
    route[r][c].add(n);
    route[n.r][n.c].add(new Cell(r, c));
    dfs(n.r, n.c);
    penTo(r, c); #back @return
  }
}
void run() { dfs(0, 0); } @return-done`,

    loops: `
void run() {
  List<Cell[]> walls = new ArrayList<>();
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      for (Cell n : List.of(new Cell(r + 1, c),
                            new Cell(r, c + 1))) {
        boolean open = route[r][c].contains(n);
        if (onGrid(n.r, n.c) && !open)
          walls.add(new Cell[] {new Cell(r, c), n});
      }
  for (int n = 0; n < loops; n++) {
    int i = randrange(walls.size()); @loop
    Cell a = walls.get(i)[0], b = walls.get(i)[1]; @loop
    int last = walls.size() - 1;
    walls.set(i, walls.get(last)); #gap
    walls.remove(last);
    route[a.r][a.c].add(b); @loop
    route[b.r][b.c].add(a); @loop
    jumpTo(a.r, a.c);
    penTo(b.r, b.c);
  }
}`,

    dfs: `
boolean dfs_ans(${parameters}) { @call @call-goal
  visited${atHere} = true; @call
  if (isGoal(${here})) { @call-goal
    ans.add(${cell}); #goal @call-goal
    return true;
  }
  for (${type} nxt : ${neighbours}) {
    if (visited${atNext}) continue;${flags.maze ? '' : ' #seen'} @reject-seen
    if (dfs_ans(${next})) { @return-found
      ans.add(${cell}); @return-found
      return true;
    }
  }
  return false; #dead @return
}
void run() { dfs_ans(${start}); } @return-done`,

    frontier: `
void ${search}(${type} start) {
  Deque<${item}> todo = new ArrayDeque<>();
  todo.addLast(start);
  visited[${start.replace(', ', '][')}] = true; ?early
  while (!todo.isEmpty()) {
    ${type} ${taken} = todo.${take} @take @take-goal @skip
    int r = cell.r, c = cell.c; ?maze
    if (visited${atHere}) continue; #seen ?late @skip
    visited${atHere} = true; ?late @take
    if (isGoal(${here})) { @take-goal
      traceBack(${taken}); @take-goal
      return;
    }
    for (${type} nxt : ${neighbours}) {
      if (visited${atNext}) continue; @reject-seen
      visited${atNext} = true; #early ?early @add
      parent${atNext} = ${taken}; @add
      todo.addLast(nxt); @add
    }
  }
}

void traceBack(${type} ${taken}) {
  ans.add(${taken}); #goal
  while (${flags.maze ? '!cell.equals(start)' : 'node != start'}) {
    ${taken} = parent${atItem};
    ans.add(${taken});
  }
}
void run() { ${search}(start); }`,

    path: `
void run() {
  jumpTo(${start});
  Collections.reverse(ans);
  for (${type} ${taken} : ans) {
    penTo(${flags.maze ? 'cell.r, cell.c' : taken}); @pen
  }
}`,

    brickDfs: `
boolean dfs_ans(Brick brick, int depth) { @call @call-goal
  visited.add(rounded(brick)); ?memo @call
  if (scores(brick)) return true; @call-goal
  var moves = List.of(${evenMoves});
  if (depth % 2 == 1) ?alternate
    moves = List.of(${oddMoves}); ?alternate
  for (Move move : moves) {
    Brick nxt = simulate(brick, move);
    if (crashes(nxt)) continue; @reject-crash
    if (visited.contains(rounded(nxt))) continue; ?memo @reject-seen
    if (dfs_ans(nxt, depth + 1)) { @return-found
      ans.add(move); #grow @return-found
      return true;
    }
  }
  return false; #dead @return
}
void run() { dfs_ans(start, 0); } @return-done`,

    brickBfs: `
record Plan(Brick brick, List<Move> moves) {}

List<Move> bfs(Brick start) {
  Queue<Plan> todo = new ArrayDeque<>();
  todo.add(new Plan(start, List.of()));
  visited.add(rounded(start)); ?memo
  while (!todo.isEmpty()) {
    Plan plan = todo.remove(); @take
    var moves = List.of(${evenMoves});
    if (plan.moves.size() % 2 == 1) ?alternate
      moves = List.of(${oddMoves}); ?alternate
    for (Move move : moves) {
      Brick nxt = simulate(plan.brick, move);
      if (crashes(nxt)) continue; @reject-crash
      if (visited.contains(rounded(nxt))) continue; ?memo @reject-seen
      var longer = new ArrayList<>(plan.moves);
      longer.add(move);
      if (scores(nxt)) return longer; @add-goal
      visited.add(rounded(nxt)); ?memo @add
      todo.add(new Plan(nxt, longer)); @add
    }
  }
  return new ArrayList<>();
}
void run() {
  ans = bfs(start);
  Collections.reverse(ans);
}`,

    brickPath: `
void run() {
  Brick brick = start;
  Collections.reverse(ans);
  for (Move move : ans) {
    brick = simulate(brick, move); @pen
    draw(brick); @pen
  }
}`,
  };
}
