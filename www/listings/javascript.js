import { spelling } from './template.js';

/** @type {import('./template.js').Templates} */
export function javascript(flags) {
  const { here, next, atHere, atNext, neighbours, search, evenMoves, oddMoves } = spelling(flags);
  const [cell, nextCell, start] = flags.maze
    ? ['[r, c]', '[nr, nc]', '...start']
    : [here, next, 'start'];
  const [frontier, take] = flags.queue
    ? ['queue', 'shift(); #oldest']
    : ['stack', 'pop(); #newest'];
  return {
    carve: `
function dfs(r, c) { @call
  visited[r][c] = true; @call
  penTo(r, c); @call
  const near = [[r-1,c],[r+1,c],[r,c-1],[r,c+1]];
  for (const [nr, nc] of shuffle(near)) {
    if (!onGrid(nr, nc)) continue; @reject-edge
    if (visited[nr][nc]) continue; #seen @reject-seen
    route[r][c].push([nr, nc]);
    route[nr][nc].push([r, c]);
    dfs(nr, nc);
    penTo(r, c); #back @return
  }
}
dfs(0, 0); @return-done`,

    loops: `
const walls = [...standingWalls()];
for (let n = 0; n < loops; n++) {
  const i = randrange(walls.length); @loop
  const [r, c, nr, nc] = walls[i]; @loop
  walls[i] = walls.at(-1); #gap
  walls.pop();
  route[r][c].push([nr, nc]); @loop
  route[nr][nc].push([r, c]); @loop
  jumpTo(r, c);
  penTo(nr, nc);
}

function* standingWalls() {
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++)
      for (const [nr, nc] of [[r+1,c], [r,c+1]]) {
        const open = route[r][c].some(
          (n) => n[0] === nr && n[1] === nc);
        if (onGrid(nr, nc) && !open)
          yield [r, c, nr, nc];
      }
}`,

    dfs: `
function dfs_ans(${here}) { @call @call-goal
  visited${atHere} = true; @call
  if (isGoal(${here})) { @call-goal
    ans.push(${cell}); #goal @call-goal
    return true;
  }
  for (const ${nextCell} of ${neighbours}) {
    if (visited${atNext}) continue; #seen @reject-seen
    if (dfs_ans(${next})) { @return-found
      ans.push(${cell}); #grow @return-found
      return true;
    }
  }
  return false; #dead @return
}
dfs_ans(${start}); @return-done`,

    frontier: `
function ${search}(${here}) {
  const ${frontier} = [${cell}];
  visited${atHere} = true; ?early
  while (${frontier}.length > 0) {
    ${cell} = ${frontier}.${take} @take @take-goal @skip
    if (visited${atHere}) continue; #seen ?late @skip
    visited${atHere} = true; ?late @take
    if (isGoal(${here})) return traceBack(${here}); @take-goal
    for (const ${nextCell} of ${neighbours}) {
      if (visited${atNext}) continue; @reject-seen
      visited${atNext} = true; #early ?early @add
      parent${atNext} = ${cell}; @add
      ${frontier}.push(${nextCell}); @add
    }
  }
}

function traceBack(${here}) {
  ans.push(${cell}); #goal
  while (parent${atHere} !== null) {
    ${cell} = parent${atHere};
    ans.push(${cell});
  }
}
${search}(${start});`,

    path: `
jumpTo(${start});
ans.reverse(); #reverse
for (const ${cell} of ans) {
  penTo(${here}); @pen
}`,

    brickDfs: `
function dfs_ans(brick, depth) { @call @call-goal
  visited.add(rounded(brick)); ?memo @call
  if (scores(brick)) return true; @call-goal
  let moves = [${evenMoves}];
  if (depth % 2) moves = [${oddMoves}]; ?alternate
  for (const move of moves) {
    const nxt = simulate(brick, move);
    if (crashes(nxt)) continue; @reject-crash
    if (visited.has(rounded(nxt))) continue; ?memo @reject-seen
    if (dfs_ans(nxt, depth + 1)) { @return-found
      ans.push(move); #grow @return-found
      return true;
    }
  }
  return false; #dead @return
}
dfs_ans(start, 0); @return-done`,

    brickBfs: `
function bfs(start) {
  const queue = [[start, []]];
  visited.add(rounded(start)); ?memo
  while (queue.length > 0) {
    const [brick, plan] = queue.shift(); @take
    let moves = [${evenMoves}];
    if (plan.length % 2) ?alternate
      moves = [${oddMoves}]; ?alternate
    for (const move of moves) {
      const nxt = simulate(brick, move);
      if (crashes(nxt)) continue; @reject-crash
      if (visited.has(rounded(nxt))) continue; ?memo @reject-seen
      if (scores(nxt)) return [...plan, move]; @add-goal
      visited.add(rounded(nxt)); ?memo @add
      queue.push([nxt, [...plan, move]]); @add
    }
  }
  return [];
}
ans = bfs(start).reverse(); #reverse`,

    brickPath: `
let brick = start;
ans.reverse(); #reverse
for (const move of ans) {
  brick = simulate(brick, move); @pen
  draw(brick); @pen
}`,
  };
}
