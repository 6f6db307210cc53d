// The element's attributes, methods, state and events.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, init, parseGraph, solve, traverse } from '../../dist/index.mjs';
import {
  becomes,
  button,
  change,
  get,
  heard,
  replace,
  SCRIPT,
  says,
  startHarness,
  stateAt,
  tag,
} from './harness/index.mjs';

const MAZE = { rows: 5, cols: 7, seed: 42 };
const ALGORITHMS = ['dfs', 'bfs', 'stack', 'stack-mark-on-push'];
const { show, showLab } = await startHarness();
await init();

const answerOf = ({ path, visitedCount }) => ({ path, visitedCount });
const expected = ({ path, visited }) => ({ path: [...path], visitedCount: visited.length });

test('by default it is a paused 20 × 20 maze with no panels', async (t) => {
  const { lab } = await showLab(t, {});
  assert.deepEqual([await get(lab, 'step'), await get(lab, 'playing')], [0, false]);
  const nothingDone = { phase: 'carve', current: null, frontier: [], visitedCount: 0, path: [] };
  assert.deepEqual(await get(lab, 'state'), nothingDone);
  assert.equal(await lab.locator('.toolbar, .side').count(), 0);
  const seed = Number((await lab.locator('.key').innerText()).match(/Seed (\d+)/)[1]);
  assert.deepEqual(answerOf(await stateAt(lab, 'end')), expected(solve(generate({ seed }))));
});

test('the maze attributes give what the functions give', async (t) => {
  const { lab } = await showLab(t, { ...MAZE, loops: 6, start: '4 1', goal: '（０，５）' });
  const maze = generate({ ...MAZE, loops: 6 });
  for (const algorithm of ALGORITHMS) {
    for (const order of [undefined, 'RLDU']) {
      await change(lab, { algorithm, order: order ?? null });
      const answer = solve(maze, { start: [4, 1], goal: [0, 5], algorithm, order });
      assert.deepEqual(answerOf(await stateAt(lab, 'end')), expected(answer));
    }
  }
  await replace(lab, { source: '0 0 1\n1 0 1\n1 0 0', wall: 1 });
  assert.deepEqual((await stateAt(lab, 'end')).path, [0, 1, 4, 7, 8]);
  await change(lab, { wall: 0, start: '0 2', goal: '1 2' });
  assert.deepEqual((await stateAt(lab, 'end')).path, [2, 5]);
});

test('the graph attributes give what the functions give', async (t) => {
  const source = 'a b\na c\nd a\nb d\nc e\ne d';
  const { lab } = await showLab(t, { lesson: 'graph', source, start: 'a', goal: 'd' });
  for (const directed of ['', 'true', 'false']) {
    for (const order of ['listed', 'reversed']) {
      await change(lab, { directed, order });
      const graph = parseGraph(source, { directed: directed !== 'false' });
      const answer = traverse(graph, { start: 'a', goal: 'd', order });
      assert.deepEqual(answerOf(await stateAt(lab, 'end')), expected(answer));
    }
  }
});

test('seek clamps and is current at once; the step attribute only opens', async (t) => {
  const { lab } = await showLab(t, { ...MAZE, step: 30 });
  assert.equal(await get(lab, 'step'), 30);
  const landings = await lab.evaluate((it) =>
    [-5, 1e12, Infinity, 2.5, NaN, '3', 1].map((step) => {
      try {
        it.seek(step);
        return it.step === it.steps ? 'end' : it.step;
      } catch (error) {
        return error.name;
      }
    }),
  );
  assert.deepEqual(landings, [0, 'end', 'end', ...Array(3).fill('DfsLabError'), 1]);
  assert.equal(await lab.getAttribute('step'), '30');
  const atOnce = await lab.evaluate((it) => {
    it.setAttribute('step', 12);
    const { step } = it;
    it.setAttribute('rows', 1);
    it.setAttribute('cols', 2);
    it.seek(it.steps);
    return [step, it.state.path];
  });
  assert.deepEqual(atOnce, [12, [0, 1]]);
});

test('events bubble out of a shadow root: a step at most once a frame, and one end', async (t) => {
  const body = `${SCRIPT}<div><template shadowrootmode="open">${tag({ ...MAZE, speed: 32 })}</template></div>`;
  const { lab, page } = await show(t, body);
  await button(lab, 'Play').click();
  await becomes(async () => (await heard(page, 'dfs-end')).length, 1);
  await page.evaluate(() => afterFrames(5));
  const steps = await heard(page, 'dfs-step');
  assert(steps.length > 2);
  assert(steps.every((it, index) => !index || it.step > steps[index - 1].step));
  assert.equal(new Set(steps.map((it) => it.frame)).size, steps.length);
  assert.equal(steps.at(-1).step, await get(lab, 'steps'));
  assert.equal((await heard(page, 'dfs-end')).length, 1);
  assert.equal(await get(lab, 'playing'), false);
});

test('the primary button is Play or Pause, and the stepping keys work on it', async (t) => {
  const { lab, page } = await showLab(t, { ...MAZE, speed: 0.05 });
  await button(lab, 'Play').click();
  assert(await get(lab, 'playing'));
  await button(lab, 'Pause').click();
  const steps = await get(lab, 'steps');
  for (const [key, step] of [
    ['End', steps],
    ['ArrowRight', steps],
    ['ArrowLeft', steps - 1],
    ['Home', 0],
    ['ArrowLeft', 0],
    ['ArrowRight', 1],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await get(lab, 'step'), step, key);
  }
  for (const [key, playing] of [
    ['Space', true],
    ['Space', false],
    ['Enter', true],
    ['ArrowRight', false],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await get(lab, 'playing'), playing, key);
  }
});

test('panels, language and theme change at once, and leave the step alone', async (t) => {
  const { lab, page } = await showLab(
    t,
    { ...MAZE, step: 9 },
    { locale: 'zh-CN', colorScheme: 'dark' },
  );
  const primary = () => lab.locator('.primary').getAttribute('aria-label');
  assert.equal(await primary(), '播放');
  await page.evaluate(() => document.documentElement.setAttribute('lang', 'en-GB'));
  await becomes(primary, 'Play');
  await change(lab, { panels: 'code stack' });
  await says(lab.locator('.side'), /def dfs[\s\S]*Call stack/);
  assert.equal(await lab.locator('.toolbar, canvas.tree').count(), 0);
  await change(lab, { panels: 'settings tree', lang: 'zh' });
  assert.equal(await lab.locator('.toolbar, canvas.tree').count(), 2);
  assert.equal(await primary(), '播放');
  for (const [theme, isLight] of [
    ['auto', true],
    ['light', true],
    ['dark', false],
  ]) {
    await change(lab, { theme });
    const paper = await lab.locator('.main').evaluate((it) => getComputedStyle(it).backgroundColor);
    assert.equal(Number(paper.match(/\d+/)[0]) > 128, isLight);
  }
  assert.equal(await get(lab, 'step'), 9);
});

test('seed="student" asks for a number, and makes that maze', async (t) => {
  const { lab } = await showLab(t, { ...MAZE, seed: 'student' });
  await lab.getByLabel(/student number/).fill('202612345678');
  await button(lab, 'Begin').click();
  const maze = generate({ ...MAZE, seed: 202612345678 });
  assert.deepEqual(answerOf(await stateAt(lab, 'end')), expected(solve(maze)));
});
