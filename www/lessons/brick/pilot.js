// Who flies the brick: the buttons, keys and taps for taking over and handing back.

import { html } from 'lit/html.js';
import { readSpeed } from '../../element/settings/values.js';
import { button, select } from '../../element/views/controls.js';
import { playButton } from '../../element/views/transport.js';

/** @import { Lesson, Model, View } from './types.js' */

/** @type {(model: Model, left: boolean) => void} */
function steer(model, left) {
  const game = model.now()?.report.game;
  // Keys are still being pressed at the moment of a crash, and must not wipe out the score.
  if (!game || !model.isCurrent || game.crashed) return;
  if (!game.manual) model.act.command('take_over');
  model.act.command('steer', left);
  model.act.setPlaying(true);
}

/** @type {(model: Model, command: 'take_over' | 'hand_back' | 'restart') => void} */
function pilot(model, command) {
  model.act.command(command);
  // A person gets time to find the keys; the autopilot needs none.
  const isManual = model.now()?.report.game.manual;
  model.act.setPlaying(!isManual);
  if (isManual) model.act.focusStage();
}

/** @type {(model: Model, view: View) => unknown} */
export function pilotButtons(model, { report: { game } }) {
  const { text } = model.words;
  const watchAgain = () => {
    pilot(model, 'restart');
    pilot(model, 'hand_back');
  };
  const swap = game.manual
    ? button(text('game.hand_back'), () => pilot(model, 'hand_back'))
    : button(text('game.take_over'), () => pilot(model, 'take_over'));
  return [
    game.crashed ? button(text('game.autopilot_again'), watchAgain) : swap,
    button(text('game.restart'), () => pilot(model, 'restart'), game.crashed ? 'accent' : ''),
  ];
}

/** @type {(model: Model, view: View) => unknown} */
export function buttonsByHand(model, view) {
  if (!view.report.game.manual) return undefined;
  const value = Math.max(0.25, Math.min(1, readSpeed(model.settings.speed)));
  const options = ['0.25', '0.5', '1'].map((speed) => [speed, `${speed}×`]);
  /** @param {string} speed */
  const choose = (speed) => {
    model.act.change({ speed });
    model.act.focus();
  };
  const speed = select(model.words.text('label.speed'), String(value), options, choose);
  return html`${playButton(model)}${pilotButtons(model, view)}${speed}`;
}

/** @type {NonNullable<Lesson['key']>} */
export function key(model, { report: { game } }, { key }) {
  if (game.crashed && (key === ' ' || key === 'Enter')) return () => pilot(model, 'restart');
  const steers = game.manual ? ['[', ']', 'ArrowLeft', 'ArrowRight'] : ['[', ']'];
  return steers.includes(key) ? () => steer(model, steers.indexOf(key) % 2 === 0) : undefined;
}

/** @type {NonNullable<Lesson['press']>} */
export function press(model, { report: { game } }, { hit, isLeft }) {
  if (game.manual) {
    steer(model, isLeft);
    return {};
  }
  // A finger that only scrolls past must not take the controls, so this waits for the tap.
  return { tap: model.playing ? () => steer(model, isLeft) : () => model.act.pointAt(hit?.node) };
}
