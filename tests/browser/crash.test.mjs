// A failure inside the wasm is told, and the element comes back without a reload.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, init, solve } from '../../dist/index.mjs';
import {
  becomes,
  change,
  get,
  heard,
  picture,
  ready,
  SCRIPT,
  says,
  startHarness,
  stateAt,
  tag,
  type,
} from './harness/index.mjs';

const PAGES_IN_48_MB = 768;
const { open, show } = await startHarness({
  args: [`--js-flags=--wasm-max-mem-pages=${PAGES_IN_48_MB}`],
});
await init();

const SMALL = { rows: 5, cols: 5, seed: 1 };
const codeOf = (lab) =>
  lab.evaluate((it) =>
    it.ready.then(
      () => 'ready',
      ({ code }) => code,
    ),
  );
const codesHeard = async (page) => (await heard(page, 'dfs-error')).map((event) => event.code);

async function assertWorks(lab) {
  await ready(lab);
  assert.deepEqual((await stateAt(lab, 'end')).path, [...solve(generate(SMALL)).path]);
  await picture(lab);
}

async function showTwo(t, options) {
  const shown = await show(t, SCRIPT + tag(SMALL) + tag({ ...SMALL, step: 30 }), options);
  const bystander = shown.page.locator('dfs-lab').last();
  await Promise.all([picture(shown.lab), ready(bystander)]);
  return { ...shown, bystander };
}

test('a maze too big for the memory is told, and a smaller one works', async (t) => {
  const { page, lab, bystander } = await showTwo(t);
  for (const told of [1, 2]) {
    await change(lab, { rows: 1000, cols: 1000 }).catch(() => {});
    assert.equal(await codeOf(lab), 'out-of-memory');
    await says(lab.getByRole('alert'), /not enough memory/);
    assert.deepEqual(await codesHeard(page), Array(told).fill('out-of-memory'));
    await change(lab, SMALL);
    await assertWorks(lab);
    await ready(bystander);
    assert.equal(await get(bystander, 'step'), 30);
  }
  await assertWorks(bystander);
});

test('the app opens on such a maze, says so in Chinese, and takes a smaller size', async (t) => {
  const { page, lab } = await open(t, 'index.html#rows=1000&cols=1000&seed=1&lang=zh');
  await says(lab.getByRole('alert'), /内存不足/);
  await page.locator('.menu.size > button').click();
  await type(lab, 'rows', '5');
  await type(lab, 'cols', '5');
  await assertWorks(lab);
});

for (const [where, provoke] of [
  ['a frame', (it) => it.seek(3)],
  ['a resize', (it) => Object.assign(it.style, { width: '600px' }).width],
]) {
  test(`a fault in ${where} stops that element alone, once`, async (t) => {
    const { page, lab, bystander } = await showTwo(t, { allowsErrors: true });
    await lab.locator('canvas.stage').evaluate((canvas) => {
      canvas.getContext('2d').fillRect = () => {
        throw new Error('the canvas broke');
      };
    });
    await lab.evaluate(provoke);
    await says(lab.getByRole('alert'), /fault of its own.*the canvas broke/);
    await lab.locator('canvas.stage').evaluate((it) => delete it.getContext('2d').fillRect);
    await assertWorks(bystander);
    await becomes(() => codesHeard(page), ['crashed']);
    await change(lab, { seed: 2 });
    await change(lab, SMALL);
    await assertWorks(lab);
  });
}
