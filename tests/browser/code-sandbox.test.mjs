// Python's frame and worker: what they keep in, and what is said when they cannot start.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listen } from '../../tools/lib/server.mjs';
import { read } from '../../tools/lib/shell.mjs';
import {
  change,
  eventually,
  get,
  heard,
  ready,
  SCRIPT,
  says,
  startHarness,
  tag,
} from './harness/index.mjs';

const { show, showLab, site } = await startHarness();
const CODE = { lesson: 'code', code: 'print(6 * 7)' };

async function run(lab, code) {
  await change(lab, { code });
  return get(lab, 'result');
}

/** A server that notes each connection, whatever is then said over it. */
async function witness(t) {
  const { server, url } = await listen((_, response) => response.end(), 0);
  const seen = [];
  server.on('connection', () => seen.push('connection'));
  t.after(() => server.close().closeAllConnections());
  return { url, seen };
}

/** Runs in the frame or a worker. */
const requestInEveryWay = (url) =>
  Promise.allSettled(
    [
      () => (self.constructor.prototype.fetch ?? fetch).call(self, url, { mode: 'no-cors' }),
      () => import(url),
      (done) => Object.assign(new WebSocket(url.replace('http', 'ws')), { onerror: done }),
      (done) => Object.assign(new EventSource(url), { onerror: done }),
      (done) => {
        const request = Object.assign(new XMLHttpRequest(), { onloadend: done });
        request.open('GET', url);
        request.send();
      },
    ].map((way) => new Promise((done) => way(done)?.then?.(done, done) || way.length || done())),
  );

test('one Python, kept in and started clean', async (t) => {
  // The browser logs each request that the policy refuses.
  const { page, lab } = await showLab(t, CODE, { allowsErrors: true });

  await t.test('neither a program nor its frame reaches the network or the page', async (t) => {
    const { url, seen } = await witness(t);
    const { output } = await run(
      lab,
      `import socket, urllib.request
def page(): import js; js.parent
def bridge(): import pyodide_js
def script(): import pyodide.code; pyodide.code.run_js("1")
def request(): import pyodide.http; pyodide.http.open_url("${url}")
def connection(): urllib.request.urlopen("${url}", timeout=1)
for attempt in page, bridge, script, request, connection:
    try: attempt(); print("reached")
    except Exception: print("refused")`,
    );
    assert.equal(output, 'refused\n'.repeat(5));

    const frame = page.frames().find((it) => it !== page.mainFrame());
    const reach = await frame.evaluate(() =>
      [() => parent.document, () => localStorage, () => document.cookie].map((look) => {
        try {
          return look();
        } catch (error) {
          return error.name;
        }
      }),
    );
    assert.deepEqual(reach, Array(3).fill('SecurityError'));
    const worker = await eventually(async () => {
      assert.equal(
        await page
          .workers()
          .at(-1)
          .evaluate(() => origin),
        'null',
      );
      return page.workers().at(-1);
    });
    for (const place of [frame, worker]) await place.evaluate(requestInEveryWay, url);
    assert.deepEqual(seen, []);
    await page.evaluate(requestInEveryWay, url);
    assert.ok(seen.length > 0, 'the page itself can reach the server');
  });

  await t.test('a run finds nothing of the one before', async () => {
    const dirty = `import builtins, math, os, sys
left = [hasattr(builtins, "x"), math.pi == 3, os.path.exists("note"), "X" in os.environ]
print(left, sys.getrecursionlimit())
builtins.x = math.pi = 3; os.environ["X"] = "1"; open("note", "w").close(); sys.setrecursionlimit(50)`;
    for (const code of [dirty, `${dirty}\n`]) {
      assert.equal((await run(lab, code)).output, '[False, False, False, False] 1000\n');
    }
  });

  const RUNAWAYS = {
    'a memory bomb': ['hoard = []\nwhile True: hoard.append(bytearray(10**8))', 'MemoryError'],
    'a disk bomb': ['file = open("x", "w")\nwhile True: file.write("x" * 10**6)', 'OSError'],
    'one line that never ends': ['import itertools\nsum(itertools.count())', 'Timeout'],
    'endless recursion through C': ['f = lambda: [*(f() for _ in "x")]\nf()', 'RecursionError'],
  };
  for (const [name, [code, error]] of Object.entries(RUNAWAYS)) {
    await t.test(`${name} ends with what was recorded, and the next run works`, async () => {
      const result = await run(lab, `print("before")\n${code}`);
      assert.deepEqual([result.output, result.error.name], ['before\n', error]);
      assert.deepEqual(await run(lab, CODE.code), { output: '42\n', error: null });
    });
  }

  await t.test('Python starts again if the host removes its frame', async () => {
    await page.evaluate(() => document.querySelector('iframe').remove());
    assert.equal((await run(lab, 'print(1)')).output, '1\n');
  });
});

test('a missing file is named, and the python attribute finds it elsewhere', async (t) => {
  site.routes['/moved/python.js'] = read('dist/dfs-lab-python.js');
  const html = SCRIPT + tag({ ...CODE, python: 'nowhere.js' });
  const { page, lab } = await show(t, html, { allowsErrors: true });
  await says(lab.getByRole('alert'), /nowhere\.js.*python attribute/s);
  assert.equal((await heard(page, 'dfs-error'))[0].code, 'python-missing');
  await change(lab, { python: 'moved/python.js', code: 'print(2)' });
  assert.equal((await get(lab, 'result')).output, '2\n');
});

test('a link cannot say where Python comes from', async (t) => {
  const { page, requests } = await show(t, '', { url: 'embed.html#lesson=code&python=planted.js' });
  await says(page.getByRole('alert'), /python/);
  assert.ok(!requests.some((address) => address.endsWith('/planted.js')));
});

test('a strict host is told what to allow, and allowing that is enough', async (t) => {
  const under = (policy) => ({
    headers: { 'content-security-policy': policy },
    allowsErrors: true,
  });
  const base = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
  for (const policy of [
    base,
    `${base} 'unsafe-inline'`,
    `${base} 'unsafe-inline'; worker-src blob: data:`,
    "require-trusted-types-for 'script'",
  ]) {
    const { lab } = await show(t, SCRIPT + tag(CODE), under(policy));
    await says(lab.getByRole('alert'), /Content Security Policy.*'unsafe-inline'.*worker-src/s);
  }
  const enough = `${base} 'unsafe-inline' blob: data:; worker-src blob: data:`;
  const { lab } = await show(t, SCRIPT + tag(CODE), under(enough));
  await ready(lab);
  assert.equal((await get(lab, 'result')).output, '42\n');
});

test('a browser that cannot compile Python is told that it is too old', async (t) => {
  function before() {
    if (self === top) return;
    const { compile } = WebAssembly;
    WebAssembly.compile = (bytes) => compile(bytes.byteLength > 8 ? new Uint8Array(9) : bytes);
  }
  const { lab } = await show(t, SCRIPT + tag({ ...CODE, lang: 'zh' }), { before });
  await says(lab.getByRole('alert'), /浏览器太旧/);
});
