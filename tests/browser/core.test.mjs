// Starting the wasm from dist/dfs-lab.js, under what hosts do to a script.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPT, startHarness } from './harness/index.mjs';

const underPolicy = (sources) => ({
  body: SCRIPT,
  headers: { 'content-security-policy': `default-src 'none'; script-src ${sources}` },
});

const { open } = await startHarness({
  routes: {
    '/plain.html': `<p id="DfsLab"></p>${SCRIPT}`,
    '/strict.html': underPolicy("'self' 'wasm-unsafe-eval'"),
    '/blocked.html': underPolicy("'self'"),
  },
});

const carve = () =>
  DfsLab.init().then(
    () => DfsLab.generate({ rows: 1, cols: 3 }).walk.join(),
    ({ name, code, message }) => ({ name, code, message }),
  );

test('the functions run where nothing may be fetched', async (t) => {
  const { page } = await open(t, 'strict.html');
  assert.equal(await page.evaluate(carve), '0,1,2,1,0');
});

test('a policy that blocks wasm is named', async (t) => {
  const { name, code, message } = await (
    await open(t, 'blocked.html', { allowsErrors: true })
  ).page.evaluate(carve);
  assert.deepEqual([name, code], ['DfsLabError', 'wasm-blocked']);
  assert.match(message, /'wasm-unsafe-eval'/);
});

test('a failed start is tried again', async (t) => {
  const { page } = await open(t, 'plain.html');
  await page.evaluate(() => {
    const { compile } = WebAssembly;
    WebAssembly.compile = async () => {
      WebAssembly.compile = compile;
      throw new RangeError('Out of memory');
    };
  });
  assert.equal((await page.evaluate(carve)).code, 'wasm-failed');
  assert.equal(await page.evaluate(carve), '0,1,2,1,0');
});

test('a second copy of the script leaves the first in place', async (t) => {
  const { page } = await open(t, 'plain.html');
  const first = await page.evaluateHandle(() => DfsLab);
  await page.addScriptTag({ url: 'dfs-lab.js' });
  assert(await page.evaluate((first) => first === DfsLab, first));
});
