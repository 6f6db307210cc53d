import assert from 'node:assert/strict';
import { extname } from 'node:path';
import { after, before } from 'node:test';
import { launch } from '../../tools/lib/browsers.mjs';
import { fromDist, listen } from '../../tools/lib/server.mjs';

export { findOnPath, launch } from '../../tools/lib/browsers.mjs';

const TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.css': 'text/css' };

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

/** Starts a browser and a server for a test file. A page fails its test if it logs an error. */
export function useSite({ args, timeout, ...defaults }) {
  const app = {
    async open(t, path, options = {}) {
      const context = await app.browser.newContext({ ...defaults, ...options });
      if (timeout) context.setDefaultTimeout(timeout);
      const page = await context.newPage();
      const errors = collectErrors(page);
      t.after(async () => {
        await context.close();
        assert.deepEqual(errors, []);
      });
      await page.goto(new URL(path, app.site.url).href);
      return page;
    },
  };
  before(async () => {
    [app.browser, app.site] = await Promise.all([launch({ args }), serve()]);
  });
  after(async () => {
    await app.browser.close();
    app.site.close();
  });
  return app;
}
