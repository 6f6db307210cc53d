// Opening more walls. Each language has its own way with a list of walls.

export const python = `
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
open_loops() ?alone`;

export const pseudocode = `
walls ← the inner walls still standing | walls ← 尚未打通的内墙
repeat loops times | 重复 loops 次
  take a random wall out of walls | 从 walls 中随机取出一面墙 @loop
  add its two cells to each other's route | 把墙两侧的格子加入彼此的 route @loop
  draw the opening | 画出通道`;

export const cpp = `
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
}`;

export const java = `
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
}`;

export const javascript = `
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
}`;
