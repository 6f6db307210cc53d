// Under the sentence: the lists being filled, a better task for this graph, and the rules of practice.

import { html, nothing } from 'lit/html.js';
import { readingNote } from '../../../board/open/index.js';
import { note } from '../../../element/views/controls.js';
import { practiceNote } from '../../../element/views/practice.js';
import { isExample } from './examples.js';
import { fixButton } from './fixes.js';
import { orders } from './orders.js';

/** @import { Model, View } from './types.js' */

/** Where the task is blocked, the sentence says why. @type {(model: Model, view: View) => unknown} */
function advice(model, { outline: { misfit } }) {
  if (!misfit) return nothing;
  const buttons = misfit.fixes.map((fix) => fixButton(model, fix));
  if (misfit.blocks) return html`<div class="choices">${buttons}</div>`;
  return note(model.words.message(misfit.why), buttons);
}

/** @type {(model: Model, view: View) => unknown} */
function rules(model, { outline, report }) {
  const { words } = model;
  const { task, names, lists, roots } = outline;
  const at = report.sides[0].current;
  if (!model.flag('strict')) return words.text(`order.any.${task}`);
  if (task === 'topological') {
    return words.text('order.strict.topological', { start: names[roots[0]] });
  }
  const order = (at === null ? roots : lists[0][at]).map((node) => names[node]).join(', ');
  return words.rich(at === null ? 'order.roots' : 'order.here', { at: names[at ?? 0], order });
}

/** @type {(model: Model, view: View) => unknown} */
export function notes(model, view) {
  const { feedback } = view.report;
  const lists = view.outline.misfit?.blocks ? nothing : orders(model, view);
  const reading = isExample(model.settings) ? nothing : readingNote(model, view.outline);
  if (!feedback) return [lists, advice(model, view), reading];
  return [lists, practiceNote(model, feedback, rules(model, view), 'keys.cursor')];
}
