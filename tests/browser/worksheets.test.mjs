import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, init, solve } from '../../dist/index.mjs';
import { becomes, press, says, startHarness } from './harness/index.mjs';

await init();
const { openLesson } = await startHarness();

async function openWorksheet(t, settings) {
  const { page } = await openLesson(t, settings, { file: 'index.html' });
  await press(page, 'Share / embed');
  await press(page, 'Print a worksheet');
  return page;
}

const captions = (page) => page.locator('.paper figcaption').allTextContents();
const pageCount = async (page, options) =>
  (await page.pdf(options)).toString('latin1').match(/\/Type \/Page\b/g).length;

test('a set numbers consecutive seeds, and each sheet fills one page either way up', async (t) => {
  const page = await openWorksheet(t, { rows: 8, cols: 20, seed: 41 });
  assert.equal(await pageCount(page, { format: 'A4' }), 2);
  await page.getByLabel('Mazes', { exact: true }).fill('0');
  await says(page.locator('dialog .problem'), /from 1 to 60, not “0”/);
  await page.getByLabel('Mazes', { exact: true }).fill('6');
  const seeds = [41, 42, 43, 44, 45, 46];
  const names = seeds.map((seed, index) => `Maze ${index + 1} · seed ${seed}`);
  const moves = seeds.map((seed) => solve(generate({ rows: 8, cols: 20, seed })).path.length - 1);
  const keys = names.map((name, index) => `${name} · shortest path: ${moves[index]} moves`);
  await becomes(() => captions(page), [...names, ...keys]);
  for (const [perPage, pages] of [
    ['4', 4],
    ['2', 6],
    ['1', 12],
  ]) {
    await page.getByLabel('On each page').selectOption(perPage);
    const pictures = await page.locator('.paper img').evaluateAll((all) => all.map((it) => it.src));
    assert.equal(new Set(pictures).size, 12);
    for (const format of ['A4', 'Letter']) {
      for (const landscape of [false, true]) {
        assert.equal(await pageCount(page, { format, landscape }), pages, `${format} ${landscape}`);
      }
    }
  }
});

test('the key shows a shortest path, or says that there is none', async (t) => {
  const loops = await openWorksheet(t, { rows: 12, cols: 12, seed: 626, loops: 20, goal: '5 5' });
  assert.match((await captions(loops))[1], /shortest path: 10 moves$/);
  const shut = await openWorksheet(t, { source: 'S#.\n.#G' });
  assert.deepEqual(await captions(shut), ['Maze', 'Maze · no path']);
});

test('a large set shows its progress, and can be changed meanwhile', async (t) => {
  const page = await openWorksheet(t, { rows: 150, cols: 150, seed: 1 });
  const count = page.getByLabel('Mazes', { exact: true });
  const during = await count.evaluate((input) => {
    input.value = '60';
    input.dispatchEvent(new Event('input', { bubbles: true }));
    const dialog = input.closest('dialog');
    return [dialog.querySelector('progress').max, dialog.querySelector('.primary').disabled];
  });
  assert.deepEqual(during, [60, true]);
  await count.fill('2');
  await says(page.locator('dialog.worksheet [role=status]'), /with the key: 2/);
  assert.equal((await captions(page)).length, 4);
});
