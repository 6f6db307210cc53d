// The checks of every engine, in the oldest Firefox that we support and a Chromium older still.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { ensureCondaPrograms } from '../../tools/lib/conda.mjs';
import { root } from '../../tools/lib/shell.mjs';
import { ensureVenv } from '../../tools/lib/venv.mjs';
import { freePort, QUIET_FIREFOX, startWebDriver } from '../browser/harness/engines.mjs';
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
  const address = { browserURL: `http://127.0.0.1:${port}` };
  const browser = await eventually(() => puppeteer.connect(address));
  // Puppeteer does not know this version's pages, so it only carries the protocol.
  const session = await browser.target().createCDPSession();
  const page = await eventually(async () => {
    const { targetInfos } = await session.send('Target.getTargets');
    return session.connection().createSession(targetInfos.find((it) => it.type === 'page'));
  });
  return { ...driveDevTools(page), close: () => browser.disconnect() };
}

const KEY_CODES = { ArrowLeft: 37 };

const driveDevTools = (page) => ({
  async goto(url) {
    await page.send('Page.enable');
    const loaded = new Promise((resolve) => page.once('Page.loadEventFired', resolve));
    await page.send('Page.navigate', { url });
    await loaded;
  },
  async evaluate(run, argument) {
    const expression = `(${run})(${JSON.stringify(argument)})`;
    const options = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await page.send('Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  },
  async click(x, y) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await page.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1 });
    }
  },
  async press(key) {
    const event = { key, code: key, windowsVirtualKeyCode: KEY_CODES[key] };
    for (const type of ['keyDown', 'keyUp'])
      await page.send('Input.dispatchKeyEvent', { type, ...event });
  },
  screenshot: async () => Buffer.from((await page.send('Page.captureScreenshot')).data, 'base64'),
});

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
    await checkEverywhere(t, browser, { isOld: true });
  });
}
