// A task's listing as a whole program, for Edit and run.

import { linesOf } from '../../../listings/lines.js';
import { graphOf, joined, literals, program } from '../../../listings/whole.js';

/** A dictionary by node for each of the names. @type {(names: string, value: unknown) => string} */
export const tables = (names, value) =>
  names
    .split(' ')
    .map((name) => `${name} = dict.fromkeys(nodes, ${value})`)
    .join('\n');

/**
 * @param {object} parts
 * @param {string} [parts.imports]
 * @param {string} parts.before What the listing needs, besides `adj` and `nodes`.
 * @param {import('../../../listings/lines.js').Source[]} [parts.listings] If it has more than one.
 * @param {string} parts.after Prints the answer.
 * @returns {import('./types.js').Task['program']}
 */
export const graphProgram =
  ({ imports, before, listings, after }) =>
  ({ words }, view, task) => {
    const { names, lists, roots } = view.outline;
    const [nodes, sources] = [literals(names), listings ?? [task.listing(view)]];
    return program(
      imports,
      `${graphOf('adj', nodes, lists[0])}
nodes = [${roots.map((node) => nodes[node]).join(', ')}]
${before}`,
      ...sources.map((source) => joined(linesOf(source, 'python', words.lang))),
      after,
    );
  };
