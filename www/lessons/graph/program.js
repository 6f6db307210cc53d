// The graph lesson's listings as whole programs, for Edit and run.

import { racers } from '../../board/modes.js';
import { codeSide } from '../../board/panels.js';
import { listing } from '../../listings/index.js';
import { dictionary, joined, literals, program } from '../../listings/whole.js';
import { taskListing } from './tasks/listings/index.js';

/** @import { TaskPart } from './tasks/listings/index.js' */

/** @type {(name: string, nodes: string[], lists: number[][]) => string} */
const graphOf = (name, nodes, lists) =>
  dictionary(
    name,
    lists.map((list, node) => [nodes[node], list.map((to) => nodes[to])]),
  );

/** @type {NonNullable<import('../../board/types.js').Lesson['program']>} */
export function pathProgram(model, view) {
  const { names, start, goals } = view.outline;
  const [nodes, algorithm] = [literals(names), racers(model)[codeSide(model, view)]];
  return program(
    algorithm === 'bfs' && 'from collections import deque',
    `${graphOf('graph', nodes, model.ask('neighbours') ?? [])}
start, goal = ${nodes[start]}, ${nodes[goals[0]] ?? 'None'}
visited = {node: False for node in graph}
${algorithm === 'dfs' ? '' : 'parent = {}\n'}ans = []`,
    'def is_goal(node):\n    return node == goal',
    joined(listing({ world: 'graph', algorithm, language: 'python', lang: model.words.lang })),
    'print(ans[::-1])',
  );
}

/** @type {(names: string, value: unknown) => string} */
const tables = (names, value) =>
  names
    .split(' ')
    .map((name) => `${name} = dict.fromkeys(nodes, ${value})`)
    .join('\n');

/** What each task needs before its listing, and prints after it. */
const TASKS = {
  forest: [
    `${tables('visited', 'False')}\nd, f, parent = {}, {}, {}\ntime = 0`,
    'for u in nodes:\n    print(u, f"{d[u]}/{f[u]}")',
  ],
  components: [tables('component', 0), 'print(count, component)'],
  cycle: [tables('visited on_stack', 'False'), 'print(has_cycle())'],
  topological: [
    `${tables('visited on_stack', 'False')}\n\nclass Cycle(Exception):\n    pass`,
    'print(list(order))',
  ],
  strong: [
    `${tables('visited', 'False')}\n${tables('component', 0)}\npostorder = []

def reverse(adj):
    return {v: [u for u in adj if v in adj[u]] for v in adj}`,
    'print(count, component)',
  ],
};

/** @type {(nodes: string[], root: number, children: (number | null)[][]) => string} */
function treeOf(nodes, root, children) {
  const links = children.flatMap((pair, node) =>
    ['left', 'right'].flatMap((side, index) =>
      pair[index] === null ? [] : `\ntree[${node}].${side} = tree[${pair[index]}]`,
    ),
  );
  return `class Node:
    def __init__(self, val):
        self.val, self.left, self.right = val, None, None

tree = [Node(val) for val in [${nodes.join(', ')}]]${links.join('')}
root = tree[${root}]
preorder, inorder, postorder = [], [], []`;
}

/** @type {NonNullable<import('./tasks/types.js').Lesson['program']>} */
export function taskProgram(model, { outline: { task, names, lists, roots, directed } }) {
  const nodes = literals(names);
  /** @param {string} part */
  const code = (part) =>
    joined(
      taskListing({
        part: /** @type {TaskPart} */ (part),
        language: 'python',
        lang: model.words.lang,
      }),
    );
  if (task === 'tree') {
    const tree = treeOf(nodes, roots[0], model.ask('children') ?? []);
    return program(tree, code(task), 'print(preorder, inorder, postorder, sep="\\n")');
  }
  const [before, after] = TASKS[/** @type {keyof typeof TASKS} */ (task)];
  const single = task === 'cycle' && !directed ? 'undirectedCycle' : task;
  return program(
    task === 'topological' && 'from collections import deque',
    `${graphOf('adj', nodes, lists[lists.length - 1])}
nodes = [${roots.map((node) => nodes[node]).join(', ')}]
${before}`,
    ...(task === 'strong' ? ['strongFirst', 'strongSecond'] : [single]).map(code),
    after,
  );
}
