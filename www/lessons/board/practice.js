// The student's side: what the judge said, and the buttons for answering.

import { html, nothing } from 'lit/html.js';
import { answer } from '../../element/practice.js';
import { button } from '../../element/views/controls.js';
import { ARROWS } from '../../element/views/frames.js';
import { leaveButton, practiceButtons, summary } from '../../element/views/practice.js';
import { labelOf } from './places.js';

/** @import { Feedback, Findings, Model, View } from './types.js' */

const RIGHT_MOVES = ['called', 'returned', 'added', 'taken'];

/** @type {(view: View) => string} What the student is being: carve, dfs, bfs or stack. */
const roleOf = ({ report }) => report.sides[0].algorithm.split('-')[0];

/** @type {(model: Model, feedback: Feedback, findings: Findings, values: Record<string, string>) => unknown} */
function reviewSentence({ words }, { kind, resembles }, findings, values) {
  const { path, right, total, line, text, shortest } = findings;
  const all = { ...values, right, total, line, text, moves: right - 1, shortest: shortest ?? 0 };
  if (kind === 'replaying') return words.rich('review.replaying', all);
  const other = resembles && words.text(`algorithm.${resembles}`);
  const resemblance = other ? [' ', words.rich('review.resembles', { other })] : nothing;
  if (kind === 'right') {
    const pathKey = shortest === right - 1 ? 'review.shortest' : 'review.longer';
    return words.rich(path ? pathKey : 'review.right', all);
  }
  const isPathOwn = path && ['revisit', 'not-adjacent', 'stopped-early'].includes(kind);
  const where =
    kind === 'stopped-early'
      ? nothing
      : [words.rich('review.where', { ...all, entry: right + 1 }), ' '];
  return html`<span class="wrong">${where}${words.rich(`${isPathOwn ? 'path' : 'why'}.${kind}`, all)}</span>${resemblance}`;
}

/** @type {(model: Model, view: View, feedback: Feedback) => unknown} */
export function feedbackSentence(model, view, feedback) {
  const { words } = model;
  const { kind, review, resembles } = feedback;
  /** @param {number | null} node */
  const label = (node) => labelOf(view.outline, node);
  const values = {
    ...{ node: label(feedback.node), at: label(feedback.at), witness: label(feedback.witness) },
    start: label(roleOf(view) === 'carve' ? 0 : view.outline.start),
  };
  if (review) return reviewSentence(model, feedback, review, values);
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
  return practiceButtons(model, ['dfs', 'carve'].includes(roleOf(view)) ? back : nothing);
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
export function practiceNotes(model, view, { done, score, review }) {
  const { text } = model.words;
  if (review) {
    const slips = review.slips.map((slip) => text(`slip.${slip}`)).join(' ');
    return html`<div class="note"><p>${slips || text('check.title')}</p>
      ${button(text('check.again'), () => model.act.open('check'))}${leaveButton(model)}</div>`;
  }
  if (done && score) return summary(model, score);
  const walks = view.outline.cols && ['dfs', 'carve'].includes(roleOf(view));
  return html`<div class="note"><p>${orderNote(model, view)}
    <span class="keys">${text(walks ? 'keys.walk' : 'keys.cursor')}</span></p></div>`;
}
