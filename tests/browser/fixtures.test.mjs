// The links in tests/fixtures, opened in the built page.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { launch, serve } from './support.mjs';

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

/** What `read` finds in the element, once the page has opened `link`. */
async function opened(link, read) {
  const page = await browser.newPage();
  await page.goto(`${site.url}/index.html${link}`);
  const lab = page.locator('dfs-lab');
  await lab.evaluate((element) => element.ready);
  const found = await lab.evaluate(read);
  await page.close();
  return found;
}

for (const { what, link, step, steps, state } of fixture('links')) {
  test(`a version 1 link opens on ${what}`, async () => {
    const found = await opened(link, ({ step, steps, state }) => ({ step, steps, state }));
    assert.deepEqual(found, { step, steps, state });
  });
}

test('result links keep their scores', async () => {
  for (const { link, done, score } of fixture('results')) {
    const found = await opened(link, (lab) => lab.constructor.toolkit.finalFeedback(lab.settings));
    assert.deepEqual({ done: found.done, score: found.score }, { done, score }, link);
  }
});
