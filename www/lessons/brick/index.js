// The Amazing Brick lesson.

import { core } from '../../core/wasm.js';
import { button, field, segments, toggle } from '../../element/views/controls.js';
import { deadEndButton } from '../../element/views/transport.js';
import en from './en.js';
import { EXAMPLES } from './examples.js';
import { Experiments, experiments } from './experiments.js';
import { listing, PANELS } from './panels.js';
import { buttonsByHand, key, pilotButtons, press } from './pilot.js';
import { gateProgram } from './program.js';
import { sentence } from './sentence.js';
import { keepBest, stage } from './stage.js';
import styles from './styles.css';
import zh from './zh.js';

/** @import { Lesson, Model } from './types.js' */

/** @param {Model} model */
function toolbar(model) {
  const newLevel = () =>
    model.act.change({ seed: core().fresh_seed(), gate: null }, { play: true });
  const moving = model.view?.report.game.gate.toString();
  return [
    button(model.words.text('newLevel'), newLevel),
    field(model, 'seed', { numeric: true }),
    field(model, 'gate', { moving, numeric: true, play: false, also: () => ({ from: null }) }),
  ];
}

/** @param {Model} model */
function algorithms(model) {
  const { text } = model.words;
  /** @param {string} algorithm */
  const segment = (algorithm) =>
    toggle(text(`short.${algorithm}`), model.value('algorithm') === algorithm, () =>
      model.act.change({ algorithm }),
    );
  return segments(text('label.algorithm'), ['dfs', 'bfs'].map(segment));
}

/** @type {Lesson} */
const GAME = {
  stage,
  sentence,
  toolbar,
  listing,
  program: gateProgram,
  key,
  press,
  trailing: algorithms,
  transport: buttonsByHand,
  extras: (model, view) => [pilotButtons(model, view), deadEndButton(model)],
  underneath: experiments,
  panels: PANELS,
  position: ({ report: { game } }) => ({ gate: game.gate, from: game.from }),
  isLive: ({ report }) => report.game.manual,
  afterRender(model, view) {
    if (view) keepBest(view);
    model.local(Experiments).refresh(view);
  },
};

/** @type {import('../../element/types.js').Subject} */
export default {
  words: [{ en, zh }],
  styles: [styles],
  opening: { lesson: 'brick', autoplay: '' },
  examples: EXAMPLES,
  lesson: () => GAME,
};
