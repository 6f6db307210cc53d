// The student's moves: choosing a spot, undoing, and pruning.

import { DELTAS, WAYS } from '../../element/input/keys.js';
import { answer } from '../../element/practice.js';
import { button } from '../../element/views/controls.js';
import { practiceButtons } from '../../element/views/practice.js';

/** @import { Lesson, Model, View } from './types.js' */

/** In `moves`, node 0 stands for a prune, and the spots follow it. @param {Model} model */
const prune = (model) => answer(model, 0);

/** @type {(view: View, node: number | null | undefined) => boolean} Otherwise it is the tree's. */
const isSpot = ({ outline }, node) =>
  typeof node === 'number' && node < outline.rows * outline.cols;

const DOUBLE_TAP_MILLISECONDS = 350;

/** A second tap takes a choice back, so the second half of a double tap must not count as one. */
class Taps {
  #last = { spot: -1, time: 0 };

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
  }

  /** @param {number} spot */
  choose(spot) {
    const [before, time] = [this.#last, performance.now()];
    this.#last = { spot, time };
    const isDouble = spot === before.spot && time - before.time < DOUBLE_TAP_MILLISECONDS;
    if (!isDouble) answer(this.model, spot + 1);
  }
}

/** @type {NonNullable<Lesson['press']>} */
export function press(model, view, { hit }) {
  const node = hit?.node ?? undefined;
  return {
    tap() {
      if (model.isPractice && isSpot(view, node)) return model.local(Taps).choose(Number(node));
      const step = node === undefined ? undefined : model.ask('step_of', node);
      if (step !== undefined) model.act.stopAt(step);
      model.act.pointAt(node);
    },
  };
}

/** @type {NonNullable<Lesson['key']>} */
export function key(model, view, { key }, isOnTimeline) {
  if (!model.isPractice || isOnTimeline || view.feedback?.done) return undefined;
  const { outline, report } = view;
  const { pointed } = model.ui;
  const cursor = isSpot(view, pointed)
    ? Number(pointed)
    : (report.next ?? report.sides[0].tip ?? 0);
  if (WAYS[key]) {
    const [down, across] = DELTAS[WAYS[key]];
    const row = Math.max(0, Math.min(outline.rows - 1, Math.floor(cursor / outline.cols) + down));
    const col = Math.max(0, Math.min(outline.cols - 1, (cursor % outline.cols) + across));
    return () => model.act.pointAt(row * outline.cols + col);
  }
  const choose = () => answer(model, cursor + 1);
  return {
    enter: choose,
    ' ': choose,
    backspace: () => answer(model, 'back'),
    p: () => prune(model),
    h: () => answer(model, 'hint'),
  }[key.toLowerCase()];
}

/** @param {Model} model */
export function answerButtons(model) {
  const { text } = model.words;
  return practiceButtons(model, [
    button(text('drill.undo'), () => answer(model, 'back'), 'accent'),
    button(text('drill.prune'), () => prune(model)),
  ]);
}
