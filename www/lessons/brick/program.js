// The search for one gate as a whole program, for Edit and run.

import { filled, joined, program } from '../../listings/whole.js';
import { tacticsOf } from './experiments.js';
import { brickListing } from './listings/index.js';

const RULES = `
def simulate(brick, move):
    x, y, vx, vy = brick
    if move == IDLE:
        vx, vy = vx and vx - math.copysign(0.01, vx), vy + 0.35
    else:
        vx, vy = vx + (4.5 if move == RIGHT else -4.5), vy - 2.15
    vx, vy = max(-10, min(10, vx)), max(-10, min(10, vy))
    return x + vx, y + vy, vx, vy

def crashes(brick):
    x, y = brick[:2]
    return x <= 0 or x >= 274 or y + 14 >= floor or any(
        x <= u + w and x + 14 >= u and y <= v + h and y + 14 >= v
        for u, v, w, h in boxes)

def scores(brick):
    return brick[1] + 7 <= gate

def rounded(brick):
    return tuple(math.floor(value * 100 + 0.5) for value in brick)

def pen_to(x, y):  # y grows downwards in the game | 游戏中 y 轴向下
    turtle.goto(x - 144, floor - 245 - y)

def draw(brick):
    pen_to(brick[0] + 7, brick[1] + 7)
    turtle.pendown()

turtle.setup(288, 490)
turtle.penup()
for x, y, w, h in boxes:
    pen_to(x, y)
    turtle.begin_fill()
    for corner in (x + w, y), (x + w, y + h), (x, y + h):
        pen_to(*corner)
    turtle.end_fill()
draw(start)`;

/** @type {NonNullable<import('./types.js').Lesson['program']>} */
export function gateProgram(model) {
  const situation = model.ask('situation');
  if (!situation) return '';
  const [start, boxes, floor, gate] = situation;
  const [{ lang }, search] = [model.words, model.value('algorithm')];
  /** @param {string} algorithm */
  const code = (algorithm) =>
    joined(brickListing({ algorithm, language: 'python', lang, tactics: tacticsOf(model) }));
  return program(
    `import math\nimport turtle${search === 'bfs' ? '\nfrom collections import deque' : ''}`,
    `IDLE, LEFT, RIGHT = 0, 1, 2
start = (${start.join(', ')})  # x, y, vx, vy
floor, gate = ${floor}, ${gate}
boxes = [${boxes.map((box) => `\n    (${box.join(', ')}),`).join('')}
]
visited, ans = set(), []`,
    filled(RULES, lang),
    code(search),
    'print(ans[::-1])',
    code('path'),
  );
}
