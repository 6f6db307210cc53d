// The element's attributes, methods, state and events.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, init, parseGraph, solve, traverse } from '../../dist/index.mjs';
import {
  becomes,
  button,
  change,
  eventually,
  get,
  heard,
  picture,
  ready,
  replace,
  SCRIPT,
  says,
  startHost,
  stateAt,
  tag,
} from './host-page.mjs';

const MAZE = { rows: 5, cols: 7, seed: 42 };
const CARVING_STEPS = 5 * 5 * 7 + 1;
const ALGORITHMS = ['dfs', 'bfs', 'stack', 'stack-mark-on-push'];
const { show, showLab } = await startHost();
await init();

const answerOf = ({ path, visitedCount }) => ({ path, visitedCount });
const expected = ({ path, visited }) => ({ path: [...path], visitedCount: visited.length });
const allStates = (lab) =>
  lab.evaluate((it) =>
    Array.from({ length: it.steps + 1 }, (_, step) => {
      it.seek(step);
      return it.state;
    }),
  );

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

test('a step is a call, a rejection, a return, a loop or a move of the pen', async (t) => {
  const { lab } = await showLab(t, { ...MAZE, loops: 3 });
  const maze = generate({ ...MAZE, loops: 3 });
  const stacks = [];
  const seen = new Set();
  const visit = (stack) => {
    const cell = stack.at(-1);
    seen.add(cell);
    stacks.push(stack);
    let found = cell === 34;
    for (const next of maze.route.slice(4 * cell, 4 * cell + 4)) {
      if (found || next < 0) break;
      if (seen.has(next)) stacks.push(stack);
      else found = visit([...stack, next]);
    }
    stacks.push(stack.slice(0, -1));
    return found;
  };
  visit([0]);
  const states = (await allStates(lab)).slice(1);
  const during = (phase) => states.filter((state) => state.phase === phase);
  assert.equal(during('carve').length, CARVING_STEPS + 3);
  assert.deepEqual(
    during('search').map((state) => state.frontier),
    stacks,
  );
  const path = [...solve(maze).path];
  assert.deepEqual(
    during('path').map((state) => state.path),
    path.slice(1).map((_, moves) => path.slice(0, moves + 2)),
  );
  await change(lab, { phase: 'search' });
  assert.deepEqual((await allStates(lab)).slice(1), states.slice(CARVING_STEPS + 3));
});

test('a BFS step is a cell taken, or a neighbour added or rejected', async (t) => {
  const { lab } = await showLab(t, { ...MAZE, loops: 5, phase: 'search', algorithm: 'bfs' });
  const { route } = generate({ ...MAZE, loops: 5 });
  const [queue, seen, queues] = [[0], new Set([0]), []];
  for (let cell; cell !== 34; ) {
    cell = queue.shift();
    queues.push([...queue]);
    for (const next of route.slice(4 * cell, 4 * cell + 4)) {
      if (cell === 34 || next < 0) break;
      if (!seen.has(next)) queue.push(next);
      seen.add(next);
      queues.push([...queue]);
    }
  }
  const searching = (await allStates(lab)).slice(1).filter((state) => state.phase === 'search');
  assert.deepEqual(
    searching.map((state) => state.frontier),
    queues,
  );
});

test('a race takes the same step in both, and the first to end waits', async (t) => {
  const { lab } = await showLab(t, { ...MAZE, loops: 5, phase: 'search' });
  const dfs = await allStates(lab);
  await change(lab, { algorithm: 'bfs' });
  const bfs = await allStates(lab);
  await change(lab, { algorithm: 'dfs', compare: 'bfs' });
  assert.notEqual(dfs.length, bfs.length);
  const race = Array.from({ length: Math.max(dfs.length, bfs.length) }, (_, step) => ({
    ...(dfs[step] ?? dfs.at(-1)),
    other: bfs[step] ?? bfs.at(-1),
  }));
  assert.deepEqual(await allStates(lab), race);
});

test('the brick has positions, a score and a gate, and plays on to the next gate', async (t) => {
  const { lab, page } = await showLab(t, { lesson: 'brick', seed: 7, gate: 2 });
  assert.equal((await get(lab, 'state')).score, 2);
  const steps = await get(lab, 'steps');
  const { gate, score, current, path } = await stateAt(lab, 'end');
  assert.deepEqual([gate, score], [2, 3]);
  for (const place of [current, ...path])
    assert.deepEqual(Object.keys(place), ['x', 'y', 'vx', 'vy']);
  await change(lab, { memo: 'true' });
  assert.equal(await get(lab, 'steps'), steps);
  await stateAt(lab, steps - 2);
  await lab.evaluate((it) => it.play());
  await eventually(async () => assert((await get(lab, 'state')).gate > 2));
  assert.deepEqual(await heard(page, 'dfs-end'), []);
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
    ['auto', false],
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

test('moving an end runs only the search again, on the same maze', async (t) => {
  const { lab } = await showLab(t, { rows: 5, cols: 7 });
  const carving = (await allStates(lab)).slice(1, CARVING_STEPS + 1);
  await change(lab, { goal: '2 3' });
  assert.equal(await get(lab, 'step'), CARVING_STEPS);
  const states = await allStates(lab);
  assert.deepEqual(states.slice(1, CARVING_STEPS + 1), carving);
  assert.equal(states.at(-1).path.at(-1), 17);
});

test('a recording under way is dropped when the settings change', async (t) => {
  const { lab, page } = await showLab(t, MAZE);
  const steps = await get(lab, 'steps');
  const midway = await lab.evaluate(async (it) => {
    for (const name of ['rows', 'cols']) it.setAttribute(name, 2048);
    const early = it.ready;
    await afterFrames(1);
    const showsProgress = !!it.shadowRoot.querySelector('progress');
    it.setAttribute('rows', 5);
    it.setAttribute('cols', 7);
    await Promise.all([early, it.ready]);
    it.seek(50);
    return showsProgress;
  });
  assert(midway);
  await page.evaluate(() => afterFrames(10));
  assert.deepEqual([await get(lab, 'step'), await get(lab, 'steps')], [50, steps]);
});

test('under reduced motion nothing plays unasked, and nothing glides', async (t) => {
  const attributes = { ...MAZE, autoplay: '', speed: 0.05, step: 1, panels: 'settings' };
  const { lab } = await showLab(t, attributes, { reducedMotion: 'reduce' });
  await picture(lab);
  assert.deepEqual([await get(lab, 'playing'), await get(lab, 'step')], [false, 1]);
  const move = (await allStates(lab)).findIndex((state) => state.frontier.length === 2);
  const pictures = await lab.evaluate(async (it, move) => {
    const seen = new Set();
    it.seek(move - 1);
    it.play();
    for (let frame = 0; frame < 8; frame++) {
      await afterFrames(1);
      if (it.step === move) seen.add(it.shadowRoot.querySelector('canvas.stage').toDataURL());
    }
    return seen.size;
  }, move);
  assert.equal(pictures, 1);
  await button(lab, 'New maze').click();
  await ready(lab);
  assert.equal(await get(lab, 'playing'), false);
});

for (const [name, attributes] of Object.entries({
  'a small maze': { ...MAZE, speed: 4 },
  'a maze drawn pixel by pixel': { rows: 300, cols: 300, seed: 1, speed: 1000 },
  'a race': { ...MAZE, loops: 5, compare: 'bfs', phase: 'search', speed: 2 },
  'a graph': { lesson: 'graph', speed: 2 },
  'the brick': { lesson: 'brick', seed: 7, gate: 1, speed: 0.05 },
})) {
  test(`a step of ${name} is the same however it was reached`, async (t) => {
    const { lab } = await showLab(t, attributes);
    const look = async () => [(await picture(lab)).hash, await get(lab, 'state')];
    const steps = await get(lab, 'steps');
    for (const from of [0.2, 0.7].map((part) => Math.floor(part * steps))) {
      const step = await lab.evaluate(async (it, from) => {
        it.seek(from);
        it.play();
        do await afterFrames(3);
        while (it.step === from);
        it.pause();
        return it.step;
      }, from);
      const played = await look();
      for (const side of [0, 'end']) {
        await stateAt(lab, side);
        const elsewhere = await look();
        if (step < steps) assert.notEqual(elsewhere[0], played[0]);
        await stateAt(lab, step);
        assert.deepEqual(await look(), played);
      }
    }
  });
}
