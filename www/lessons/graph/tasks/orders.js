// The lists that a search fills, under the sentence. Each has its final size from the start, so
// that nothing moves.

import { html, nothing } from 'lit/html.js';
import { unpoint } from '../../../element/views/inside.js';

/** @import { Model, View } from './types.js' */
/** @typedef {{ name: string, nodes: number[], fromBack?: boolean }} List */

/** As many as `palette::group` has. */
const COLOURS = 8;
/** With more nodes, each list keeps to one line that scrolls, and leaves the room to the picture. */
const MOST_WRAPPED = 16;
/** With more, a list is plain text, since a step must stay quick. */
const MOST_LINKED = 100;

/** @type {(tree: number | null) => string} The class that gives a component's colour. */
export const groupClass = (tree) => (tree === null ? '' : `group g${tree % COLOURS}`);

/** @type {(model: Model, view: View) => List[]} */
function listsOf({ isPractice }, { outline: { task }, report: { progress } }) {
  const { preorder, inorder, postorder, earlier, reversed } = progress;
  const [pre, post] = [
    { name: 'preorder', nodes: preorder },
    { name: 'postorder', nodes: postorder },
  ];
  const components = { name: 'components', nodes: reversed ? [] : preorder };
  const order = { name: 'sorted', nodes: [...postorder].reverse(), fromBack: true };
  /** @type {Record<string, List[]>} */
  const lists = {
    forest: [pre, post],
    components: [components],
    cycle: [],
    topological: isPractice ? [{ name: 'order', nodes: preorder }] : [pre, order],
    strong: [{ ...post, nodes: reversed ? postorder : earlier }, components],
    tree: [pre, { name: 'inorder', nodes: inorder }, post],
  };
  return lists[task];
}

/** @type {(model: Model, view: View, list: List) => unknown} */
function entries({ ui, act }, { outline: { names }, report: { progress } }, { name, nodes }) {
  /** @param {number} node */
  const opensGroup = (node) => name === 'components' && progress.rows[node].parent === null;
  if (names.length > MOST_LINKED) {
    return nodes.map((node) => `${opensGroup(node) ? '| ' : ''}${names[node]}`).join(' ');
  }
  return nodes.map((node) => {
    const group = name === 'components' ? groupClass(progress.rows[node].tree) : '';
    return html`<i class="${group} ${opensGroup(node) ? 'first' : ''} ${node === ui.pointed ? 'pointed' : ''}"
      @pointerenter=${() => act.pointAt(node)}>${names[node]}</i> `;
  });
}

/** @type {(model: Model, view: View, list: List) => unknown} */
function listView(model, view, list) {
  const { name, nodes, fromBack } = list;
  const [label, filled] = [model.words.text(`list.${name}`), entries(model, view, list)];
  const { names } = view.outline;
  if (names.length > MOST_WRAPPED) {
    return html`<p class="${name} one-line"><b>${label}</b><span class=${fromBack || nodes.length === names.length ? '' : 'newest-last'}
      tabindex="0" role="group" aria-label=${label}><span>${filled}</span></span></p>`;
  }
  const blanks = names.map((text, node) =>
    nodes.includes(node)
      ? nothing
      : html`<i class="blank" aria-hidden="true" data-name=${text}></i>`,
  );
  return html`<p class=${name}><b>${label}</b> ${fromBack ? [blanks, filled] : [filled, blanks]}</p>`;
}

/** @type {(model: Model, view: View) => unknown} */
export function orders(model, view) {
  const lists = listsOf(model, view).map((list) => listView(model, view, list));
  if (!lists.length) return nothing;
  return html`<div class="filling ${view.outline.task}" @pointerleave=${unpoint(model)}>${lists}</div>`;
}
