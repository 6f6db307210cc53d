// A step of the largest graphs that can be drawn, with every panel open.

import { within } from '../measure.mjs';
import { ALL_PANELS, inChromium, inLab, runsOf, tasksDuring, untilPainted } from '../page.mjs';

/** @import { Tab } from '../page.mjs' */

/** @type {(count: number, neighbours: (node: number, all: number[]) => number[]) => string} */
function lists(count, neighbours) {
  const all = Array.from({ length: count }, (_, node) => node);
  return all.map((node) => `${node}: ${neighbours(node, all).join(' ')}`).join('\n');
}

/** @type {(count: number) => string} */
const complete = (count) => lists(count, (node, all) => all.filter((other) => other !== node));

/** @type {(count: number, degree: number) => string} */
const scattered = (count, degree) =>
  lists(count, (node, all) =>
    all.slice(1, degree + 1).map((slot) => (node * (6 * slot + 1) + slot) % count),
  );

/** @type {[string, string, boolean][]} Each with its text, and whether it is directed. */
const GRAPHS = [
  ['40 nodes with 240 curved, dashed edges', scattered(40, 6), true],
  ['500 nodes with 1,000 edges', scattered(500, 2), true],
  ['A complete graph of 100 nodes', complete(100), false],
  ['A complete graph of 300 nodes', complete(300), false],
  ['A complete directed graph of 500 nodes', complete(500), true],
];

/**
 * Takes a step forward from each of 11 evenly spaced places, the last step among them.
 * @param {any} lab
 */
async function stepAround(lab) {
  const settle = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 60)));
  for (let place = 0; place <= 10; place++) {
    lab.seek(Math.round((place / 10) * (lab.steps - 1)));
    await settle();
    console.timeStamp();
    lab.seek(lab.step + 1);
    await settle();
  }
}

/** @type {(tab: Tab, graph: [string, string, boolean], task: string) => Promise<number>} */
async function slowestStep(tab, [, source, directed], task) {
  await tab.open(`index.html#lesson=graph&task=${task}&${ALL_PANELS}`);
  await tab.page.evaluate(
    async (settings) => {
      /** @type {any} */
      const lab = document.querySelector('dfs-lab');
      for (const [name, value] of Object.entries(settings)) lab.setAttribute(name, value);
      await lab.ready;
    },
    { source, directed: String(directed) },
  );
  const tasks = await tasksDuring(tab, () => inLab(tab.page, stepAround));
  return Math.max(...runsOf(tasks, (task) => task.isMarked).map(untilPainted));
}

export default () =>
  inChromium(async (newTab) => {
    const rows = [];
    for (const graph of GRAPHS) {
      const times = [];
      for (const task of ['path', 'forest']) {
        const tab = await newTab();
        times.push(await slowestStep(tab, graph, task));
        await tab.page.close();
      }
      rows.push(within(`${graph[0]}: slowest of 22 steps, until painted`, Math.max(...times), 50));
    }
    return rows;
  });
