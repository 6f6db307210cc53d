// The lists that a search fills, under the sentence. Each has its final size from the start, so
// that nothing moves.

import { html, nothing } from 'lit/html.js';
import { unpoint } from '../../../element/views/inside.js';

/** @import { Model, View } from './types.js' */
/** @typedef {{ name: string, nodes: number[], fromBack?: boolean }} List */

/** As many as `palette::group` has. */
const COLOURS = 8;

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
  const order = { name: 'order', nodes: [...postorder].reverse(), fromBack: true };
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
function listView(
  { words, ui, act },
  { outline, report: { progress } },
  { name, nodes, fromBack },
) {
  const listed = new Set(nodes);
  const blanks = outline.names.map((text, node) =>
    listed.has(node) ? nothing : html`<i class="blank" aria-hidden="true" data-name=${text}></i>`,
  );
  /** @param {number} node */
  const entry = (node) => {
    const { tree, parent } = progress.rows[node];
    const group =
      name === 'components' ? `${groupClass(tree)} ${parent === null ? 'first' : ''}` : '';
    return html`<i class="${group} ${node === ui.pointed ? 'pointed' : ''}"
      @pointerenter=${() => act.pointAt(node)}>${outline.names[node]}</i> `;
  };
  return html`<p class=${name}><b>${words.text(`list.${name}`)}</b>
    ${fromBack ? blanks : nothing}${nodes.map(entry)}${fromBack ? nothing : blanks}</p>`;
}

/** @type {(model: Model, view: View) => unknown} */
export function orders(model, view) {
  const lists = listsOf(model, view);
  if (!lists.length) return nothing;
  return html`<div class="filling ${view.outline.task}" tabindex="0" role="group"
    aria-label=${model.words.text('list.all')}
    @pointerleave=${unpoint(model)}>${lists.map((list) => listView(model, view, list))}</div>`;
}
