// What version 1 left in browser storage opens whole.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SCRIPT, startHarness } from './harness/index.mjs';

const { open, site } = await startHarness({ routes: { '/blank.html': '' } });
const cases = JSON.parse(readFileSync(new URL('../fixtures/storage.json', import.meta.url)));

for (const { name, html, local, session, opens } of cases) {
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
