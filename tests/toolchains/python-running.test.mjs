// What programs really do, in the page's own Python: deep recursion, descriptors, arguments, files.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { python, sandbox } from './python-support/pyodide.mjs';

// Notes what is printed and how the run ends, on their way to the tape. `plain` is the same program
// with nothing of ours in it, under a trace function that counts steps.
python.runPython(`
import io, sys, types, contextlib, tracer
from tracer.tape import Tape, STDOUT
from unittest.mock import patch

def run(request, send):
    seen, steps = {"output": ""}, []
    def printed(tape, stream, data):
        seen["output"] += data.decode() * (stream == STDOUT)
    def ended(tape, how, line, name, message):
        seen["error"] = name and f"{name}: {message}"
    def watch(frame, event, value, step):
        steps.append((event, frame.f_lineno))
    with patch.object(Tape, "print", printed), patch.object(Tape, "end", ended):
        tracer.record(**{"stdin": "", "seed": 0, **request}, send=lambda *_: None, watch=watch)
    return {**seen, "steps": [step for step in steps if step[0] in ("line", "return")]}

def plain(request, send):
    steps, error = [], ""
    def trace(frame, event, value):
        if frame.f_code.co_filename != "plain" or frame.f_code.co_name == "<genexpr>":
            return None
        if event in ("line", "return"):
            steps.append((event, frame.f_lineno))
        return trace
    program = compile(request["code"], "plain", "exec")
    with contextlib.redirect_stdout(io.StringIO()) as output:
        sys.settrace(trace)
        try:
            exec(program, {"__name__": "__main__"})
        except Exception as caught:
            error = f"{type(caught).__name__}: {caught}"
        finally:
            sys.settrace(None)
    return {"output": output.getvalue(), "error": error, "steps": steps}

sys.modules["probe"] = types.SimpleNamespace(run=run, plain=plain, __spec__=None)`);

const call = async (name, request) => (await sandbox.call(name, request)).value;

async function assertPrints(request, expected) {
  const { output, error } = await call('probe.run', request);
  assert.deepEqual({ output, error }, { output: expected, error: '' }, request.code);
}

/** Each is the depth below `n`, by way of `near`, which holds `n - 1`. */
const THROUGH_C = [
  'sum(f(m) for m in near)',
  'sum((f(m) for m in near), 0)',
  'sum(n - 1 for m in near if f(m) >= 0)',
  'sum(d for m in near for d in [f(m)])',
  'max(f(m) for m in near)',
  'min((f(m) for m in near), default=0)',
  'max(near, key=f)',
  'min(near, key=lambda m: f(m))',
  'any(f(m) < 0 for m in near) or n - 1',
  'all(f(m) >= 0 for m in near) and n - 1',
  'next((f(m) for m in near), None)',
  'list(f(m) for m in near)[0]',
  'tuple(map(f, near))[0]',
  'set(f(m) for m in near).pop()',
  'sorted(f(m) for m in near)[0]',
  'sum(map(f, near))',
  'len(list(filter(f, near))) * (n - 1)',
  'int("".join(str(f(m)) for m in near))',
  'sum(\n        f(m)\n        for m in near\n    )',
  'all(\n        f(m) >= 0\n        for m in near\n    ) and n - 1',
  'tuple(f(m) for m in near)[0]',
  'max(\n        map(\n            f,\n            near),\n        default=0)',
];
const descent = (expression, depth, decorator = '') => `import functools, sys
${decorator}
def f(n):
    near = [n - 1]
    return n and 1 + (${expression})
print(f(${depth}))`;
const RAISED = 'import sys; sys.setrecursionlimit(2**31 - 1)\n';

test('recursion through a generator, map or key goes as deep as the limit allows', async () => {
  for (const expression of THROUGH_C) {
    await assertPrints({ code: RAISED + descent(expression, 900) }, '900\n');
  }
  const method = `class Node:
    def depth(self, n, by): return n and 1 + max(map(self.depth, [n - by], [by]))
print(Node().depth(990, 1))`;
  await assertPrints({ code: method }, '990\n');
  const { error } = await call('probe.run', { code: descent(THROUGH_C[0], 600) });
  assert.match(error, /^RecursionError: maximum recursion depth/);
});

test('a cache goes as deep as the limit allows', async () => {
  for (const cache of ['cache', 'lru_cache', 'lru_cache(None)', 'lru_cache(2, typed=True)']) {
    await assertPrints({ code: descent('f(n - 1)', 990, `@functools.${cache}`) }, '990\n');
  }
  await assertPrints({ code: RAISED + descent(THROUGH_C[0], 5000, '@functools.cache') }, '5000\n');
});

test('the stand-ins change no step, output or error', async () => {
  const cell = `import functools
class Cell:
    def __init__(self, n): self.n = n
    def __hash__(self): return self.n
    def __eq__(self, other): return self.n == other.n
    def __gt__(self, other): return self.n > other.n
    def __radd__(self, other): return self.n + other
`;
  const branching = (expression) => `${cell}def f(n):
    print(n)
    return Cell(1) if n < 1 else Cell(${expression})
print(f(3).n)`;
  const cached = (size) => `${cell}@functools.lru_cache(${size})
def f(cell, step=1):
    return cell.n < 2 or f(Cell(cell.n - 1)) + f(Cell(cell.n - 2), step=2)
g = functools.lru_cache(${size})(repr)
print(f(Cell(9)), f.cache_info(), f.cache_clear(), f.cache_info(), f.__name__, g(1), g(1.0), g(True))
g([])`;
  for (const code of [
    ...THROUGH_C.map((expression) => descent(expression, 3)),
    ...[
      'sum(f(m) for m in range(n))',
      'max(f(m) for m in range(n)).n',
      'max((f(m) for m in range(n)), key=lambda cell: -cell.n).n',
      'len(set(f(m) for m in range(n)))',
      'any(f(m).n for k in (1, 2) for m in range(n))',
      'all(f(m).n for m in range(4) if m < n)',
      'all(not f(m).n for m in range(n))',
      'sum(f(0).n / 10 for m in range(10))',
      'any((last := f(m)) for m in range(n)) + last.n',
      'max(f(m) for m in ())',
      'sum(f(m) for m in n)',
      '(lambda sum: sum(f(m) for m in range(n)))(lambda items: 7)',
    ].map(branching),
    ...['None', '0', '2', '128, typed=True'].map(cached),
  ]) {
    assert.deepEqual(await call('probe.run', { code }), await call('probe.plain', { code }), code);
  }
});

test('marking goes as deep', async () => {
  const { value } = await sandbox.call('grading.mark', {
    code: descent('sum(map(f, near))', 1, '@functools.cache'),
    exercise: { cases: [{ call: 'f(900)', expect: '900' }] },
  });
  assert.deepEqual([value.passed, value.total], [1, 1]);
});

test('the standard streams can be reached by number', async () => {
  for (const line of [
    'os.write(1, os.read(0, os.fstat(0).st_size))',
    'os.write(sys.stdout.fileno(), os.read(sys.stdin.fileno(), 99) + os.read(0, 99))',
    'open(1, "w").write(open(0).read())',
    'open("/dev/stdout", "wb").write(io.open(0, "rb").read())',
    'print(end=os.fdopen(0).read())',
    'os.system("cls" if os.name == "nt" else "clear"); print(end=open("/dev/stdin").read())',
    'resource.setrlimit(resource.RLIMIT_STACK, (2**29, resource.RLIM_INFINITY)); print(input())',
  ]) {
    await assertPrints(
      { code: `import io, os, resource, sys\n${line}`, stdin: '3 中\n' },
      '3 中\n',
    );
  }
});

test('a program has its arguments and files', async () => {
  const code = 'import sys\nprint(sys.argv[2:], open(sys.argv[1]).readlines())';
  const files = { 'data/my maze.txt': '#中\r\n#\r\n' };
  const args = `"data/my maze.txt" -n 'a b'`;
  await assertPrints({ code, args, files }, "['-n', 'a b'] ['#中\\n', '#\\n']\n");
  assert.match((await call('probe.run', { code, args: '"a' })).error, /^ValueError: args: /);
});
