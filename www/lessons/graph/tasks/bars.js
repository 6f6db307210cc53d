// The parenthesis theorem: each node's bar runs from its discovery to its finish, under its parent's.

import { guard } from 'lit/directives/guard.js';
import { html, nothing } from 'lit/html.js';
import { unpoint } from '../../../element/views/inside.js';

/** @import { Model, View } from './types.js' */

/** @type {(model: Model, view: View) => unknown} */
export function bars(model, { outline, report: { progress } }) {
  const { words, ui, act } = model;
  const ticks = 2 * outline.names.length;
  /** @param {number} node */
  const bar = (node) => {
    const { discovery, finish, depth } = progress.rows[node];
    const [from, to] = [discovery ?? 0, finish ?? progress.time];
    const label = words.text('bars.one', { node: outline.names[node], from, to: finish ?? '…' });
    return html`<i class="${finish === null ? 'open' : ''} ${node === ui.pointed ? 'pointed' : ''}"
      role="img" aria-label=${label} title=${label} @pointerenter=${() => act.pointAt(node)}
      .style=${`--from:${from - 1};--length:${to - from + 1};--depth:${depth}`}>${outline.names[node]}</i>`;
  };
  const every = ticks > 16 ? 2 : 1;
  const axis = () =>
    Array.from(
      { length: ticks },
      (_, tick) => html`<span>${tick % every ? nothing : tick + 1}</span>`,
    );
  const deepest = model.isPractice
    ? Math.max(1, ...progress.rows.map((row) => row.depth + 1))
    : outline.deepest;
  return html`<div class="nesting" tabindex="0" role="group" aria-label=${words.text('bars.title')}
    .style=${`--ticks:${ticks};--deepest:${deepest}`} @pointerleave=${unpoint(model)}>
    <p class="hint">${words.text('bars.title')}</p>
    <div class="axis" aria-hidden="true">${guard([ticks], axis)}</div>
    <div class="bars">${progress.preorder.map(bar)}</div>
  </div>`;
}
