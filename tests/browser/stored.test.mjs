// What users have stored opens whole: browser storage, and links to the lessons.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SCRIPT, settled, startHarness } from './harness/index.mjs';

const { open, site } = await startHarness({ routes: { '/blank.html': '' } });
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url)));

for (const { name, html, local, session, opens } of fixture('storage')) {
  test(`version 1 storage: ${name}`, async (t) => {
    site.routes['/stored.html'] = `<!doctype html>${SCRIPT}${html}`;
    const { page, lab } = await open(t, 'blank.html');
    await page.evaluate(
      ([local, session]) =>
        [Object.assign(localStorage, local), Object.assign(sessionStorage, session)].length,
      [local, session],
    );
    await page.goto(new URL('stored.html', site.url).href);
    const { lang, step, ...settings } = await lab.evaluate((it) =>
      it.ready.then(() => it.settings),
    );
    assert.deepEqual(settings, opens);
  });
}

test('links to the graph tasks, the puzzles and a program keep their steps', async (t) => {
  const { page, lab } = await open(t, 'embed.html#seed=1');
  await settled(page);
  for (const { link, ...frozen } of fixture('lessons')) {
    const opened = await lab.evaluate(async (it, link) => {
      it.configure(it.constructor.toolkit.readLink(link));
      await it.ready;
      return { steps: it.steps, state: it.state };
    }, link);
    assert.deepEqual(opened, frozen, link);
  }
});
