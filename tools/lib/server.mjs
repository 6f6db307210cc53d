import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { root } from './shell.mjs';

/** Answers a request from dist, reading the file afresh each time. */
export const fromDist = sirv(join(root, 'dist'), { dev: true });

/**
 * Listens on loopback only. Port 0 is any free port.
 * @param {import('node:http').RequestListener} handler
 * @param {number} port
 */
export async function listen(handler, port) {
  const server = createServer(handler).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}` };
}
