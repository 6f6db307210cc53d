// The panels that look inside the search: its stack or queue, its tree, and a node's route.

import { repeat } from 'lit/directives/repeat.js';
import { html, nothing } from 'lit/html.js';
import { canvasPoint } from '../input/pointer.js';
import { ARROWS, labelOf, positionOf } from '../places.js';
import { toggle } from './controls.js';
import { togglePanel } from './more.js';

/** @import { Session } from '../session.js' */
/** @import { Frame, Side, View } from '../types.js' */

/** Every step moves every row, and nobody scrolls through a list that is moving. */
const ROWS_IN_PLAYBACK = 12;

/** @type {(side: Side | undefined) => string} */
const storeOf = (side) =>
  ({ bfs: 'queue', stack: 'ownStack', 'stack-mark-on-push': 'ownStack' })[side?.algorithm ?? ''] ??
  'stack';

/** A frame as the listing would call it. @type {(view: View, side: Side, frame: Frame) => string} */
function callText({ outline, report }, { algorithm }, { label }) {
  if (algorithm === 'carve') return `dfs${label}`;
  // A race has half the room.
  if (algorithm !== 'dfs' || report.sides.length > 1) return label;
  if (outline.cols) return `dfs_ans${label}`;
  return outline.names.length ? `dfs_ans(${label})` : label;
}

/** @type {(session: Session, view: View, side: Side) => unknown} */
function frames(session, view, side) {
  const { words } = session;
  const store = storeOf(side);
  const isNode = view.outline.names.length;
  const rows = side.frames
    .slice(0, session.playing ? ROWS_IN_PLAYBACK : undefined)
    .map((frame, index) => {
      const moves = frame.moves.map(([name, status]) => {
        const spoken = isNode ? name : words.text(`${view.report.game ? 'move' : 'way'}.${name}`);
        const label = `${spoken}: ${words.text(`status.${status}`)}`;
        return html`<i class=${status} role="img" aria-label=${label} title=${label}>${isNode ? name : ARROWS[name]}</i>`;
      });
      return html`<li class="${index ? '' : 'top'} ${frame.node === session.pointed ? 'pointed' : ''}"
      @pointerenter=${() => session.pointAt(frame.node)}><span>${callText(view, side, frame)}</span>${moves}${frame.more ? `+${frame.more}` : ''}</li>`;
    });
  // Keyed, so that a step lays out the row that came or went and not all that it shifted.
  /** @type {(row: unknown, index: number) => number} */
  const key = (_, index) =>
    store === 'queue' ? side.frames[index].node : side.frontierSize - index;
  const hidden = side.frontierSize - rows.length;
  const statuses = ['tried', 'active', 'left'].map(
    (it) => html`<i class=${it}>${words.text(`status.${it}`)}</i>`,
  );
  return html`<div class="frames scrolls ${session.playing ? 'moving' : ''}" tabindex="0" role="group" aria-label=${words.text(`panel.${store}`)}
    @pointerleave=${(/** @type {PointerEvent} */ event) => event.pointerType === 'mouse' && session.pointAt(undefined)}>
    <p class="hint"><span>${words.text(`store.${store}${rows.length ? '' : '.empty'}`, { count: side.frontierSize })}</span>
      ${store === 'stack' && rows.length && view.report.sides.length === 1 ? statuses : nothing}</p>
    <ol class=${isNode ? 'named' : ''}>${repeat(rows, key, (row) => row)}</ol>${hidden ? html`<p class="hint">${words.text('store.more', { count: hidden })}</p>` : nothing}
  </div>`;
}

/** @type {(name: string, items: string[], size: number) => unknown} */
const listLine = (name, items, size) =>
  html`<p class="list"><b>${name}</b><span><span>[${size > items.length ? '…, ' : ''}${items.join(', ')}]</span></span></p>`;

/** @type {(session: Session, view: View) => unknown} */
function stackPanel(session, view) {
  const { sides, game, feedback } = view.report;
  const shown = sides[0].phase === 'carve' ? sides.slice(0, 1) : sides;
  const showsAns = sides[0].ansSize && !game && !feedback && shown.length === 1;
  return html`<div class="stacks">${shown.map((side) => frames(session, view, side))}</div>
    ${showsAns ? listLine('ans =', sides[0].ans, sides[0].ansSize) : nothing}`;
}

/** @param {Session} session */
function treePanel(session) {
  /** @param {PointerEvent} event */
  const point = (event) =>
    session.pointAt(session.engine?.lab.hit_tree(...canvasPoint(event, event)));
  return html`<div class="tree-panel"><canvas class="tree" role="img" aria-label=${session.words.text('panel.tree')}
    @pointermove=${point} @pointerdown=${point}
    @pointerleave=${(/** @type {PointerEvent} */ event) => event.pointerType === 'mouse' && session.pointAt(undefined)}></canvas></div>`;
}

/** @type {(session: Session, view: View) => unknown} */
function routePanel({ words }, { outline, report: { route } }) {
  if (!route) return nothing;
  const name = outline.cols
    ? `route[${positionOf(outline, route.node).join('][')}] =`
    : `graph[${labelOf(outline, route.node)}] =`;
  const labels = route.neighbours.map(([, label]) => label);
  return html`<p class="list route"><b>${name}</b> [${labels.join(', ')}${route.size > labels.length ? ', …' : ''}]<small>${words.text('route.help')}</small></p>`;
}

/** @param {Session} session */
export function insidePanels(session) {
  const { view, words } = session;
  const offered = ['stack', 'tree', 'route'].slice(0, session.lesson === 'brick' ? 2 : 3);
  const shown = offered.filter((panel) => session.shows(panel));
  if (!shown.length && !session.shows('settings')) return nothing;
  /** @param {string} panel */
  const title = (panel) =>
    words.text(`panel.${panel === 'stack' ? storeOf(view?.report.sides[0]) : panel}`);
  const tabs = session.shows('settings')
    ? offered.map((it) => toggle(title(it), shown.includes(it), () => togglePanel(session, it)))
    : shown.map((it) => html`<b>${title(it)}</b>`);
  return html`<div class="card inside ${shown.some((it) => it !== 'route') ? 'tall' : ''}">
    <div class="tabs switches">${tabs}</div>
    ${view && shown.includes('stack') ? stackPanel(session, view) : nothing}
    ${shown.includes('tree') ? treePanel(session) : nothing}
    ${view && shown.includes('route') ? routePanel(session, view) : nothing}
  </div>`;
}
