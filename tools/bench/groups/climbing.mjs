// The Brick player's memory over 100,000 gates, on a clock that the benchmark drives.

import { inChromium, inLab, megabytesOf } from '../page.mjs';

/** Replaces the display's clock with `climbTo`, which runs frames until a gate is reached. */
function driveFrames() {
  /** @type {Map<number, FrameRequestCallback>} */
  const requests = new Map();
  let [latest, now] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    requests.set(++latest, callback);
    return latest;
  };
  window.cancelAnimationFrame = (request) => requests.delete(request);
  /** @type {(lab: any, gate: number) => Promise<void>} */
  const climbTo = async (lab, gate) => {
    while (lab.state.gate < gate) {
      if (!lab.playing) throw new Error(`The autopilot stopped at gate ${lab.state.gate}.`);
      for (let frame = 0; frame < 10; frame++) {
        const due = [...requests.values()];
        requests.clear();
        now += 100;
        for (const callback of due) callback(now);
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
  Object.assign(window, { climbTo });
}

export default () =>
  inChromium(async (newTab) => {
    const { page, open } = await newTab();
    await page.addInitScript(driveFrames);
    await open('embed.html#lesson=brick&seed=1&speed=1000000');
    await inLab(page, (lab) => lab.play());
    const megabytesAt = async (/** @type {number} */ gate) => {
      await page.evaluate(`climbTo(document.querySelector('dfs-lab'), ${gate})`);
      return megabytesOf(page);
    };
    const [early, late] = [await megabytesAt(10_000), await megabytesAt(100_000)];
    return [
      {
        work: 'Memory of the Brick player, from gate 10,000 to gate 100,000',
        measured: `${early.toFixed(1)} MB to ${late.toFixed(1)} MB`,
        target: 'flat: at most 2 MB more',
        met: late <= early + 2,
      },
    ];
  });
