// The Open dialog shows what was read before it is used, and doubts are asked in the open.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertAccessible,
  becomes,
  button,
  change,
  fromMore,
  says,
  startHarness,
  stateAt,
} from './harness/index.mjs';

const { open, showLab } = await startHarness();
const CARVED = { rows: 2, cols: 3, seed: 42, phase: 'search', panels: 'settings' };
const GRAPH = { lesson: 'graph', panels: 'settings' };

const box = (lab) => lab.locator('dialog textarea');
const caption = (lab) => lab.locator('dialog figcaption');
const pathOf = async (lab) => (await stateAt(lab, 'end')).path;
const roles = (lab, symbol) => lab.getByRole('group', { name: `Role of ${symbol}`, exact: true });
const roleOf = (lab, symbol) => roles(lab, symbol).locator('[aria-pressed=true]').innerText();

test('any grid of symbols opens, with roles that a link keeps', async (t) => {
  const { lab } = await showLab(t, CARVED);
  await fromMore(lab, 'Open a maze…');
  assert.match(await box(lab).inputValue(), /^\+---\+---\+---\+\n\| S/);
  await box(lab).fill('?qk\nkqk\nkq=');
  await says(caption(lab), /3 × 3/);
  assert.equal(await lab.getAttribute('source'), null);
  for (const [symbol, role] of Object.entries({
    q: 'Floor',
    k: 'Wall',
    '=': 'Start',
    '?': 'Goal',
  })) {
    await button(roles(lab, symbol), role).click();
    await becomes(() => roleOf(lab, symbol), role);
  }
  assert.equal(await lab.locator('.doubt').count(), 0);
  await button(lab, 'Open').click();
  assert.deepEqual(await pathOf(lab), [8, 7, 4, 1, 0]);
  const [source, reading] = [await lab.getAttribute('source'), await lab.getAttribute('reading')];
  assert.deepEqual(await pathOf((await showLab(t, { source, reading })).lab), [8, 7, 4, 1, 0]);
});

test('the dialog passes the accessibility checks, with a doubt in it', async (t) => {
  const { page, lab } = await open(t, 'index.html#rows=3&cols=3&seed=1');
  await fromMore(lab, 'Open a maze…');
  await box(lab).fill('#O###\n#   #\n###X#');
  await says(lab.locator('dialog .doubt'), /"O" was read as the start/);
  await assertAccessible(page, 'the Open dialog');
});

test('the legend mends a maze that is refused, and a new text starts afresh', async (t) => {
  const { lab } = await showLab(t, CARVED);
  await fromMore(lab, 'Open a maze…');
  await box(lab).fill('SA#\n..G');
  await says(lab.locator('dialog').getByRole('alert'), /two starts/);
  await button(roles(lab, 'A'), 'Wall').click();
  await says(caption(lab), /2 × 3/);
  await box(lab).fill('A..#\n#..B');
  await says(caption(lab), /2 × 4/);
  assert.equal(await roleOf(lab, 'A'), 'Start');
});

test('a doubt stays in view, in the editor and in practice, until it is answered', async (t) => {
  const source = 'S.~\n#~.\n..G';
  const { lab } = await showLab(t, { source, panels: 'settings', practice: 'search' });
  await says(lab.locator('.doubt'), /"~".*Is that right/s);
  await change(lab, { practice: null });
  await fromMore(lab, 'Edit walls');
  await button(lab.locator('.doubt'), 'Read them as floor').click();
  await becomes(() => lab.locator('.doubt').count(), 0);
  assert.equal(await lab.getAttribute('reading'), 'unknown=floor');
  await change(lab, { reading: null });
  await button(lab.locator('.doubt'), 'Yes').click();
  await becomes(() => lab.getAttribute('reading'), 'unknown=wall');
  await change(lab, { source: '#O###\n#   #\n###X#', reading: null });
  await button(lab.locator('.doubt'), 'Yes').click();
  await becomes(() => lab.getAttribute('reading'), 'cell:O=start cell:X=goal');
});

test("a graph's form and direction are choices", async (t) => {
  const { lab } = await showLab(t, GRAPH);
  await button(lab, 'Your own graph…').click();
  assert.match(await box(lab).inputValue(), /^A B\nA C\n/);
  await says(caption(lab), /Undirected. Nodes: 7. Edges: 6/);
  await box(lab).fill('0 -> 1 2\n1 -> 2 3');
  await says(lab.locator('dialog .doubt'), /read as edges/);
  await button(lab, 'Lists').click();
  await says(caption(lab), /Directed. Nodes: 4. Edges: 4/);
  await button(lab, 'Undirected').click();
  await button(lab, 'Open').click();
  assert.equal(await lab.getAttribute('reading'), 'graph=lists directed=false');
  await button(lab, 'Your own graph…').click();
  await says(caption(lab), /Undirected. Nodes: 4. Edges: 4/);
});

test('each box has the text of what is on show, and none of the other', async (t) => {
  const { lab } = await showLab(t, { source: 'S..\n..G', edits: '1', panels: 'settings' });
  await button(lab, 'Open a maze…').click();
  assert.equal(await box(lab).inputValue(), 'S#.\n..G\n');
  await box(lab).fill('hello world');
  await button(lab, 'Open').click();
  await says(lab.locator('dialog').getByRole('alert'), /not a row of a maze/);
  await button(lab, 'Close').click();
  await change(lab, { lesson: 'graph', source: 'p q', edits: null });
  await button(lab, 'Your own graph…').click();
  assert.equal(await box(lab).inputValue(), 'p q');
});
