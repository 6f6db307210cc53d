// The running figures beside the picture.

import { html, nothing } from 'lit/html.js';
import { conventionOf } from '../conventions.js';

/** @import { Session } from '../session.js' */
/** @import { Side } from '../types.js' */

const PYTHON_RECURSION_LIMIT = 1000;

/** @param {Side} side */
const recurses = (side) => ['dfs', 'carve'].includes(side.algorithm);

/** @type {(session: Session, counts: [string, number | null][]) => unknown} */
export const counters = ({ words }, counts) =>
  html`<dl>${counts.map(
    ([name, count]) =>
      html`<div><dt>${words.text(`count.${name}`)}</dt><dd>${count === null ? '–' : words.number(count)}</dd></div>`,
  )}</dl>`;

/** @type {(session: Session, side: Side) => unknown} */
export function searchCounters(session, side) {
  const convention = side.phase === 'carve' ? 'lesson' : conventionOf(session);
  /** @type {[string, number | null][]} */
  const counts = [[convention === 'cs50' ? 'explored' : 'visited', side.visited]];
  // Berkeley does not count the goal, which is taken but never expanded.
  if (convention === 'berkeley')
    counts[0] = ['expanded', side.visited - Number(side.moves !== null)];
  counts.push(['depth', side.depth]);
  if (session.get('practice') !== 'carve' && session.view?.outline.goals.length)
    counts.push(['path', side.moves]);
  return counters(session, counts);
}

/** @type {(session: Session, sides: Side[]) => unknown} */
export function depthWarning({ words }, sides) {
  const isTooDeep = sides.some(
    (side) => recurses(side) && side.frontierSize > PYTHON_RECURSION_LIMIT,
  );
  return isTooDeep ? html`<p class="warning">${words.text('tooDeep')}</p>` : nothing;
}
