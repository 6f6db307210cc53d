import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, planBrick, playBrick } from '../../dist/index.mjs';
import { press, sentenceOf, startHarness, stateOf } from './harness/index.mjs';

await init();
const { openLesson } = await startHarness();
const BRICK = { lesson: 'brick', seed: 3, panels: 'settings code stack tree' };
const until = (page, text) => page.locator('.sentence', { hasText: text }).waitFor();
const scoreReaches = (page, score) =>
  page.waitForFunction((wanted) => document.querySelector('dfs-lab').state.score >= wanted, score);

test('the autopilot climbs, and a frozen gate shows position and velocity', async (t) => {
  const { page } = await openLesson(t, { ...BRICK, autoplay: '', speed: 16 });
  await scoreReaches(page, 5);
  await page.evaluate(() => document.querySelector('dfs-lab').pause());
  await page.keyboard.press('Tab');
  await page.getByRole('button', { name: 'Play', exact: true }).focus();
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  const { frontier, gate } = await stateOf(page);
  assert.equal(frontier.length, 2);
  assert.match(await page.locator('.frames li').first().innerText(), /x=.* y=.* vx=.* vy=/);
  assert.equal(await page.getByLabel('Gate', { exact: true }).inputValue(), String(gate));
});

test('at the fastest speed the sentence stays still, as at any but the slowest', async (t) => {
  const { page } = await openLesson(t, { ...BRICK, autoplay: '', speed: 'max' });
  await scoreReaches(page, 1);
  assert.match(await sentenceOf(page), /^The autopilot searches/);
});

test('the chart has the counts of planBrick, and its bars flip the switches', async (t) => {
  const { page } = await openLesson(t, { ...BRICK, gate: 2, step: 1 });
  const state = (await stateOf(page)).current;
  const { obstacles } = playBrick({ seed: 3, gates: 4 });
  const position = { state, obstacles, floor: state.y + 245, goalY: 237 - 2 * 245 };
  const bfs = { algorithm: 'bfs' };
  const choices = [
    { memo: true },
    {},
    { alternate: false },
    { idle: true },
    bfs,
    { ...bfs, memo: true },
  ];
  const expected = choices.map((choice) => {
    const { outcome, tried } = planBrick({ ...position, ...choice });
    return outcome === 'gave-up' ? 'over budget' : tried.toLocaleString('en');
  });
  await page.locator('.chart button:last-of-type i.found').waitFor();
  assert.deepEqual(await page.locator('.chart button b').allInnerTexts(), expected);
  await page.getByRole('button', { name: 'BFS over budget' }).click();
  await press(page, 'Skip to the end');
  await until(page, 'Out of budget after 200,000 moves');
  assert.deepEqual((await stateOf(page)).gate, 2);
});

test('a person takes over, steers, crashes and restarts', async (t) => {
  const { page } = await openLesson(t, BRICK);
  await press(page, 'Take over');
  await until(page, 'Your turn');
  await page.keyboard.press('ArrowLeft');
  await until(page, 'Crashed');
  assert.ok((await stateOf(page)).current.vx < 0);
  await press(page, 'Restart');
  assert.deepEqual((await stateOf(page)).current, { x: 137, y: 420, vx: 0, vy: 0 });
  await page.keyboard.press(']');
  await until(page, 'Crashed');
  assert.ok((await stateOf(page)).current.vx > 0);
  await press(page, 'Restart');
  await press(page, 'Hand back');
  await scoreReaches(page, 1);
});

test('a tap on either half steers, in Chinese too', async (t) => {
  const phone = { viewport: { width: 390, height: 800 }, hasTouch: true };
  const { page } = await openLesson(t, { lesson: 'brick', seed: 3, lang: 'zh' }, phone);
  await press(page, '我来玩');
  for (const [x, sign] of [
    [40, -1],
    [340, 1],
  ]) {
    await page.locator('canvas.stage').tap({ position: { x, y: 100 } });
    await until(page, '撞上了');
    assert.equal(Math.sign((await stateOf(page)).current.vx), sign);
    await press(page, '重新开始');
  }
});

test('handing back a lost position says so', async (t) => {
  const bits = (value) => new BigUint64Array(new Float64Array([value]).buffer)[0].toString(16);
  const hurtlingAtTheWall = [3, 400, -10, 0, 490].map(bits).join(' ');
  const { page } = await openLesson(t, { ...BRICK, from: hurtlingAtTheWall });
  await press(page, 'Take over');
  await press(page, 'Hand back');
  await until(page, 'already lost');
  assert.match(await sentenceOf(page), /every future/);
});
