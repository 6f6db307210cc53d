// Large mazes in the page, with every panel open: recording, seeking and memory.

import { within } from '../measure.mjs';
import {
  ALL_PANELS,
  inChromium,
  inLab,
  megabytesOf,
  runsOf,
  tasksDuring,
  untilPainted,
} from '../page.mjs';

/** @import { Tab } from '../page.mjs' */

/** @param {any} lab */
async function recordMillion(lab) {
  await new Promise((resolve) => setTimeout(resolve));
  console.timeStamp();
  for (const side of ['rows', 'cols']) lab.setAttribute(side, '1000');
  await lab.ready;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/**
 * Jumps to 21 evenly spaced steps, the first and the last among them, out of order.
 * @param {any} lab
 */
export async function seekAround(lab) {
  for (let jump = 0; jump <= 20; jump++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    console.timeStamp();
    lab.seek(Math.round((((8 * jump) % 21) / 20) * lab.steps));
    await new Promise(requestAnimationFrame);
  }
  // The trace must outlast the last frame.
  await new Promise((resolve) => setTimeout(resolve, 50));
}

/** @param {Tab} tab */
async function timeRows(tab) {
  await tab.open(`index.html#seed=1&${ALL_PANELS}`);
  const recording = await tasksDuring(tab, () => inLab(tab.page, recordMillion));
  const seeking = await tasksDuring(tab, () => inLab(tab.page, seekAround));
  const blocks = runsOf(recording, (task) => task.isMarked)[0].map((task) => task.work);
  const seeks = runsOf(seeking, (task) => task.isMarked).map(untilPainted);
  return [
    within('Longest block while recording 1000 × 1000', Math.max(...blocks), 100),
    within('Slowest of 21 seeks there, until painted', Math.max(...seeks), 50),
  ];
}

/**
 * @param {Tab} tab
 * @param {string} work
 * @param {string} settings
 */
async function memoryRow({ page, open }, work, settings) {
  await open(`index.html#rows=2048&cols=2048&seed=1&${ALL_PANELS}&${settings}`);
  await inLab(page, (lab) => {
    lab.seek(lab.steps);
    return new Promise(requestAnimationFrame);
  });
  const megabytes = await megabytesOf(page);
  const met = megabytes <= 400;
  return { work, measured: `${megabytes.toFixed(0)} MB`, target: 'within 400 MB', met };
}

export default () =>
  inChromium(async (newTab) => [
    ...(await timeRows(await newTab())),
    await memoryRow(await newTab(), 'Memory of the page at 2048 × 2048', ''),
    await memoryRow(await newTab(), 'The same in a race, with loops', 'compare=bfs&loops=10000'),
    // Seed 1's DFS visits an eighth of the cells, and seed 2's two thirds.
    await memoryRow(await newTab(), 'The same with seed 2', 'compare=bfs&loops=10000&seed=2'),
  ]);
