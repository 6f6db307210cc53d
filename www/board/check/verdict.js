// Check my program: the verdict, what was allowed for, and the choice of list.

import { html, nothing } from 'lit/html.js';
import { button, select } from '../../element/views/controls.js';
import { leaveButton } from '../../element/views/practice.js';
import { isCarvingPractice } from '../modes.js';
import { labelOf } from '../places.js';

/** @import { FoundList, Review } from '../../generated/dfs_lab.js' */
/** @import { Model, Outline, View } from '../types.js' */

/** These are worded for a visit order, and have other words for a path or a topological order. */
const OWN_WORDS = {
  path: ['revisit', 'not-adjacent', 'stopped-early', 'missed-path'],
  topological: ['revisit', 'too-early', 'stopped-early'],
};
const ENTRYLESS = ['stopped-early', 'missed-path'];
const NOT_ALGORITHMS = ['path', 'postorder', 'pushes', 'reversed'];

/** With these doubts the list was found, and may be just what the student meant. */
const MAY_BE_MEANT = ['sorted', 'set', 'table', 'something-else'];
/** With these, another way of printing would settle it. */
const MISPRINTED = ['no-list', 'unclear', 'cut', 'numbers', 'frontier', 'table'];

/** It is the same at every step. @type {WeakMap<Outline, Review>} */
const known = new WeakMap();

/** @type {(model: Model, view: View) => Review | undefined} */
function reviewOf(model, { outline }) {
  const review = known.get(outline) ?? model.ask('review');
  if (review) known.set(outline, review);
  return review;
}

/** @type {(review: Review) => string} */
function rightKey({ lists, aim, moves, shortest }) {
  if (!lists.length) return `review.none.${aim}`;
  if (aim === 'path') return moves === shortest ? 'review.shortest' : 'review.longer';
  return `review.right.${aim}`;
}

/** @type {(model: Model, review: Review) => unknown} */
function resemblance({ words }, { isAlso, doubt }) {
  if (!isAlso || doubt === 'only-path' || doubt === 'pushes') return nothing;
  if (NOT_ALGORITHMS.includes(isAlso)) return [' ', words.rich(`review.is.${isAlso}`, {})];
  return [' ', words.rich('review.resembles', { other: words.text(`algorithm.${isAlso}`) })];
}

/** @type {(model: Model, view: View) => string} */
const startOf = (model, { outline }) =>
  labelOf(outline, isCarvingPractice(model) ? 0 : outline.start);

/** The first wrong entry, and why it is wrong. @type {(model: Model, view: View, review: Review) => unknown} */
function fault(model, view, { aim, entry, wrong }) {
  if (!wrong) return nothing;
  const { mistake, line, text } = wrong;
  const [node, at, witness] = [wrong.node, wrong.at, wrong.witness].map((node) =>
    labelOf(view.outline, node),
  );
  const values = {
    entry,
    line,
    text,
    right: entry,
    node,
    at,
    witness,
    start: startOf(model, view),
  };
  const hasOwnWords = (aim === 'path' || aim === 'topological') && OWN_WORDS[aim].includes(mistake);
  const where = ENTRYLESS.includes(mistake)
    ? nothing
    : [model.words.rich('review.where', values), ' '];
  return [where, model.words.rich(`${hasOwnWords ? aim : 'why'}.${mistake}`, values)];
}

/** @type {(model: Model, view: View) => unknown} */
export function verdictSentence(model, view) {
  const { rich } = model.words;
  const review = reviewOf(model, view);
  if (!review) return nothing;
  const { ok, doubt, entry, moves, shortest } = review;
  if (ok) return rich(rightKey(review), { entry, moves, shortest: shortest ?? 0 });
  const verdict = doubt
    ? [rich('review.unsure', {}), ' ', rich(`doubt.${doubt}`, { start: startOf(model, view) })]
    : html`<span class="wrong">${fault(model, view, review)}</span>`;
  return [verdict, resemblance(model, review)];
}

/** @type {(model: Model, list: FoundList) => string} */
function listName({ words }, { lines: [first, last], count, beginning }) {
  const entries = beginning.join(' ') + (count > beginning.length ? ' …' : '');
  return words.text(first === last ? 'check.line' : 'check.lines', { first, last, count, entries });
}

/** @type {(model: Model, view: View, review: Review) => string} */
function whatToPaste({ words }, { outline }, { aim }) {
  const sample = outline.cols ? '(0, 0) (0, 1) …' : `${outline.names.slice(0, 2).join(' ')} …`;
  return words.text(`check.paste.${aim === 'forest' ? 'visits' : aim}`, { sample });
}

/** @type {(model: Model, view: View) => unknown} */
export function verdictNotes(model, view) {
  const { act, words } = model;
  const review = reviewOf(model, view);
  if (!review) return nothing;
  const { lists, wrong } = review;
  const doubt = review.doubt ?? '';
  const names = lists.map((list) => listName(model, list));
  const remarks = [
    ...(names.length === 1 ? [words.text('check.judged', { list: names[0] })] : []),
    ...review.slips.map((slip) => words.text(`slip.${slip}`)),
    ...review.variants.map((variant) => words.text(`variant.${variant}`)),
    ...(wrong && MAY_BE_MEANT.includes(doubt)
      ? [[words.text('check.ifMeant'), ' ', fault(model, view, review)]]
      : []),
    ...(wrong?.mistake === 'wrong-start' && view.outline.cols
      ? [words.text('check.counting')]
      : []),
    ...(MISPRINTED.includes(doubt) ? [whatToPaste(model, view, review)] : []),
  ];
  const options = names.map((name, index) => [`${index + 1}`, name]);
  const picker = select(words.text('label.list'), `${review.list}`, options, (list) =>
    act.change({ list }),
  );
  return html`<div class="note verdict">${remarks.length ? html`<p>${remarks.map((remark) => [remark, ' '])}</p>` : nothing}
    ${names.length > 1 ? picker : nothing}
    ${button(words.text('check.again'), () => act.open('check'))}${leaveButton(model)}</div>`;
}
