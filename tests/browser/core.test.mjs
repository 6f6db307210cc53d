// Starting the wasm from dist/dfs-lab.js, under what hosts do to a script.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { collectErrors, launch, serve } from './support.mjs';

const SCRIPT = '<script src="dfs-lab.js"></script>';
const underPolicy = (sources) => ({
  body: SCRIPT,
  headers: { 'content-security-policy': `default-src 'none'; script-src ${sources}` },
});

const browser = await launch();
const site = await serve({
  '/plain.html': `<p id="DfsLab"></p>${SCRIPT}`,
  '/strict.html': underPolicy("'self' 'wasm-unsafe-eval'"),
  '/blocked.html': underPolicy("'self'"),
});
after(async () => {
  await browser.close();
  site.close();
});

async function open(name) {
  const page = await browser.newPage();
  const errors = collectErrors(page);
  await page.goto(`${site.url}/${name}.html`);
  return { page, errors };
}

const carve = () =>
  DfsLab.init().then(
    () => DfsLab.generate({ rows: 1, cols: 3 }).walk.join(),
    ({ name, code, message }) => ({ name, code, message }),
  );

test('the functions run where nothing may be fetched', async () => {
  const { page, errors } = await open('strict');
  assert.equal(await page.evaluate(carve), '0,1,2,1,0');
  assert.deepEqual(errors, []);
});

test('a policy that blocks wasm is named', async () => {
  const { name, code, message } = await (await open('blocked')).page.evaluate(carve);
  assert.deepEqual([name, code], ['DfsLabError', 'wasm-blocked']);
  assert.match(message, /'wasm-unsafe-eval'/);
});

test('a failed start is tried again', async () => {
  const { page } = await open('plain');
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

test('a second copy of the script leaves the first in place', async () => {
  const { page, errors } = await open('plain');
  const first = await page.evaluateHandle(() => DfsLab);
  await page.addScriptTag({ url: 'dfs-lab.js' });
  assert(await page.evaluate((first) => first === DfsLab, first));
  assert.deepEqual(errors, []);
});
