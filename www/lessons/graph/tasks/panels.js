// Beside the picture: the task's listing, and the stack with the table and the bars.

import { html, nothing } from 'lit/html.js';
import { framesView } from '../../../element/views/frames.js';
import { TREE_PANEL, unpoint } from '../../../element/views/inside.js';
import { bars } from './bars.js';
import { taskListing } from './listings/index.js';
import { table } from './table.js';

/** @import { TaskPart } from './listings/index.js' */
/** @import { Lesson, Model, Panel, View } from './types.js' */

/** @type {(view: View) => TaskPart} */
function partOf({ outline: { task, directed }, report: { progress } }) {
  if (task === 'strong') return progress.sweep < 2 ? 'strongFirst' : 'strongSecond';
  return task === 'cycle' && !directed ? 'undirectedCycle' : /** @type {TaskPart} */ (task);
}

/** @type {NonNullable<Lesson['listing']>} */
export function listing({ words }, view, language) {
  const part = partOf(view);
  return {
    key: `task ${part}`,
    lines: () => taskListing({ part, language, lang: words.lang }),
    lit: view.report.progress.event,
  };
}

/** One line is enough, since the table shows how far each call has got. @type {(model: Model, view: View) => unknown} */
function stackLine(model, { report: { sides } }) {
  const { words, ui, act } = model;
  const [{ frames, frontierSize }] = sides;
  const calls = [...frames].reverse().map(
    ({ node, label }) => html`<i class=${node === ui.pointed ? 'pointed' : ''}
      @pointerenter=${() => act.pointAt(node)}>${label}</i>`,
  );
  const hidden = frontierSize - frames.length;
  return html`<p class="calls" @pointerleave=${unpoint(model)}><b>${words.text('panel.stack')}</b>
    <span><span>${hidden ? `+${hidden}` : nothing}${calls}</span></span></p>`;
}

/** @type {Panel} It stands in for the path's call stack, so that one `panels` setting suits every task. */
const VARIABLES_PANEL = {
  name: 'stack',
  title: (model) =>
    model.words.text(model.value('task') === 'tree' ? 'panel.stack' : 'panel.table'),
  content(model, view) {
    if (!view) return nothing;
    const { task, misfit } = view.outline;
    const [{ frames, frontierSize: size }] = view.report.sides;
    if (task === 'tree') {
      const calls = frames.map((frame) => ({ ...frame, moves: [], more: 0 }));
      const call = (/** @type {string} */ label) => `walk(${label})`;
      return html`<div class="stacks">${framesView(model, { store: 'stack', frames: calls, size, call, isNarrow: true })}</div>`;
    }
    const searches = !misfit?.blocks && !(model.isPractice && task === 'topological');
    return [
      searches ? stackLine(model, view) : nothing,
      table(model, view),
      searches && task === 'forest' ? bars(model, view) : nothing,
    ];
  },
};

export const PANELS = [VARIABLES_PANEL, TREE_PANEL];
