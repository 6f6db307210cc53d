// Our turtle against the real one, which draws on Tk under a virtual screen.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { hasTk } from '../../tools/lib/programs.mjs';
import { python } from './python-support/pyodide.mjs';

const WRITTEN = [
  `from turtle import *
TurtleScreen._RUNNING = True
speed(0); color("red", "yellow"); begin_fill()
while True:
    fd(200); lt(170)
    if abs(pos()) < 1: break
end_fill(); print(pos(), heading(), color(), filling(), isdown())`,
  `import turtle as T
class Walker(T.Turtle):
    def __init__(self):
        super().__init__(shape="square"); self.speed("fastest"); self.x = 1
a = Walker(); a.pu(); a.goto((30, 40)); a.color("Light Sky Blue"); a.shapesize(2, 0.5); a.lt(30)
first = a.stamp(); a.fd(50); a.shape("triangle"); a.stamp(); a.clearstamp(first)
b = a.clone(); b.pd(); b.width(5); b.bk(70); b.dot(); b.dot(20, "#0f8"); b.dot("grey40")
print(a.distance(b), a.towards(0, 0), b.position(), a.xcor(), a.shapesize(), len(T.turtles()))
print(a.pos() + b.pos(), 2 * a.pos(), a.pos() * b.pos(), -a.pos(), a.speed(), a.pen()["pensize"])`,
  `import turtle
s = turtle.Screen(); s.colormode(255); s.bgcolor(1, 2, 3); t = turtle.Pen(); t.speed(0)
t.pencolor(10, 200, 30); t.fillcolor((5, 6, 7)); print(t.pencolor(), s.bgcolor(), s.colormode())
t.radians(); t.circle(-40, 2); t.lt(1); print(t.heading()); t.degrees(400); t.seth(100); t.fd(9)
t.fd(20); t.undo(); t.circle(30); t.undo(); t.rt(50); t.undo(); print(t.pos(), t.heading())
for bad in ("nocolour", (300, 0, 0), (1, 2)):
    try: t.color(bad)
    except turtle.TurtleGraphicsError as error: print(error)`,
  `import turtle as t
t.mode("logo"); t.speed(0); t.fd(10); t.clear(); t.seth(60); t.fd(50); t.rt(100); t.circle(20, 90, 3)
print(t.heading(), t.towards(5, 5)); t.home(); print(t.heading(), t.pos())`,
];

const whole = fc.integer({ min: -200, max: 200 }).filter(Boolean);
const call = (names, ...parts) =>
  fc
    .tuple(fc.constantFrom(...names.split(' ')), ...parts)
    .map(([name, ...rest]) => `t.${name}(${rest})`);
const action = fc.oneof(
  call('forward fd back bk backward left lt right rt setheading seth setx sety circle', whole),
  call('goto setpos setposition circle', whole, whole),
  call('penup pu up pendown pd down home begin_fill end_fill'),
  call('pensize width dot', fc.integer({ min: 1, max: 30 })),
  call('color pencolor fillcolor', fc.constantFrom('"green"', '"#12abef"', '0.5, 0, 1', '"red3"')),
);
const RANDOM = fc
  .sample(fc.array(action, { minLength: 25, maxLength: 40 }), { seed: 1, numRuns: 40 })
  .map(
    (actions) => `import turtle
t = turtle.Turtle(); t.speed(0)
${actions.map((it) => `${it}; print(t.pos(), round(t.xcor(), 6) + 0, t.heading())`).join('\n')}`,
  );

/** What a program prints, and the records that are not erased, from the bottom up. */
function ours(program) {
  const run = python.runPython(`
import contextlib, io, sys
def run(program):
    for name in [it for it in sys.modules if it.startswith("turtle")]: del sys.modules[name]
    with contextlib.redirect_stdout(io.StringIO()) as printed: exec(program, {})
    return printed.getvalue(), sys.modules["turtle"].recording.take()
run`);
  const [printed, taken] = run(program).toJs();
  const [bytes, marks, places] = [Buffer.from(taken), new Map(), {}];
  for (let at = 0, number = 0; at < bytes.length; number++) {
    const word = (index) => bytes.readUInt32LE(at + 4 * index);
    const float = (index) => bytes.readFloatLE(at + 4 * index);
    const [kind, turtle, length] = [word(0), word(2), word(9)];
    const [colour, here] = [word(3).toString(16).padStart(6, '0'), [float(5), float(6)]];
    const line = { kind: 'line', colour, width: float(7), layer: number };
    if (kind === 1) marks.set(number, { ...line, points: [places[turtle], here] });
    if (kind === 2) marks.set(number, { ...line, points: [here, here], isDot: true });
    if (kind <= 1) places[turtle] = here;
    if (kind === 3) {
      const points = Array.from({ length: length / 8 }, (_, i) => [
        float(10 + 2 * i),
        float(11 + 2 * i),
      ]);
      marks.set(number, {
        kind: 'polygon',
        colour,
        points,
        layer: Math.min(number, word(4)) - 0.5,
      });
    }
    for (let index = 0; kind === 5 && index < length / 4; index++) marks.delete(word(10 + index));
    at += 40 + length;
  }
  return { printed, marks: [...marks.values()].sort((a, b) => a.layer - b.layer) };
}

const isSame = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < 1e-3;

/** One entry for each segment, since Tk joins them. It also repeats and drops points. */
function pieces(marks) {
  return marks.flatMap(({ kind, colour, width, points }) => {
    const apart = points.filter((it, index) => !index || !isSame(it, points[index - 1]));
    if (kind === 'polygon') {
      const open = isSame(apart[0], apart.at(-1)) ? apart.slice(0, -1) : apart;
      return open.length < 3 ? [] : [{ what: `fill ${colour}`, numbers: open.flat() }];
    }
    const what = `line ${colour} ${width}`;
    return apart.slice(1).map((it, index) => ({ what, numbers: [...apart[index], ...it] }));
  });
}

const skip = !hasTk() && 'SKIPPED: the real turtle needs xvfb-run, and python3 with tkinter';

test('positions, strokes and fills are those of the real turtle', { skip }, () => {
  const programs = [...WRITTEN, ...RANDOM];
  const script = fileURLToPath(new URL('python-support/real_turtle.py', import.meta.url));
  const input = JSON.stringify(programs);
  const real = JSON.parse(
    execFileSync('xvfb-run', ['-a', 'python3', script], { input, maxBuffer: 1e8 }),
  );
  let compared = 0;
  programs.forEach((program, index) => {
    const [got, wanted] = [ours(program), real.results[index]];
    assert.equal(got.printed, wanted.printed, program);
    const [drawn, expected] = [pieces(got.marks), pieces(wanted.marks)];
    assert.deepEqual(
      drawn.map((it) => it.what),
      expected.map((it) => it.what),
      program,
    );
    const numbers = expected.flatMap((it) => it.numbers);
    drawn
      .flatMap((it) => it.numbers)
      .forEach((it, at) => {
        assert.ok(Math.abs(it - numbers[at]) < 0.01, `${it} is not ${numbers[at]} in\n${program}`);
      });
    for (const { colour, width, points } of got.marks.filter((it) => it.isDot)) {
      const isAlike = (it) => it.colour === colour && it.width === width;
      assert.ok(
        wanted.marks.filter(isAlike).some((it) => isSame(it.points.at(-1), points[0])),
        program,
      );
    }
    compared += drawn.length;
  });
  assert.ok(compared > 500);
  const ourNames = ours('import turtle; print(*turtle.__all__)').printed.split(/\s/);
  assert.deepEqual(
    real.names.filter((name) => !ourNames.includes(name)),
    ['write_docstringdict'],
  );
});

test('what needs a live window is refused by name', () => {
  for (const [code, name] of [
    ['Screen().ontimer(print, 5)', 'ontimer'],
    ['getcanvas()', 'getcanvas'],
    ['addshape("cat.gif")', 'register_shape'],
  ]) {
    const refusal = new RegExp(`NotImplementedError: turtle.${name}`);
    assert.throws(() => ours(`from turtle import *\n${code}`), refusal);
  }
});

test('waiting for keys and clicks leaves the drawing as it is', () => {
  const drawing = 'from turtle import *\nforward(10)\n';
  const waiting = `onkey(reset, "Up"); onkeypress(reset); onkeyrelease(reset, key="a"); listen()
onclick(goto); ondrag(goto); onrelease(goto, 3); onscreenclick(goto); Screen().onclick(None); done()`;
  assert.deepEqual(ours(drawing + waiting).marks, ours(drawing).marks);
});

test('world coordinates fill the window', () => {
  const { marks } = ours(`from turtle import *
setup(420, 220); setworldcoordinates(0, 0, 4, 10); goto(4, 10); done(); exitonclick()`);
  assert.deepEqual(marks[0].points, [
    [0, 0],
    [400, 200],
  ]);
});
