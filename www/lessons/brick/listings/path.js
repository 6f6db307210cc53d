export const python = `
def fly(brick):
    for move in reversed(ans): #reverse
        brick = simulate(brick, move) @pen
        draw(brick) @pen
fly(start)`;

export const pseudocode = `
for each move in ans, last to first | 对于 ans 中的每个 move，从后往前
  brick ← brick, one frame after move | brick ← brick 执行 move 一帧后的状态 @pen
  draw brick | 画出 brick @pen`;

export const cpp = `
void run() {
  Brick brick = start;
  reverse(ans.begin(), ans.end());
  for (Move move : ans) {
    brick = simulate(brick, move); @pen
    draw(brick); @pen
  }
}`;
