// One Chromium and one site for a test file, and pages that last for one test.

import assert from 'node:assert/strict';
import { extname } from 'node:path';
import { after } from 'node:test';
import { launch } from '../../../tools/lib/browsers.mjs';
import { fromDist, listen } from '../../../tools/lib/server.mjs';
import { ready, SCRIPT, settled, tag } from './lab.mjs';
import { PATIENCE_MILLISECONDS } from './waiting.mjs';

const TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.css': 'text/css' };
const LAPTOP = { width: 1366, height: 768 };
const COURSE_COLUMN = { width: 900, height: 800 };

/**
 * Serves dist on loopback, and `routes` over it. A route is a path with its body, or with
 * `{ body, headers }`. Routes are read at each request, so a test may add more later.
 */
export async function serve(routes = {}) {
  const { server, url } = await listen((request, response) => {
    const path = request.url.split('?')[0];
    const route = routes[path];
    if (route === undefined) {
      return path === '/favicon.ico' ? response.writeHead(204).end() : fromDist(request, response);
    }
    const type = TYPES[extname(path)] ?? 'text/html; charset=utf-8';
    response.writeHead(200, { 'content-type': type, ...route.headers }).end(route.body ?? route);
  }, 0);
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url, routes, close };
}

/** A list that fills with the page's uncaught exceptions and console errors. */
export function collectErrors(page) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error.stack || error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

/** Runs in the page before its own scripts. */
function addProbes() {
  const request = requestAnimationFrame;
  window.framesAsked = 0;
  window.requestAnimationFrame = (callback) => {
    window.framesAsked++;
    return request(callback);
  };
  window.afterFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise((done) => request(done));
  };
  window.heard = [];
  for (const type of ['dfs-step', 'dfs-end', 'dfs-error', 'dfs-score']) {
    addEventListener(type, ({ detail }) =>
      heard.push({ type, frame: document.timeline.currentTime, ...detail }),
    );
  }
}

/**
 * Each way to a page resolves to `{ page, lab, errors, requests }`, and fails the test if the page
 * logs an error. Their options are those of a Playwright context, and:
 * - `before`: a function to run in the page before its own scripts
 * - `allowsErrors`: the test looks at `errors` itself
 * - `beside`: a page whose storage to share, as another tab of its window does
 */
export async function startHarness({ routes, args = [] } = {}) {
  // Without a graphics card, imitating one is far slower than doing without.
  const browser = await launch({ args: ['--disable-gpu', ...args] });
  const site = await serve(routes);
  after(async () => {
    await browser.close();
    site.close();
  });

  async function newTab({ before, beside, ...options }) {
    const context =
      beside?.context() ??
      (await browser.newContext({ viewport: LAPTOP, locale: 'en-GB', ...options }));
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const page = await context.newPage();
    await page.addInitScript(addProbes);
    if (before) await page.addInitScript(before);
    return page;
  }

  async function visit(t, page, address, allowsErrors, leave) {
    const errors = collectErrors(page);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    t.after(async () => {
      await leave();
      if (!allowsErrors) assert.deepEqual(errors, []);
    });
    await page.goto(new URL(address, site.url).href);
    return { page, lab: page.locator('dfs-lab').first(), errors, requests };
  }

  /** A path of the site, or a whole address. */
  async function open(t, address, { allowsErrors, ...options } = {}) {
    const page = await newTab(options);
    return visit(t, page, address, allowsErrors, () => page.context().close());
  }

  /** One of our own pages, once it shows these settings or their error. */
  async function openLesson(t, settings, { file = 'embed.html', ...options } = {}) {
    const opened = await open(t, `${file}#${new URLSearchParams(settings)}`, options);
    await settled(opened.page);
    return opened;
  }

  let sharedTab;
  let pagesShown = 0;
  /** A course page with this HTML, and these response `headers`. */
  async function show(t, body, { url, headers, allowsErrors, ...options } = {}) {
    // The element keeps a user's work by path.
    const path = `/page-${pagesShown++}.html`;
    site.routes[path] = { body: `<!doctype html>${body}`, headers };
    if (Object.keys(options).length) {
      return open(t, url ?? path, { viewport: COURSE_COLUMN, allowsErrors, ...options });
    }
    // A new tab costs more than most tests, so those that need nothing special share one.
    sharedTab ??= await newTab({ viewport: COURSE_COLUMN });
    return visit(t, sharedTab, url ?? path, allowsErrors, () => sharedTab.mouse.move(0, 0));
  }

  /** A course page with the script and one element, once that is ready. */
  async function showLab(t, attributes, options) {
    const shown = await show(t, SCRIPT + tag(attributes), options);
    await ready(shown.lab);
    return shown;
  }

  return { browser, site, open, openLesson, show, showLab };
}
