// The work of each frame in playback at the normal pace, with every panel open.

import { percentile, within } from '../measure.mjs';
import { ALL_PANELS, inChromium, inLab, runsOf, tasksDuring, workOf } from '../page.mjs';

/**
 * Plays 150 frames at each of four places, through carving, search and path, and marks them. The
 * jumps between the places are seeks, which `large` measures.
 * @param {any} lab
 */
async function playAround(lab) {
  for (const place of [0.3, 0.6, 0.92, 0.97]) {
    lab.seek(Math.floor(place * lab.steps));
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    lab.play();
    for (let frame = 0; frame < 150 && lab.playing; frame++) {
      await new Promise(requestAnimationFrame);
      console.timeStamp();
    }
    await new Promise(requestAnimationFrame);
    lab.pause();
  }
}

export default () =>
  inChromium(async (newTab) => {
    const rows = [];
    for (const side of [20, 200]) {
      const tab = await newTab();
      await tab.open(`index.html#rows=${side}&cols=${side}&seed=1&${ALL_PANELS}`);
      const tasks = await tasksDuring(tab, () => inLab(tab.page, playAround));
      const frames = runsOf(tasks, (task) => task.isFrame)
        .filter(([first]) => first.isMarked)
        .map(workOf);
      const work = `Work in a frame at ${side} × ${side}, 95th percentile`;
      rows.push(within(work, percentile(frames, 0.95), 8));
    }
    return rows;
  });
