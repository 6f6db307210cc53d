// The student's side: what the judge said, and the buttons for answering.

import { html, nothing } from 'lit/html.js';
import { isRecursive } from '../core/algorithms.js';
import { answer } from '../element/practice.js';
import { button } from '../element/views/controls.js';
import { ARROWS } from '../element/views/frames.js';
import { practiceButtons, practiceNote } from '../element/views/practice.js';
import { tools } from './later.js';
import { modeOf } from './modes.js';
import { labelOf } from './places.js';

/** @import { Feedback, Model, View } from './types.js' */

const RIGHT_MOVES = ['called', 'returned', 'added', 'taken'];

/** @type {(view: View) => string} What the student is being: carve, dfs, bfs or stack. */
const roleOf = ({ report }) => report.sides[0].algorithm.split('-')[0];

/** @param {View} view */
const recurses = ({ report }) => isRecursive(report.sides[0].algorithm);

/** @type {(view: View) => boolean} Only recursion has calls to return from. */
const canReturn = (view) =>
  recurses(view) && !('task' in view.outline && view.outline.task === 'topological');

/**
 * A move by pointer or key. A second tap on a right move, or a return where there is no such
 * thing, is a slip of the hand and no move at all.
 * @type {(model: Model, move: number | 'back') => void}
 */
export function makeMove(model, move) {
  const view = model.now();
  const { kind = '', node, witness } = view?.feedback ?? {};
  const isRepeat =
    [...RIGHT_MOVES, 'rooted', 'placed'].includes(kind) && move === (node ?? witness);
  if (view && (move === 'back' ? canReturn(view) : !isRepeat)) answer(model, move);
}

/** @type {(model: Model, view: View, feedback: Feedback) => unknown} */
export function feedbackSentence(model, view, feedback) {
  const { words } = model;
  const { kind, resembles } = feedback;
  /** @param {number | null} node */
  const label = (node) => labelOf(view.outline, node);
  const values = {
    ...{ node: label(feedback.node), at: label(feedback.at), witness: label(feedback.witness) },
    start: label(roleOf(view) === 'carve' ? 0 : view.outline.start),
  };
  if (modeOf(model.settings) === 'review') return tools.verdictSentence?.(model, view);
  if (feedback.done) return words.rich('practice.done', { ...feedback.score, mistakes: '' });
  if (kind === 'begin') return words.rich(`begin.${roleOf(view)}`, values);
  if (RIGHT_MOVES.includes(kind) || kind.startsWith('hint'))
    return words.rich(`did.${kind}`, values);
  const other = resembles && words.text(`short.${resembles}`);
  return html`<span class="wrong">${words.rich(`why.${kind}`, values)}</span>${other ? words.rich('practice.resembles', { other }) : nothing}${words.text('practice.again')}`;
}

/** @type {(model: Model, view: View) => unknown} */
export function answerButtons(model, view) {
  const back = button(model.words.text('practice.return'), () => answer(model, 'back'), 'accent');
  return practiceButtons(model, canReturn(view) ? back : nothing);
}

/** @type {(model: Model, view: View) => unknown} */
function orderNote(model, view) {
  const { words } = model;
  const { route, sides } = view.report;
  const isStrict = model.flag('strict') || roleOf(view) === 'stack';
  if (!isStrict) return words.text('order.any');
  const letters =
    model.value('order') || (roleOf(view) === 'carve' || view.outline.format ? 'UDLR' : '');
  if (view.outline.cols && letters && !model.value('edits')) {
    const order = [...letters.toUpperCase()].map((letter) => ARROWS[letter]).join(' ');
    return words.rich('order.fixed', { order });
  }
  const order = route?.neighbours.map(([, label]) => label).join(', ') ?? '';
  return words.rich('order.here', {
    at: labelOf(view.outline, route?.node ?? sides[0].current),
    order,
  });
}

/** @type {(model: Model, view: View, feedback: Feedback) => unknown} */
export function practiceNotes(model, view, feedback) {
  if (modeOf(model.settings) === 'review') return tools.verdictNotes?.(model, view);
  const walks = view.outline.cols && recurses(view);
  return practiceNote(model, feedback, orderNote(model, view), walks ? 'keys.walk' : 'keys.cursor');
}
