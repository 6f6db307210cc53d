// One plain sentence for each step.

import { html, nothing } from 'lit/html.js';
import { readSpeed } from '../attributes.js';
import { labelOf } from '../places.js';
import { feedbackSentence } from './practice.js';

/** @import { Session } from '../session.js' */
/** @import { Game, Side, View } from '../types.js' */

/** @type {(side: Side, view: View) => string} The key of a search step's sentence. */
function searchKey(side, { outline }) {
  const { kind, algorithm, other, ended, moves } = side;
  if (ended && moves !== null) return moves ? 'end.path' : 'end.here';
  if (ended && outline.goals.length) return 'end.none';
  if (ended) return side.visited < outline.names.length ? 'end.some' : 'end.all';
  if (kind === 'ready') return side.phase === 'carve' ? 'carve.ready' : 'search.ready';
  if (kind === 'pen') return 'pen';
  if (side.phase === 'carve')
    return `carve.${kind}${other || !/^(call|return)$/.test(kind) ? '' : '.first'}`;
  if (algorithm === 'dfs') {
    if (side.edge && kind === 'reject-seen') return `edge.${side.edge}`;
    return `dfs.${kind}${kind === 'call' && !other ? '.first' : ''}`;
  }
  const store = algorithm === 'bfs' ? 'queue' : 'stack';
  if (kind === 'add') return `${algorithm}.add`;
  if (kind === 'take') return `${store}.take${other ? '' : '.first'}`;
  return `frontier.${kind}`;
}

/** @type {(session: Session, side: Side, game: Game) => string} */
function gameKey(session, side, game) {
  if (game.crashed) return 'game.crashed';
  if (game.manual) return session.playing ? 'game.flying' : 'game.waiting';
  if (side.ended && game.outcome === 'none') return 'game.lost';
  if (side.ended && game.outcome === 'gave-up') return 'game.gave-up';
  if (session.playing && readSpeed(session.get('speed')) > 0.05) return 'game.autopilot';
  if (side.kind === 'pen') return side.ended ? 'brick.passed' : 'brick.pen';
  const isFirst = /^(call|take)$/.test(side.kind) && !side.other;
  return `brick.${isFirst ? 'first' : side.kind}`;
}

/** @type {(session: Session, view: View, side: Side) => unknown} */
function stepSentence(session, view, side) {
  const { words } = session;
  const { outline, report } = view;
  const key = report.game ? gameKey(session, side, report.game) : searchKey(side, view);
  const way = side.sign ? words.text(`${report.game ? 'move' : 'way'}.${side.sign}`) : '';
  return words.rich(key, {
    ...{ at: side.at, other: side.other, way, moves: side.moves ?? 0, visited: side.visited },
    ...{ start: labelOf(outline, outline.start), rest: outline.names.length - side.visited },
    ...{ score: report.game?.score ?? 0, budget: report.game?.budget ?? 0 },
  });
}

/** @type {(session: Session, view: View) => unknown} */
function content(session, view) {
  const { sides, feedback } = view.report;
  if (feedback) return html`<p>${feedbackSentence(session, view, feedback)}</p>`;
  if (sides.length === 1 || sides[0].phase === 'carve') {
    return html`<p>${stepSentence(session, view, sides[0])}</p>`;
  }
  return sides.map((side) => html`<p class="half">${stepSentence(session, view, side)}</p>`);
}

/** @param {Session} session */
export function sentence(session) {
  const { view } = session;
  const shows = view && !session.loader.error && !session.needsStudent;
  const hasCursor = session.editing || session.mode === 'practice';
  // Steps made by hand are read out. Playback would be a torrent.
  return html`<div class="sentence" id="sentence" aria-live=${session.playing ? 'off' : 'polite'}
    aria-atomic="true">${shows ? content(session, view) : nothing}</div>
    <span class="unseen" aria-live="polite">${view && hasCursor ? labelOf(view.outline, session.pointed) : ''}</span>`;
}
