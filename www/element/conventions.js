// The courses' own ways of searching a maze, so that the counters show their own figures.

/** @import { Session } from './session.js' */

/** @type {Record<string, { algorithm: string, order: string | null }>} */
export const CONVENTIONS = {
  lesson: { algorithm: 'dfs', order: null },
  cs50: { algorithm: 'stack-mark-on-push', order: 'UDLR' },
  berkeley: { algorithm: 'stack', order: 'UDRL' },
};

/** @param {Session} session */
export function conventionOf(session) {
  const matching = Object.entries(CONVENTIONS).find(
    ([, { algorithm, order }]) =>
      session.get('order') === order && [algorithm, 'bfs'].includes(session.get('algorithm') ?? ''),
  );
  return matching?.[0] ?? 'lesson';
}
