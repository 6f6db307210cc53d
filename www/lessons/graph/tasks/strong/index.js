// Strong components, by Kosaraju's two passes.

import { arrows, example, sedgewick } from '../../task-views/examples.js';
import { componentList } from '../../task-views/orders.js';
import { stackAndTable } from '../../task-views/panels.js';
import { graphProgram, tables } from '../../task-views/program.js';
import { sentenceKey } from '../../task-views/sentence.js';
import { COMPONENT, variable } from '../../task-views/table.js';
import en from './en.js';
import * as firstPass from './first-pass.js';
import messages from './messages.js';
import * as secondPass from './second-pass.js';
import zh from './zh.js';

/** @param {import('../../task-views/types.js').View} view */
const isFirstPass = ({ report }) => report.progress.pass < 2;

/** @type {import('../../task-views/types.js').Task} */
export default {
  name: 'strong',
  words: { en, zh, messages },
  examples: {
    tinyDG: sedgewick(
      'strong',
      '4 2, 2 3, 3 2, 6 0, 0 1, 2 0, 11 12, 12 9, 9 10, 9 11, 7 9, 10 12, 11 4, 4 3, 3 5, 6 8, ' +
        '8 6, 5 4, 0 5, 6 4, 6 9, 7 6',
      true,
    ),
    treesAreNotComponents: example('strong', arrows('A B, B A, B C, C D, D C, E D'), {
      step: '30',
    }),
  },
  listing: (view) => (isFirstPass(view) ? firstPass : secondPass),
  program: graphProgram({
    listings: [firstPass, secondPass],
    before: `${tables('visited', 'False')}\n${tables('component', 0)}\npostorder = []

def reverse(adj):
    return {v: [u for u in adj if v in adj[u]] for v in adj}`,
    after: 'print(count, component)',
  }),
  legend: () => ['stack', 'tree', 'passes'],
  lists: (_, progress) => [
    { name: 'postorder', nodes: progress.lists['first-postorder'] ?? [] },
    componentList(progress),
  ],
  panel: (model, view) =>
    stackAndTable(model, view, [variable('first-finish', 'finish'), COMPONENT]),
  stepKey(view) {
    if (isFirstPass(view)) return sentenceKey(view, 'strong.first', en);
    // A last step that refutes a common belief says so.
    const { event, trees } = view.report.progress;
    return event === 'end' && view.outline.plainTrees < trees ? 'say.strong.end.unlike' : undefined;
  },
};
