// What is said about each step of the game.

import { html } from 'lit/html.js';
import { readSpeed } from '../../element/settings/values.js';

/** @import { Model, View } from './types.js' */

/** @type {(model: Model, view: View) => string} */
function keyOf(model, { report: { game, sides } }) {
  const [side] = sides;
  if (game.crashed) return 'game.crashed';
  if (game.manual) return model.playing ? 'game.flying' : 'game.waiting';
  if (side.ended && game.outcome === 'none') return 'game.lost';
  if (side.ended && game.outcome === 'gave-up') {
    if (side.algorithm === 'bfs') return 'game.too-wide';
    return model.ask('is_bouncing') ? 'game.bouncing' : 'game.gave-up';
  }
  if (model.playing && readSpeed(model.settings.speed) > 0.05) return 'game.autopilot';
  if (side.kind === 'pen') return side.ended ? 'brick.passed' : 'brick.pen';
  const isFirst = /^(call|take)$/.test(side.kind) && !side.other;
  return `brick.${isFirst ? 'first' : side.kind}`;
}

/** @type {(model: Model, view: View) => unknown} */
export function sentence(model, view) {
  const { words } = model;
  const [{ at, other, sign, moves, depth, frontierSize: waiting }] = view.report.sides;
  const { score, budget } = view.report.game;
  const way = sign ? words.text(`move.${sign}`) : '';
  return html`<p>${words.rich(keyOf(model, view), { at, other, way, moves: moves ?? 0, score, budget, depth, waiting })}</p>`;
}
