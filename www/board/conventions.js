// The courses' own ways of searching a maze, so that the counters show their own figures.

/** @import { Model } from './types.js' */

/** @type {Record<string, { algorithm: string, order: string | null }>} */
export const CONVENTIONS = {
  lesson: { algorithm: 'dfs', order: null },
  cs50: { algorithm: 'stack-mark-on-push', order: 'UDLR' },
  berkeley: { algorithm: 'stack', order: 'UDRL' },
};

/** @param {Model} model */
export function conventionOf({ settings }) {
  const matching = Object.entries(CONVENTIONS).find(
    ([, { algorithm, order }]) =>
      settings.order === order && [algorithm, 'bfs'].includes(settings.algorithm),
  );
  return matching?.[0] ?? 'lesson';
}
