import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, planBrick, playBrick } from '../../dist/index.mjs';
import { fly, gateTop, replay } from './replay.mjs';
import { reference } from './support.mjs';

await init();

const { cases, flights } = reference('brick');

test('plans and counts are those of the original', () => {
  for (const { expect, ...situation } of cases) {
    assert.deepEqual(planBrick(situation), {
      outcome: 'found',
      actions: Uint8Array.from(expect.actions),
      tried: expect.tried,
    });
  }
});

test('the replay flies as the original does, and notices a crash', () => {
  for (const { actions, end } of flights) {
    assert.deepEqual([...actions].map(Number).reduce(fly, { x: 137, y: 420, vx: 0, vy: 0 }), end);
  }
  const game = playBrick({ seed: 1, gates: 5 });
  game.obstacles[3 * 16 + 2] = 288;
  const { score, crashed } = replay(game);
  assert.deepEqual([score, crashed], [3, true]);
});

test('the autopilot passes 1,000 gates on each of 100 seeds', () => {
  for (let seed = 0; seed < 100; seed++) {
    const game = playBrick({ seed, gates: 1000 });
    const flown = replay(game);
    const ends = [game.score, game.crashed, flown.score, flown.crashed];
    assert.deepEqual(ends, [1000, false, 1000, false], `seed ${seed}`);
    for (let gate = 0; gate < 1000; gate++) {
      const [right, top] = [game.obstacles[16 * gate + 4], gateTop(gate)];
      const bars = [0, top, right - 70, 16, right, top, 288 - right, 16];
      assert.deepEqual([...game.obstacles.subarray(16 * gate, 16 * gate + 8)], bars);
    }
  }
});

test('a start inside an obstacle has no plan', () => {
  const plan = planBrick({ ...cases[0], obstacles: [130, 410, 16, 16] });
  assert.deepEqual(plan, { outcome: 'none', actions: new Uint8Array(), tried: 0 });
});

test('each switch reaches the search', () => {
  const plan = (switches) => planBrick({ ...cases[0], ...switches });
  assert.deepEqual(plan({ algorithm: 'bfs' }), {
    outcome: 'gave-up',
    actions: new Uint8Array(),
    tried: 200_000,
  });
  assert.equal(plan({ algorithm: 'bfs', memo: true }).outcome, 'found');
  assert.deepEqual([...plan({ alternate: false }).actions.subarray(0, 2)], [1, 1]);
  assert.equal(plan({ idle: true, obstacles: [], goalY: 500 }).actions.join(), '0');
  assert.equal(plan({ budget: 5 }).tried, 5);
});
