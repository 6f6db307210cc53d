// Elements that are created, moved, hidden and removed, alone and in numbers.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  becomes,
  change,
  eventually,
  get,
  isSharp,
  picture,
  ready,
  SCRIPT,
  says,
  startHarness,
  stateAt,
  tag,
} from './harness/index.mjs';

const SMALL = { rows: 5, cols: 5, seed: 42 };
const { show, showLab } = await startHarness();

function watchWasm() {
  const { instantiate } = WebAssembly;
  window.memories = [];
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    memories.push((made.instance ?? made).exports.memory);
    return made;
  };
}

const framesAskedInTen = (page) =>
  page.evaluate(async () => {
    const before = framesAsked;
    await afterFrames(10);
    return framesAsked - before;
  });

const advances = async (lab) => {
  const from = await get(lab, 'step');
  await eventually(async () => assert((await get(lab, 'step')) > from));
};

test('twenty elements and two copies of the script share one wasm instance', async (t) => {
  const tags = Array.from({ length: 20 }, (_, index) => tag({ rows: 2, cols: index + 1 }));
  const body = tags[0] + SCRIPT + tags.slice(1, 10).join('') + SCRIPT + tags.slice(10).join('');
  const { page } = await show(t, body, { before: watchWasm });
  const goals = await page.locator('dfs-lab').evaluateAll(async (all) => {
    await Promise.all([DfsLab.init(), ...all.map((it) => it.ready)]);
    for (const it of all) it.seek(it.steps);
    return all.map((it) => it.state.path.at(-1));
  });
  assert.deepEqual(
    goals,
    tags.map((_, index) => 2 * index + 1),
  );
  assert.equal(await page.evaluate(() => memories.length), 1);
});

test('one made by script is ready before it is attached, and so is its clone', async (t) => {
  const { page, lab } = await show(t, SCRIPT);
  const [steps, cloned] = await page.evaluate(async () => {
    const made = document.createElement('dfs-lab');
    for (const name of ['rows', 'cols', 'seed']) made.setAttribute(name, 3);
    made.seek(7);
    await made.ready;
    const { steps } = made;
    const clone = made.cloneNode();
    document.body.append(made, clone);
    await clone.ready;
    return [steps, clone.steps];
  });
  assert(steps > 5 * 9 + 1);
  assert.equal(cloned, steps);
  assert.equal(await get(lab, 'step'), 7);
  await isSharp(lab);
});

test('a moved element plays on, at its new size', async (t) => {
  const { page, lab } = await show(t, `${SCRIPT}${tag(SMALL)}<div style="width:400px"></div>`);
  await picture(lab);
  const moved = await lab.evaluate((it) => {
    it.seek(20);
    it.play();
    document.querySelector('div').append(it);
    return [it.step, it.playing];
  });
  assert.deepEqual(moved, [20, true]);
  await advances(lab);
  await isSharp(lab);
  assert(await framesAskedInTen(page));
});

test('a removed element asks for no frames, and comes back as it was', async (t) => {
  const { page, lab } = await showLab(t, { rows: 5, cols: 5 });
  const state = await stateAt(lab, 40);
  const { hash } = await picture(lab);
  const element = await lab.elementHandle();
  await element.evaluate((it) => it.remove());
  await becomes(() => element.evaluate((it) => it.steps), 0);
  await element.evaluate((it) => document.body.append(it));
  await ready(lab);
  assert.deepEqual(await get(lab, 'state'), state);
  assert.equal((await picture(lab)).hash, hash);
  await element.evaluate((it) => it.play());
  await advances(lab);
  await element.evaluate((it) => it.remove());
  await becomes(() => framesAskedInTen(page), 0);
});

test('`ready` settles even if the element is removed while it records', async (t) => {
  const { lab } = await showLab(t, { rows: 2, cols: 2 });
  const outcome = await lab.evaluate((element) => {
    for (const name of ['rows', 'cols']) element.setAttribute(name, '1000');
    const { ready } = element;
    element.remove();
    return ready.then(() => element.steps);
  });
  assert.ok(outcome > 5_000_000);
});

test('a removed Brick lesson comes back at the gate that it had reached', async (t) => {
  const { lab } = await showLab(t, { lesson: 'brick', seed: 7, speed: 16, autoplay: '' });
  await eventually(async () => assert((await get(lab, 'state')).gate > 0));
  const state = await stateAt(lab, 5);
  const back = await lab.evaluate(async (it) => {
    it.remove();
    while (it.steps) await afterFrames(1);
    document.body.append(it);
    await it.ready;
    return it.state;
  });
  assert.deepEqual(back, state);
});

test('an element that is idle, hidden or scrolled away asks for no frames', async (t) => {
  const body = `${SCRIPT}${tag({ seed: 1 })}<div style="height:3000px"></div>`;
  const { page, lab } = await show(t, body);
  await picture(lab);
  await becomes(() => framesAskedInTen(page), 0);
  await lab.evaluate((it) => it.play());
  for (const setUnseen of [
    (it, unseen) => it.toggleAttribute('hidden', unseen),
    (it, unseen) => Object.assign(it.parentNode.style, { display: unseen ? 'none' : '' }),
    (_, unseen) => scrollTo(0, unseen ? 2000 : 0),
  ]) {
    await lab.evaluate(setUnseen, true);
    await becomes(() => framesAskedInTen(page), 0);
    await lab.evaluate(setUnseen, false);
    await advances(lab);
    await isSharp(lab);
  }
  assert((await framesAskedInTen(page)) > 0);
  await change(lab, { speed: 'max', rows: 3, cols: 3 });
  await says(lab.locator('.sentence'), /Found/);
  await becomes(() => framesAskedInTen(page), 0);
});

test('autoplay waits until the element is in view', async (t) => {
  const body = `${SCRIPT}<div style="height:3000px"></div>${tag({ ...SMALL, autoplay: '' })}`;
  const { page, lab } = await show(t, body);
  await ready(lab);
  assert.equal(await framesAskedInTen(page), 0);
  assert.deepEqual([await get(lab, 'playing'), await get(lab, 'step')], [false, 0]);
  await lab.evaluate((it) => it.scrollIntoView());
  await advances(lab);
});

test('1,000 elements come and go, and leave nothing behind', async (t) => {
  const { page } = await show(t, SCRIPT, { before: watchWasm });
  const browserTools = await page.context().newCDPSession(page);
  const churn = () =>
    page.evaluate(async () => {
      const made = Array.from({ length: 50 }, () => document.createElement('dfs-lab'));
      window.dropped ??= [];
      for (const it of made) {
        for (const name of ['rows', 'cols', 'seed']) it.setAttribute(name, 12);
        dropped.push(new WeakRef(it));
        // Laying out a thousand would take most of this test's time.
        it.hidden = it !== made[0];
        document.body.append(it);
        it.play();
      }
      await Promise.all(made.map((it) => it.ready));
      await afterFrames(2);
      for (const it of made) it.remove();
      while (made.some((it) => it.steps)) await afterFrames(1);
    });
  const measure = async () => {
    await becomes(async () => {
      await browserTools.send('HeapProfiler.collectGarbage');
      return page.evaluate(() => dropped.filter((it) => it.deref()).length);
    }, 0);
    const { nodes, jsEventListeners } = await browserTools.send('Memory.getDOMCounters');
    const wasmBytes = await page.evaluate(() => memories[0].buffer.byteLength);
    return { nodes, jsEventListeners, wasmBytes };
  };
  for (let round = 0; round < 2; round++) await churn();
  const early = await measure();
  for (let round = 2; round < 20; round++) await churn();
  const late = await measure();
  const grown = (name) => late[name] - early[name];
  assert.equal(grown('wasmBytes'), 0);
  assert(grown('jsEventListeners') <= 0);
  // Lit keeps the few nodes of each template, from the first time that it is used.
  assert(grown('nodes') < 200, `${grown('nodes')} more nodes`);
});

test('elements with bad settings do not harm the others', async (t) => {
  const bad = [{ rows: 0 }, { rows: 9999, cols: 9999 }, { source: 'S#S' }, { panels: 'x' }];
  const body = SCRIPT + tag({ ...SMALL, speed: 'max', autoplay: '' }) + bad.map(tag).join('');
  const { page, lab } = await show(t, body);
  const outcomes = await page.locator('dfs-lab').evaluateAll(async (all) => {
    const settled = await Promise.allSettled(all.map((it) => it.ready));
    return settled.map(({ reason }) => reason?.name ?? 'ready');
  });
  assert.deepEqual(outcomes, ['ready', ...bad.map(() => 'DfsLabError')]);
  await says(lab.locator('.sentence'), /Found/);
  assert.equal(await page.getByRole('alert').count(), bad.length);
});
