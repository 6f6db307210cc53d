// The main lessons in the other engines. tests/hosts has the same in the oldest that we support.

import { test } from 'node:test';
import { findFirefox, findWebKitDriver } from '../../tools/lib/programs.mjs';
import { startFirefox, startWebKit } from './harness/engines.mjs';
import { checkEverywhere } from './harness/everywhere.mjs';

for (const [name, start, skip] of [
  ['Firefox', startFirefox, !findFirefox() && 'needs firefox-esr or firefox'],
  ['WebKit', startWebKit, !findWebKitDriver() && 'needs WebKitWebDriver and Xvfb'],
]) {
  test(name, { skip }, async (t) => {
    const browser = await start();
    t.after(browser.close);
    await checkEverywhere(t, browser);
  });
}
