// The search for a path in a graph.

import { BOARD } from '../../board/index.js';
import { otherReadings } from '../../board/open/index.js';
import { taskSelector } from '../../board/task.js';
import { ends, searchSettings } from '../../board/toolbar.js';
import { button, checkbox, choice } from '../../element/views/controls.js';
import { forestSwitch } from './editor/index.js';
import { pathProgram } from './program.js';

/** @import { Lesson, Model } from '../../board/types.js' */

/** @param {Model} model */
export const openButton = ({ words, act }) =>
  button(words.text('open.graph'), () => act.open('open'), 'own-graph');

/** The neighbour order and the direction, for More. @param {Model} model */
export function graphSettings(model) {
  /** @param {boolean} on */
  const direct = (on) => {
    const others = otherReadings(model.settings.reading, 'directed');
    model.act.changeIfSound({ directed: String(on), reading: others.join(' ') || null });
  };
  return [
    choice(model, 'order', { play: true }),
    checkbox(model.words.text('label.directed'), !!model.view?.outline.directed, direct),
  ];
}

/** @type {Lesson} */
export const PATH = {
  ...BOARD,
  program: pathProgram,
  toolbar: (model) => [taskSelector(model), openButton(model), ends(model)],
  more: (model) => [searchSettings(model), graphSettings(model), forestSwitch(model)],
};
