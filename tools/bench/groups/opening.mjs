// From navigation to the end of the first frame that draws, with the CPU slowed four times.

import { setTimeout as sleep } from 'node:timers/promises';
import { countsCpu, percentile, within } from '../measure.mjs';
import { inChromium, tasksDuring, workOf } from '../page.mjs';

function markFirstDrawing() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillRect } = prototype;
  prototype.fillRect = function (...rectangle) {
    prototype.fillRect = fillRect;
    console.timeStamp();
    setTimeout(() => Object.assign(window, { hasDrawn: true }));
    this.fillRect(...rectangle);
  };
}

/** @param {import('../page.mjs').Tab} tab */
async function timeOpening(tab) {
  const { page } = tab;
  await page.addInitScript(markFirstDrawing);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const tasks = await tasksDuring(tab, async () => {
    await tab.goTo('index.html');
    // The driver's own scripts would compete with the page's, so it asks as little as it can.
    const hasDrawn = () => devtools.send('Runtime.evaluate', { expression: 'window.hasDrawn' });
    while (!(await hasDrawn()).result.value) await sleep(200);
  });
  const drawn = tasks.findIndex((task) => task.isMarked);
  return countsCpu ? workOf(tasks.slice(0, drawn + 1)) : tasks[drawn].end;
}

export default () =>
  inChromium(async (newTab) => {
    const times = [];
    while (times.length < 5) times.push(await timeOpening(await newTab()));
    return [within('Navigation to first drawn frame, CPU slowed 4×', percentile(times, 0.5), 500)];
  });
