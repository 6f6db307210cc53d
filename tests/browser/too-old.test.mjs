// A browser older than we support gets a plain message, never a blank page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { transform } from 'esbuild';
import { read } from '../../tools/lib/shell.mjs';
import { becomes, heard, SCRIPT, says, startHarness, tag } from './harness/index.mjs';

const { open, show, site } = await startHarness();
const MESSAGE = /too old.*Chrome 109, Firefox 115, Safari 16\.4.*版本过旧/s;

const AGES = {
  'Safari 16.3': () => delete CSSStyleSheet.prototype.replaceSync,
  'Chrome 104': () => Object.assign(CSS, { supports: (name) => name !== 'container-type' }),
  'Edge 18': () => ['customElements', 'WeakRef', 'globalThis'].map((name) => delete window[name]),
};

for (const [name, age] of Object.entries(AGES)) {
  // The driver needs what the oldest lack, so they lose it only while our scripts run.
  const aged = (html) =>
    `<script>const kept = globalThis; (${age})()</script>${html}<script>window.globalThis = kept</script>`;

  test(`what ${name} lacks brings a message in each page and element`, async (t) => {
    for (const file of ['index.html', 'embed.html']) {
      site.routes[`/aged-${file}`] = aged(read(`dist/${file}`));
      await says((await open(t, `aged-${file}`)).page.getByRole('alert'), MESSAGE);
    }
    const { page, lab } = await show(t, aged(SCRIPT + tag()));
    await says(lab, MESSAGE);
    await page.evaluate(() => document.body.append(document.createElement('dfs-lab')));
    await says(page.locator('dfs-lab').last(), MESSAGE);
    const codes = async () => (await heard(page, 'dfs-error')).map((event) => event.code);
    await becomes(codes, ['old-browser', 'old-browser']);
  });
}

test('a page whose scripts cannot even be parsed says the same', async (t) => {
  site.routes['/unparsed.html'] = read('dist/index.html').replace('"use strict";', '@');
  const { page } = await open(t, 'unparsed.html', { allowsErrors: true });
  await says(page.getByRole('alert'), MESSAGE);
});

test('dfs-lab.js has no syntax from after 2018', async () => {
  const [asIs, lowered] = await Promise.all(
    ['esnext', 'es2018'].map((target) => transform(read('dist/dfs-lab.js'), { target })),
  );
  assert(asIs.code === lowered.code);
});
