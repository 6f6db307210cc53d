// `analyze` at the limits of a graph, and what ten times the size costs.

import { loadLibrary, medians, ms, time } from '../measure.mjs';

const TASKS = /** @type {const} */ (['forest', 'components', 'cycle', 'topological', 'strong']);

/** One chain, so that the stack is as deep as it can be. @param {number} count */
function chain(count) {
  return {
    names: Array.from({ length: count }, (_, node) => `${node}`),
    offsets: Uint32Array.from({ length: count + 1 }, (_, node) => Math.min(node, count - 1)),
    targets: Uint32Array.from({ length: count - 1 }, (_, node) => node + 1),
    directed: true,
  };
}

export default async function analysisRows() {
  const { analyze } = await loadLibrary();
  const graphs = [1e5, 1e6].map(chain);
  return TASKS.map((task) => {
    const jobs = graphs.map((graph) => () => time(() => analyze(graph, { task })));
    const [short, long] = medians(jobs, 5);
    return {
      work: `\`analyze\`, ${task}, from a chain of 100,000 nodes to 1,000,000`,
      measured: `${ms(short)} to ${ms(long)}: ${(long / short).toFixed(1)}×`,
    };
  });
}
