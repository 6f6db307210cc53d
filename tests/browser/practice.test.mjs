import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, init, solve } from '../../dist/index.mjs';
import { press, sentenceOf, settled, startHarness, stateOf } from './harness/index.mjs';

await init();
const { openLesson } = await startHarness();

const SIDE = 4;
const MAZE = { rows: SIDE, cols: SIDE, seed: 5, loops: 2 };
const maze = generate(MAZE);
const KEYS = { 1: 'ArrowRight', [-1]: 'ArrowLeft', [SIDE]: 'ArrowDown', [-SIDE]: 'ArrowUp' };
const FINISHED = { en: /Finished!/, zh: /完成！/ };
const pair = (cell) => `(${Math.floor(cell / SIDE)}, ${cell % SIDE})`;

/** Every cell that a plainly recursive search stands on, returns included. */
function recursiveWalk(goal) {
  const [walk, seen] = [[], new Set()];
  const dfs = (cell) => {
    seen.add(cell);
    walk.push(cell);
    if (cell === goal) return true;
    for (const next of maze.route.slice(4 * cell, 4 * cell + 4)) {
      if (next < 0 || seen.has(next)) continue;
      if (dfs(next)) return true;
      walk.push(cell);
    }
    return false;
  };
  dfs(0);
  return walk;
}
const goal = solve(maze, { goal: null }).visited.at(-1);
const walk = recursiveWalk(goal);
const SEARCH = { ...MAZE, goal: pair(goal), practice: 'search' };

async function tap(page, cell) {
  const box = await page.locator('canvas.stage').boundingBox();
  const unit = (Math.min(box.width, box.height) - 46) / SIDE;
  const offset = (index) => (index + 0.5 - SIDE / 2) * unit;
  const [x, y] = [offset(cell % SIDE), offset(Math.floor(cell / SIDE))];
  await page.touchscreen.tap(box.x + box.width / 2 + x, box.y + box.height / 2 + y);
}

async function walkByKeys(page, cells) {
  for (const [index, cell] of cells.slice(1).entries()) {
    await page.keyboard.press(KEYS[cell - cells[index]]);
  }
}

const collectScores = (page) =>
  page.evaluate(() => {
    window.scores = [];
    document.addEventListener('dfs-score', (event) => scores.push(event.detail));
  });

async function assertFullMarks(page, lang, moves) {
  assert.match(await sentenceOf(page), FINISHED[lang]);
  assert.deepEqual(await page.evaluate(() => scores), [{ score: moves, max: moves }]);
}

test('the exercise of these tests needs returns', () => {
  assert.ok(walk.length > new Set(walk).size);
});

for (const lang of ['en', 'zh']) {
  test(`DFS is finished by keyboard alone in ${lang}`, async (t) => {
    const { page } = await openLesson(t, { ...SEARCH, lang });
    await collectScores(page);
    await page.keyboard.press('Tab');
    await walkByKeys(page, walk);
    await assertFullMarks(page, lang, walk.length - 1);
  });

  test(`carving and BFS are finished by touch alone in ${lang}`, async (t) => {
    const exercises = [
      [{ ...MAZE, practice: 'carve' }, maze.walk],
      [{ ...MAZE, practice: '', algorithm: 'bfs' }, solve(maze, { algorithm: 'bfs' }).visited],
    ];
    for (const [settings, cells] of exercises) {
      const phone = { viewport: { width: 390, height: 700 }, hasTouch: true };
      const { page } = await openLesson(t, { ...settings, lang }, phone);
      await collectScores(page);
      for (const cell of cells.slice(1)) await tap(page, cell);
      await assertFullMarks(page, lang, cells.length - 1);
    }
  });
}

test('a graph is finished by keyboard, and each mistake is named', async (t) => {
  const { page } = await openLesson(t, {
    lesson: 'graph',
    source: 'A B\nA C\nB D',
    practice: '',
    panels: 'stack',
  });
  await collectScores(page);
  await page.locator('canvas.stage').focus();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
    return sentenceOf(page);
  };
  assert.match(await keys('ArrowRight', 'Enter'), /a call at B/);
  assert.match(await keys('Backspace'), /too early: B still had an unvisited neighbour, D/);
  assert.match(await keys('ArrowRight', 'Enter'), /That is what BFS would do/);
  assert.match(await keys('h'), /Hint: D/);
  await keys('ArrowRight', 'Enter');
  assert.deepEqual((await stateOf(page)).frontier, [0, 1, 3]);
  assert.equal(await page.locator('.frames li').count(), 3);
  assert.match(
    await keys('ArrowLeft', 'Enter'),
    /jumped instead of returning.*from D it goes to B/,
  );
  await keys('Backspace', 'Backspace', 'Enter', 'Backspace');
  assert.deepEqual(await page.evaluate(() => scores), [{ score: 4, max: 6 }]);
  assert.match(
    await page.locator('.summary').innerText(),
    /Returned too early × 2.*Jumped.*Hint × 1/,
  );
});

test('a student number decides the maze, work survives a reload, and the link replays it', async (t) => {
  const { page } = await openLesson(t, { ...SEARCH, seed: 'student', strict: '' });
  const number = page.getByLabel(/student number/);
  await number.fill(String(MAZE.seed));
  await press(page, 'Begin');
  assert.match(await page.locator('.note').first().innerText(), /Strict order at \(0, 0\)/);
  await page.locator('canvas.stage').focus();
  await walkByKeys(page, walk.slice(0, 4));
  // The address is written a few times a second, and a test is quicker than that.
  await page.waitForFunction(() => {
    const written = new URLSearchParams(location.hash.slice(1)).get('moves');
    return written === document.querySelector('dfs-lab').getAttribute('moves');
  });
  await page.reload();
  await settled(page);
  assert.equal((await stateOf(page)).current, walk[3]);
  await page.locator('canvas.stage').focus();
  await walkByKeys(page, walk.slice(3));
  const link = await page.getByLabel('Result link', { exact: true }).inputValue();
  const { page: teacher } = await openLesson(t, new URLSearchParams(link.split('#')[1]), {
    file: 'index.html',
  });
  assert.match(await sentenceOf(teacher), new RegExp(`${walk.length - 1} of ${walk.length - 1}`));
  await teacher.evaluate(() => document.querySelector('dfs-lab').seek(2));
  assert.equal((await stateOf(teacher)).current, walk[2]);
});

test('a result link made in a course page replays there', async (t) => {
  const result = (page) => page.getByLabel('Result link', { exact: true });
  const { page } = await openLesson(t, {}, { file: 'course.html' });
  const exercise = page.locator('dfs-lab[practice]');
  await exercise.locator('canvas.stage').focus();
  while (!(await result(page).count())) {
    await page.keyboard.press('h');
    const hint = await exercise.locator('.sentence').innerText();
    const [, row, col] = hint.match(/\((\d+), (\d+)\) can come next/) ?? [];
    const cols = Number(await exercise.getAttribute('cols'));
    const by = row * cols + Number(col) - (await exercise.evaluate((lab) => lab.state.current));
    await page.keyboard.press(
      row ? { ...KEYS, [cols]: 'ArrowDown', [-cols]: 'ArrowUp' }[by] : 'Backspace',
    );
  }
  const link = await result(page).inputValue();
  const { page: teacher } = await openLesson(t, new URLSearchParams(link.split('#')[1]), {
    file: 'course.html',
  });
  assert.match(
    await teacher.locator('dfs-lab[practice] .sentence').innerText(),
    /Finished!.* 0 of/,
  );
});
