import { extname } from 'node:path';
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
