// Check my program: the verdict, what was allowed for, and the choice of list.

import { html, nothing } from 'lit/html.js';
import { button, select } from '../../element/views/controls.js';
import { leaveButton } from '../../element/views/practice.js';
import { isCarvingPractice } from '../modes.js';
import { labelOf } from '../places.js';

/** @import { FoundList, Judgement } from '../../generated/dfs_lab.js' */
/** @import { Model, Outline, View } from '../types.js' */

/** These are worded for a visit order, and have other words for a path or a topological order. */
const OWN_WORDS = {
  path: ['revisit', 'not-adjacent', 'stopped-early', 'missed-path'],
  topological: ['revisit', 'too-early', 'stopped-early'],
};
const ENTRYLESS = ['stopped-early', 'missed-path'];
const NOT_ALGORITHMS = ['path', 'postorder', 'pushes', 'reversed'];

/** It is the same at every step. @type {WeakMap<Outline, Judgement>} */
const known = new WeakMap();

/** @type {(model: Model, view: View) => Judgement | undefined} */
function judgementOf(model, { outline }) {
  const judgement = known.get(outline) ?? model.ask('judgement');
  if (judgement) known.set(outline, judgement);
  return judgement;
}

/** @type {(judgement: Judgement) => string} */
function rightKey({ kind, aim, moves, shortest }) {
  if (kind === 'none-exists') return `review.none.${aim}`;
  if (aim === 'path') return moves === shortest ? 'review.shortest' : 'review.longer';
  return `review.right.${aim}`;
}

/** @type {(model: Model, judgement: Judgement) => unknown} */
function resemblance({ words }, { resembles, kind }) {
  if (!resembles || ['only-path', 'pushes'].includes(kind)) return nothing;
  if (NOT_ALGORITHMS.includes(resembles)) return [' ', words.rich(`review.is.${resembles}`, {})];
  return [' ', words.rich('review.resembles', { other: words.text(`algorithm.${resembles}`) })];
}

/** @type {(model: Model, view: View) => unknown} */
export function verdictSentence(model, view) {
  const { words } = model;
  const it = judgementOf(model, view);
  if (!it) return nothing;
  const { verdict, kind, aim, entry, line, text, moves } = it;
  /** @param {number | null | undefined} node */
  const label = (node) => labelOf(view.outline, node);
  const values = {
    ...{ entry, line, text, moves, right: entry, shortest: it.shortest ?? 0 },
    ...{ node: label(it.node), at: label(it.at), witness: label(it.witness) },
    start: label(isCarvingPractice(model) ? 0 : view.outline.start),
  };
  if (verdict === 'right') return words.rich(rightKey(it), values);
  if (verdict === 'unsure') {
    return [
      words.rich('review.unsure', {}),
      ' ',
      words.rich(`doubt.${kind}`, values),
      resemblance(model, it),
    ];
  }
  const hasOwnWords = (aim === 'path' || aim === 'topological') && OWN_WORDS[aim].includes(kind);
  const where = ENTRYLESS.includes(kind) ? nothing : [words.rich('review.where', values), ' '];
  return html`<span class="wrong">${where}${words.rich(`${hasOwnWords ? aim : 'why'}.${kind}`, values)}</span>${resemblance(model, it)}`;
}

/** @type {(model: Model, list: FoundList) => string} */
function listName({ words }, { lines: [first, last], count, beginning }) {
  const entries = beginning.join(' ') + (count > beginning.length ? ' …' : '');
  return words.text(first === last ? 'check.line' : 'check.lines', { first, last, count, entries });
}

/** @type {(model: Model, view: View, judgement: Judgement) => string} */
function whatToPaste({ words }, { outline }, { aim }) {
  const sample = outline.cols ? '(0, 0) (0, 1) …' : `${outline.names.slice(0, 2).join(' ')} …`;
  return words.text(`check.paste.${aim === 'forest' ? 'visits' : aim}`, { sample });
}

/** @type {(model: Model, view: View) => unknown} */
export function verdictNotes(model, view) {
  const { act, words } = model;
  const it = judgementOf(model, view);
  if (!it) return nothing;
  const names = it.lists.map((list) => listName(model, list));
  const remarks = [
    ...(names.length === 1 ? [words.text('check.judged', { list: names[0] })] : []),
    ...it.slips.map((slip) => words.text(`slip.${slip}`)),
    ...it.variants.map((variant) => words.text(`variant.${variant}`)),
    ...(it.kind === 'wrong-start' && view.outline.cols ? [words.text('check.counting')] : []),
    ...(it.verdict === 'unsure' ? [whatToPaste(model, view, it)] : []),
  ];
  const options = names.map((name, index) => [`${index + 1}`, name]);
  const picker = select(words.text('label.list'), `${it.list}`, options, (list) =>
    act.change({ list }),
  );
  return html`<div class="note verdict">${remarks.length ? html`<p>${remarks.join(' ')}</p>` : nothing}
    ${names.length > 1 ? picker : nothing}
    ${button(words.text('check.again'), () => act.open('check'))}${leaveButton(model)}</div>`;
}
