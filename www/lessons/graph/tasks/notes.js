// Under the sentence: the lists being filled, a better task for this graph, and the rules of practice.

import { html, nothing } from 'lit/html.js';
import { note } from '../../../element/views/controls.js';
import { summary } from '../../../element/views/practice.js';
import { readingNote } from '../../board/open/index.js';
import { orders } from './orders.js';
import { fixButton } from './selector.js';

/** @import { Model, TaskFix, View } from './types.js' */

/** What the last step shows to be false, or what to try next. @type {(model: Model, view: View) => [string, TaskFix[]] | undefined} */
function moral({ words }, { outline, report: { progress } }) {
  const { task, names, plainTrees, directed } = outline;
  const { event, crossing, trees } = progress;
  if (task === 'topological' && event === 'cycle')
    return [words.text('aside.cycle'), ['strong', 'example']];
  if (event !== 'end') return undefined;
  if (task === 'topological' && crossing) {
    return [words.text('aside.preorder', { from: names[crossing[0]], to: names[crossing[1]] }), []];
  }
  if (task !== 'strong' || !directed || plainTrees === trees) return undefined;
  return [words.text('aside.trees', { trees: plainTrees }), ['forest']];
}

/** @type {(model: Model, view: View) => unknown} */
function advice(model, view) {
  const { misfit } = view.outline;
  const [text, fixes] =
    (misfit ? [model.words.message(misfit.why), misfit.fixes] : moral(model, view)) ?? [];
  if (!fixes) return nothing;
  const buttons = fixes.map((fix) => fixButton(model, fix));
  return misfit?.blocks ? html`<div class="choices">${buttons}</div>` : note(text, buttons);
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
  if (!feedback) return [lists, advice(model, view), readingNote(model, view.outline)];
  if (feedback.done && feedback.score) return [lists, summary(model, feedback.score)];
  return [
    lists,
    note(html`${rules(model, view)} <span class="keys">${model.words.text('keys.cursor')}</span>`),
  ];
}
