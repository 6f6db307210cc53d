// What the Code tab draws of a search, with the tape written by the browser's own Python.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import reference from '../reference/programs.json' with { type: 'json' };
import { change, startHarness } from './harness/index.mjs';

const { openLesson } = await startHarness();

/** The last picture, and where the turtle stands in order of first arrival. */
const watch = (lab) =>
  lab.evaluate((element) => {
    const visits = new Map();
    for (let step = 0; step <= element.steps; step++) {
      element.seek(step);
      const { current } = element.state.picture;
      if (current !== null) visits.set(String(current), current);
    }
    return { ...element.state.picture, visits: [...visits.values()] };
  });

test('the picture is true of each reference program', async (t) => {
  const { lab } = await openLesson(t, { lesson: 'code', code: 'pass' });
  for (const { about, code, kind, nodes, visits = [] } of reference.programs) {
    await t.test(about, async () => {
      await change(lab, { code });
      const drawn = await watch(lab);
      assert.equal(drawn.kind, kind === 'none' ? 'calls' : kind);
      assert.deepEqual(drawn.visits, visits);
      if (nodes) assert.equal(drawn.nodes, nodes);
    });
  }
});
