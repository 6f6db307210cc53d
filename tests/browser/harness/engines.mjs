// Other browsers than Playwright's, behind one small interface. Each `start…` resolves to
// `{ goto, evaluate, click, press, close }`, for one window. `click` is a real pointer's.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { launch } from '../../../tools/lib/browsers.mjs';
import { findFirefox } from '../../../tools/lib/programs.mjs';
import { listen } from '../../../tools/lib/server.mjs';
import { eventually, PATIENCE_MILLISECONDS } from './waiting.mjs';

const WINDOW = { width: 1366, height: 768 };
const WEBDRIVER_KEYS = { ArrowLeft: '\ue012' };

export const QUIET_FIREFOX = {
  // The drivers' own value lets a file read its neighbours, which no user's Firefox does.
  'security.fileuri.strict_origin_policy': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
};

/** A page of Playwright or of Puppeteer. */
const drivePage = (page, close) => ({
  goto: (url) => page.goto(url, { timeout: PATIENCE_MILLISECONDS }),
  evaluate: (run, argument) => page.evaluate(run, argument),
  click: (x, y) => page.mouse.click(x, y),
  press: (key) => page.keyboard.press(key),
  screenshot: () => page.screenshot(),
  close,
});

export async function freePort() {
  const { server } = await listen(() => {}, 0);
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a W3C WebDriver server, and a session in it. `argsFor` is given the port. */
export async function startWebDriver(program, argsFor, capabilities, env = {}) {
  const port = await freePort();
  const server = spawn(program, argsFor(port), {
    env: { ...process.env, ...env },
    stdio: 'ignore',
  });
  async function ask(method, path, body) {
    const request = {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  let session;
  try {
    await eventually(() => ask('GET', '/status'));
    const alwaysMatch = { ...capabilities, timeouts: { script: 3 * PATIENCE_MILLISECONDS } };
    session = `/session/${(await ask('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
    await ask('POST', `${session}/window/rect`, WINDOW);
  } catch (error) {
    server.kill();
    throw error;
  }
  const act = (type, actions) =>
    ask('POST', `${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => ask('POST', `${session}/url`, { url }),
    evaluate: (run, argument = null) =>
      ask('POST', `${session}/execute/sync`, {
        script: `return (${run})(arguments[0])`,
        args: [argument],
      }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    press: (key) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })),
      ),
    screenshot: async () => Buffer.from(await ask('GET', `${session}/screenshot`), 'base64'),
    close: () => ask('DELETE', session).finally(() => server.kill()),
  };
}

export async function startChromium() {
  const browser = await launch({ args: ['--disable-gpu'] });
  return drivePage(await browser.newPage({ viewport: WINDOW }), () => browser.close());
}

export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 2 * PATIENCE_MILLISECONDS,
    defaultViewport: WINDOW,
    extraPrefsFirefox: QUIET_FIREFOX,
  });
  return drivePage(await browser.newPage(), () => browser.close());
}

/** WebKitGTK has no headless mode, so it gets a virtual screen. */
export async function startWebKit() {
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x900x24'];
  const screen = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    const display = `:${String(await once(screen.stdout, 'data')).trim()}`;
    const driver = await startWebDriver(
      'WebKitWebDriver',
      (port) => [`--port=${port}`],
      {},
      {
        DISPLAY: display,
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
        WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
      },
    );
    return { ...driver, display, close: () => driver.close().finally(() => screen.kill()) };
  } catch (error) {
    screen.kill();
    throw error;
  }
}
