// The Brick lesson's own parts: the score, who is flying, and the experiments with their chart.

import { html } from 'lit/html.js';
import { pilot } from '../actions.js';
import { CHOICES } from '../experiments.js';
import { storage } from '../storage.js';
import { button, checkbox } from './controls.js';
import { counters } from './counters.js';

/** @import { Session } from '../session.js' */
/** @import { Game } from '../types.js' */

/** @type {number | undefined} The most gates passed by hand in one go, shared by all elements. */
let best;

/** @type {(session: Session, game: Game) => unknown} */
export function gameCounters(session, game) {
  best ??= Number(storage.get('best')) || 0;
  if (game.byHand > best) {
    best = game.byHand;
    storage.set('best', String(best));
  }
  /** @type {[string, number][]} */
  const search = game.manual
    ? []
    : [
        ['tried', game.tried],
        ['depth', session.view?.report.sides[0].depth ?? 0],
      ];
  return html`<div>${counters(session, [['score', game.score], ['best', best], ...search])}</div>`;
}

/** @type {(session: Session, game: Game) => unknown} */
export function pilotButtons(session, game) {
  const { text } = session.words;
  const command = game.manual ? 'hand_back' : 'take_over';
  const watchAgain = () => {
    pilot(session, 'restart');
    pilot(session, 'hand_back');
  };
  return [
    game.crashed
      ? button(text('game.autopilot_again'), watchAgain)
      : button(text(`game.${command}`), () => pilot(session, command)),
    button(text('game.restart'), () => pilot(session, 'restart'), game.crashed ? 'accent' : ''),
  ];
}

/** @type {(session: Session, game: Game) => unknown} */
export function experiments(session, game) {
  const { text, number } = session.words;
  const { results, gate } = session.experiments;
  const switches = { ...session.tactics, predictions: session.flag('predictions', true) };
  /** @type {Record<string, unknown>} */
  const now = { algorithm: session.racers[0], ...switches };
  const bars = Object.entries(CHOICES).map(([name, choice], index) => {
    const [outcome, tried = 1] = results[index] ?? [];
    const entries = Object.entries(choice);
    const choose = () =>
      session.set(Object.fromEntries(entries.map(([key, it]) => [key, String(it)])));
    const share = Math.log(Math.max(tried, 1)) / Math.log(game.budget);
    const count = outcome === 'gave-up' ? text('chart.over') : number(tried);
    return html`<button type="button" aria-pressed=${entries.every(([key, it]) => now[key] === it)} @click=${choose}>
      <span>${text(`choice.${name}`)}</span><b>${outcome ? count : '…'}</b>
      <div><i class=${outcome ?? ''} .style=${`width:${100 * share}%`}></i></div></button>`;
  });
  return html`<div class="experiments" role="group" aria-label=${text('experiments')}>
    <div>${Object.entries(switches).map(([name, isOn]) =>
      checkbox(text(`label.${name}`), isOn, (on) => session.set({ [name]: String(on) })),
    )}</div>
    <div class="chart"><b>${text('chart.title', { gate })}</b>${bars}
      <p>${text(session.playing ? 'chart.pause' : 'chart.scale')}</p></div>
  </div>`;
}
