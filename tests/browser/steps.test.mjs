// What a step is, and that it is the same however it was reached.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, init, solve } from '../../dist/index.mjs';
import {
  button,
  change,
  eventually,
  get,
  heard,
  picture,
  ready,
  startHarness,
  stateAt,
} from './harness/index.mjs';

const MAZE = { rows: 5, cols: 7, seed: 42 };
const CARVING_STEPS = 5 * 5 * 7 + 1;
const { showLab } = await startHarness();
await init();

const allStates = (lab) =>
  lab.evaluate((it) =>
    Array.from({ length: it.steps + 1 }, (_, step) => {
      it.seek(step);
      return it.state;
    }),
  );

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
