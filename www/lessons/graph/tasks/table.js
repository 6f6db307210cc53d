// The search's variables as a textbook tabulates them: one row a node, with its adjacency list.

import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { html, nothing } from 'lit/html.js';
import { button } from '../../../element/views/controls.js';
import { unpoint } from '../../../element/views/inside.js';
import { groupClass } from './orders.js';

/** @import { Model, TaskRow, View } from './types.js' */

/** A longer list shows the part around the entry being tried. */
const LONGEST_LIST = 24;
/** Laying out every row of a large graph would make each step slow. */
const ROWS_IN_PAGE = 40;

/** @type {Record<string, string[]>} */
const COLUMNS = {
  forest: ['visited', 'parent', 'discovery', 'finish'],
  components: ['component'],
  cycle: ['visited', 'stack', 'parent'],
  topological: ['visited', 'stack', 'finish'],
  strong: ['finish', 'component'],
};

/** It may be cut short. @param {string} name */
const nameView = (name) => html`<i class="name" title=${name}>${name}</i>`;

/** @type {(model: Model, view: View, node: number, column: string) => unknown} */
function cell({ words }, { outline, report: { progress } }, node, column) {
  const { parent, discovery, finish, tree } = progress.rows[node];
  const tick = html`<span role="img" aria-label=${words.text('cell.yes')}>✓</span>`;
  const earlier = progress.earlierFinish[node];
  if (column === 'finish') return earlier ?? finish;
  if (discovery === null) return nothing;
  if (column === 'visited') return tick;
  if (column === 'stack') return finish === null ? tick : nothing;
  if (column === 'parent') return parent === null ? '–' : nameView(outline.names[parent]);
  if (column === 'discovery') return discovery;
  return progress.reversed ? nothing : html`<i class=${groupClass(tree)}>${(tree ?? 0) + 1}</i>`;
}

/** The entry that a call on the stack is at is lit. @type {(view: View, node: number, row: TaskRow) => unknown} */
function adjacency({ outline, report: { progress } }, node, { tried, finish }) {
  const list = outline.lists[progress.sweep][node];
  const first = Math.max(0, Math.min(tried - LONGEST_LIST / 2, list.length - LONGEST_LIST));
  const entries = list.slice(first, first + LONGEST_LIST).map((to, offset) => {
    const place = first + offset + 1;
    const status = place > tried ? '' : place === tried && finish === null ? 'active' : 'tried';
    return html`<i class=${status} title=${outline.names[to]}>${outline.names[to]}</i> `;
  });
  const more = list.length - first - entries.length;
  return html`${first ? `+${first} ` : ''}${entries}${more ? `+${more}` : ''}`;
}

/** Scrolls the table, and never the host page, to the row at work. @param {Element | undefined} box */
function revealCurrent(box) {
  queueMicrotask(() => {
    const row = /** @type {HTMLElement | null | undefined} */ (box?.querySelector('.current'));
    if (!box || !row) return;
    const heading = box.querySelector('thead')?.offsetHeight ?? 0;
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.max(lowest, Math.min(box.scrollTop, row.offsetTop - heading));
  });
}

/** The page on show. It follows the search from step to step, and is the user's in between. */
class Page {
  /** @type {unknown} */
  outline;
  step = -1;
  first = 0;
}

/** @type {(model: Model, view: View) => unknown} */
export function table(model, view) {
  const { words, ui, act } = model;
  const [{ outline }, { progress, sides }] = [view, view.report];
  const isListing = model.isPractice && outline.task === 'topological';
  const columns = isListing || outline.misfit?.blocks ? [] : COLUMNS[outline.task];
  const current = progress.node ?? sides[0].current;
  /** @param {number} node */
  const rowView = (node) => {
    const row = progress.rows[node];
    const look = row.discovery === null ? '' : row.finish === null ? 'open' : 'done';
    const kind = `${look} ${node === current ? 'current' : ''} ${node === ui.pointed ? 'pointed' : ''}`;
    return guard(
      [
        outline,
        node,
        words,
        kind,
        progress.sweep,
        row.tried,
        row.parent,
        row.discovery,
        row.finish,
      ],
      () => html`<tr class=${kind} @pointerenter=${() => act.pointAt(node)}>
        <th scope="row">${nameView(outline.names[node])}</th><td class="adjacent">${adjacency(view, node, row)}</td>
        ${columns.map((column) => html`<td>${cell(model, view, node, column)}</td>`)}</tr>`,
    );
  };
  const page = model.local(Page);
  const hasMoved = page.step !== model.step || page.outline !== outline;
  if (hasMoved) {
    const place = Math.max(0, outline.roots.indexOf(current ?? -1));
    Object.assign(page, { outline, step: model.step, first: place - (place % ROWS_IN_PAGE) });
  }
  const shown = outline.roots.slice(page.first, page.first + ROWS_IN_PAGE);
  /** @type {(name: string, count: number, by: number) => unknown} */
  const turn = (name, count, by) =>
    count > 0
      ? button(
          words.text(name, { count }),
          () => {
            page.first += by;
            act.refresh();
          },
          'link',
        )
      : nothing;
  const headings = ['node', progress.reversed ? 'rev' : 'adj', ...columns];
  return html`<div class="node-table scrolls" tabindex="0" role="group" aria-label=${words.text('panel.table')}
    @pointerleave=${unpoint(model)} ${ref((box) => hasMoved && revealCurrent(box))}><table class=${outline.task}>
    <thead><tr>${headings.map((it) => html`<th scope="col">${words.text(`column.${it}`)}</th>`)}</tr></thead>
    <tbody>${shown.map(rowView)}</tbody></table>
    ${turn('table.earlier', page.first, -ROWS_IN_PAGE)}
    ${turn('table.later', outline.roots.length - page.first - shown.length, ROWS_IN_PAGE)}</div>`;
}
