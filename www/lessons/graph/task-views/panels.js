// Under the code: the stack and the table.

import { html, nothing } from 'lit/html.js';
import { unpoint } from '../../../element/views/inside.js';
import { table } from './table.js';

/** @import { Column, Model, View } from './types.js' */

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

/** @type {(model: Model, view: View, columns: Column[]) => unknown} */
export const stackAndTable = (model, view, columns) =>
  view.outline.misfit?.blocks
    ? table(model, view, [])
    : [stackLine(model, view), table(model, view, columns)];
