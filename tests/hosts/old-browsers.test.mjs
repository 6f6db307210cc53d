// The checks of every engine, in the oldest Firefox that we support and a Chromium older still.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { ensureCondaPrograms } from '../../tools/lib/conda.mjs';
import { root } from '../../tools/lib/shell.mjs';
import { ensureVenv } from '../../tools/lib/venv.mjs';
import { drivePage, freePort, QUIET_FIREFOX, startWebDriver } from '../browser/harness/engines.mjs';
import { checkEverywhere } from '../browser/harness/everywhere.mjs';
import { eventually } from '../browser/harness/waiting.mjs';

async function startChromium108(t) {
  const port = await freePort();
  const sandbox = process.getuid?.() === 0 ? '--no-sandbox' : '';
  const env = {
    ...process.env,
    QT_QPA_PLATFORM: 'offscreen',
    QT_QUICK_BACKEND: 'software',
    QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
    QTWEBENGINE_CHROMIUM_FLAGS: `--disable-gpu --disable-background-networking ${sandbox}`,
  };
  const python = join(ensureVenv('chromium-108'), 'python');
  const qt = spawn(python, [join(root, 'tests/hosts/chromium_108.py')], { env, stdio: 'ignore' });
  t.after(() => qt.kill());
  const address = { browserURL: `http://127.0.0.1:${port}`, defaultViewport: null };
  const browser = await eventually(() => puppeteer.connect(address));
  const page = await (await browser.waitForTarget((it) => it.url() === 'about:blank')).asPage();
  return drivePage(page, () => browser.disconnect());
}

function startFirefox115() {
  const programs = ensureCondaPrograms();
  const binary = join(programs, 'FirefoxApp/firefox');
  return startWebDriver(join(programs, 'geckodriver'), (port) => [`--port=${port}`], {
    'moz:firefoxOptions': { binary, args: ['-headless'], prefs: QUIET_FIREFOX },
  });
}

for (const [name, start, agent] of [
  ['Chromium 108', startChromium108, /Chrome\/108\./],
  ['Firefox 115', startFirefox115, /Firefox\/115\./],
]) {
  test(name, async (t) => {
    const browser = await start(t);
    t.after(browser.close);
    assert.match(await browser.evaluate(() => navigator.userAgent), agent);
    await checkEverywhere(t, browser);
  });
}
