// Drawing a graph by hand, the forest switch, and exported pictures.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, parseGraph } from '../../dist/index.mjs';
import {
  assertAccessible,
  becomes,
  button,
  fromMore,
  press,
  ready,
  says,
  startHarness,
  stateAt,
} from './harness/index.mjs';

await init();
const { open, showLab } = await startHarness();

const GRAPH = { lesson: 'graph', panels: 'settings' };
const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

const attribute = (lab, name) => lab.evaluate((it, name) => it.getAttribute(name), name);

/** The graph as `A>B C` for each node, read from the element's attributes. */
async function drawing(lab) {
  await ready(lab);
  const directed = (await attribute(lab, 'directed')) === 'true';
  const { names, offsets, targets } = parseGraph(await attribute(lab, 'source'), { directed });
  const list = (node) => [...targets.slice(offsets[node], offsets[node + 1])];
  return names.map(
    (name, node) =>
      `${name}>${list(node)
        .map((next) => names[next])
        .join(' ')}`,
  );
}

/** From thousandths of the stage to the page. */
async function spot(lab, [across, down]) {
  const { x, y, width, height } = await lab.locator('canvas.stage').boundingBox();
  return [x + (across * width) / 1000, y + (down * height) / 1000];
}

async function drag(page, lab, ...places) {
  await page.mouse.move(...(await spot(lab, places[0])));
  await page.mouse.down();
  for (const place of places.slice(1))
    await page.mouse.move(...(await spot(lab, place)), { steps: 4 });
  await page.mouse.up();
}

async function startDrawing(t, settings, options) {
  const shown = await showLab(t, { ...GRAPH, ...settings }, options);
  await fromMore(shown.lab, 'Draw or edit');
  await button(shown.lab, 'Done').waitFor();
  return shown;
}

async function exported(lab, isPaper) {
  await press(lab, 'More');
  if (isPaper) await lab.getByLabel('Black on white').check();
  await press(lab, 'SVG');
  const svg = await lab.locator('dialog textarea').inputValue();
  await lab.page().keyboard.press('Escape');
  return svg;
}

/** Each text of an SVG, with where it stands. */
const textsOf = (svg) =>
  Object.fromEntries(
    [...svg.matchAll(/<text x="(.*?)" y="(.*?)".*?>(.*?)</g)].map(([, x, y, text]) => [
      text,
      { x: +x, y: +y },
    ]),
  );

for (const task of ['path', 'forest']) {
  test(`the mouse draws, renames and deletes, and each is undone (${task})`, async (t) => {
    const { page, lab } = await startDrawing(t, { task, source: 'x -> y', start: 'y' });
    const [a, b, c] = [
      [200, 500],
      [500, 200],
      [800, 700],
    ];
    const click = async (place) => page.mouse.click(...(await spot(lab, place)));
    const history = [];
    const expect = async (...lists) => {
      await becomes(() => drawing(lab), lists);
      history.push(lists);
    };
    await press(lab, 'Clear');
    await expect('A>');
    await click(b);
    await expect('A>', 'B>');
    await click(c);
    await expect('A>', 'B>', 'C>');
    await drag(page, lab, a, c);
    await expect('A>C', 'B>', 'C>');
    await drag(page, lab, a, b);
    await expect('A>C B', 'B>', 'C>');
    await drag(page, lab, b, [650, 200], b);
    await expect('A>C B', 'B>B', 'C>');
    await click(c);
    await lab.getByLabel('Name').fill('B');
    await page.keyboard.press('Enter');
    await says(lab.locator('.cue'), /Another node has that name/);
    await lab.getByLabel('Name').fill('<b>终点, "x"');
    await page.keyboard.press('Enter');
    await expect('A><b>终点, "x" B', 'B>B', '<b>终点, "x">');
    await click([500, 600]);
    await press(lab, 'Delete');
    await expect('A>B', 'B>B', '<b>终点, "x">');
    await click(b);
    await page.keyboard.press('Delete');
    await expect('A>', '<b>终点, "x">');
    assert.equal(await attribute(lab, 'layout').then((it) => it.split(' ').length), 2);
    for (const lists of history.reverse().slice(1)) {
      await page.keyboard.press('Control+z');
      await becomes(() => drawing(lab), lists);
    }
    await press(lab, 'Redo');
    await press(lab, 'Done');
    assert.equal((await stateAt(lab, 99)).visitedCount, task === 'path' ? 1 : 2);
  });
}

test('the keyboard alone draws a graph, and the start follows its node', async (t) => {
  const { page, lab } = await startDrawing(t, { source: '1 2', start: '2', order: 'reversed' });
  const keys = async (text) => {
    for (const key of text.split(' ')) {
      await page.keyboard.press(key);
      await ready(lab);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };
  await keys('n Enter ArrowRight Enter');
  await becomes(() => drawing(lab), ['1>2 3', '2>1', '3>1']);
  await keys('ArrowRight r q Enter');
  await becomes(() => drawing(lab), ['1>q 3', 'q>1', '3>1']);
  assert.equal(await attribute(lab, 'start'), 'q');
  const before = (await attribute(lab, 'layout')).split(' ');
  await keys('Shift+ArrowDown');
  const after = (await attribute(lab, 'layout')).split(' ');
  assert.deepEqual(
    after.map((it, node) => it === before[node]),
    [true, false, true],
  );
  await keys('Delete Escape');
  await becomes(() => drawing(lab), ['1>3', '3>1']);
  assert.equal(await attribute(lab, 'start'), null);
  await button(lab, 'Play').waitFor();
});

test('a finger draws on a small phone, by taps or by a drag, and no control moves', async (t) => {
  const settings = { source: 'A:', layout: '0:200,500', directed: 'true' };
  const { page, lab } = await startDrawing(t, settings, PHONE);
  const tap = async (place) => page.touchscreen.tap(...(await spot(lab, place)));
  const done = await button(lab, 'Done').boundingBox();
  await tap([800, 500]);
  await becomes(() => drawing(lab), ['A>', 'B>']);
  await button(lab, 'Join').tap();
  await tap([200, 500]);
  await becomes(() => drawing(lab), ['A>', 'B>A']);
  const devtools = await page.context().newCDPSession(page);
  for (const [type, across] of [
    ['touchStart', 200],
    ['touchMove', 500],
    ['touchMove', 800],
  ]) {
    const [x, y] = await spot(lab, [across, 500]);
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await becomes(() => drawing(lab), ['A>B', 'B>A']);
  assert.deepEqual(await button(lab, 'Done').boundingBox(), done);
});

test('the editor is accessible', async (t) => {
  const { page, lab } = await open(t, 'index.html#lesson=graph');
  await fromMore(lab, 'Draw or edit');
  await press(lab, 'Add node');
  await assertAccessible(page, 'the editor');
});

test('dragging one node leaves the others where they were', async (t) => {
  const { page, lab } = await showLab(t, { ...GRAPH, source: 'a b\nb c\nc a\nc d\nd e' });
  const before = textsOf(await exported(lab));
  const { x, y } = await lab.locator('canvas.stage').boundingBox();
  await page.mouse.move(x + before.e.x, y + before.e.y - 8);
  await page.mouse.down();
  await page.mouse.move(x + before.e.x + 40, y + before.e.y - 8, { steps: 3 });
  await page.mouse.up();
  const after = textsOf(await exported(lab));
  const hasMoved = (name) =>
    Math.hypot(after[name].x - before[name].x, after[name].y - before[name].y) > 3;
  assert.deepEqual([...'abcde'].filter(hasMoved), ['e']);
});

test('one switch redraws the graph as its forest, at the same step', async (t) => {
  const source = 'u -> v\nu -> x\nv -> y\nw -> y\nw -> z\nx -> v\ny -> x\nz -> z';
  const { lab } = await showLab(t, { ...GRAPH, task: 'forest', order: 'sorted', source, step: 99 });
  const step = await lab.evaluate((it) => it.step);
  await lab.getByLabel('As a forest').check();
  await ready(lab);
  assert.equal(await lab.evaluate((it) => it.step), step);
  const { u, v, y, x, w, z } = textsOf(await exported(lab));
  assert.ok(u.y < v.y && v.y < y.y && y.y < x.y && w.y === u.y && z.y === v.y);
});

test('pictures are exported in black and greys on white', async (t) => {
  for (const settings of [
    { ...GRAPH, step: 9 },
    { panels: 'settings', seed: 1, rows: 6, cols: 6, step: 200 },
  ]) {
    const { lab } = await showLab(t, settings);
    const colours = (await exported(lab, true)).match(/#[0-9a-f]{6}\b/g);
    assert.equal(colours[0], '#ffffff');
    assert.ok(colours.includes('#000000'));
    assert.deepEqual(
      colours.filter((it) => !/^#(..)\1\1$/.test(it)),
      [],
    );
  }
});

test('on paper a puzzle keeps its light board', async (t) => {
  const { lab } = await showLab(t, { lesson: 'backtrack', panels: 'settings', step: 12 });
  assert.match(await exported(lab, true), /#e7e7e7/);
});

test('an export of one path beside all paths names each side', async (t) => {
  const paths = { lesson: 'backtrack', puzzle: 'paths', rows: 3, cols: 3, seed: 1, beside: true };
  const { lab } = await showLab(t, { ...paths, panels: 'settings' });
  const texts = textsOf(await exported(lab));
  assert.ok(Math.abs(3 * texts['Find one path'].x - texts['Find all paths'].x) < 1);
});

test('a finished race compares the greatest depths, and its export names the sides', async (t) => {
  const source = 'A B\nB C\nC D\nD E\nA E';
  const { lab } = await showLab(t, { ...GRAPH, source, goal: 'E', compare: 'bfs', step: 999 });
  await says(lab.locator('.tally'), /Deepest\W*4.*Deepest\W*1/s);
  const captions = Object.keys(textsOf(await exported(lab))).filter((it) => it.includes('·'));
  assert.deepEqual(captions, [
    'DFS · Visited 5 · Deepest 4 · Path length 4',
    'BFS · Visited 3 · Deepest 1 · Path length 1',
  ]);
});

test('a graph that is drawn after one of Sedgewick’s is searched in the listed order', async (t) => {
  const { lab } = await startDrawing(t, { source: '3\n2\n0 1\n0 2', order: 'reversed' });
  await press(lab, 'Add node');
  await becomes(() => drawing(lab), ['0>1 2', '1>0', '2>0', '3>']);
  assert.equal(await attribute(lab, 'order'), null);
});

test('lists that are read as one-way have each edge once', async (t) => {
  const source = 'A: B C\nB: C A\nC: A B';
  const { lab } = await showLab(t, { ...GRAPH, source, task: 'topological' });
  await press(lab, 'Read the edges as one-way');
  await becomes(() => drawing(lab), ['A>B C', 'B>C', 'C>']);
});
