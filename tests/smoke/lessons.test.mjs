// Each lesson in Chromium. tests/browser has all the rest.

import { test } from 'node:test';
import { startChromium } from '../browser/harness/engines.mjs';
import { checkEverywhere } from '../browser/harness/everywhere.mjs';

test('Chromium', async (t) => {
  const browser = await startChromium();
  t.after(browser.close);
  await checkEverywhere(t, browser);
});
