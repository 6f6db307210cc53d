// From navigation to the end of the first task that draws, with the CPU slowed four times. The page
// reads its own clock, because tracing would slow it further.

import { setTimeout as sleep } from 'node:timers/promises';
import { ms, percentile, within } from '../measure.mjs';
import { inChromium } from '../page.mjs';

const ROUNDS = 15;
const BARE_CANVAS = '<canvas id=c></canvas><script>c.getContext("2d").fillRect(0,0,1,1)</script>';

function noteFirstDrawing() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillRect } = prototype;
  prototype.fillRect = function (...rectangle) {
    prototype.fillRect = fillRect;
    queueMicrotask(() => Object.assign(window, { drawnAt: performance.now() }));
    this.fillRect(...rectangle);
  };
}

/**
 * @param {import('../page.mjs').Tab} tab
 * @param {string} address
 * @returns {Promise<number>}
 */
async function timeOpening({ page, goTo }, address) {
  await page.addInitScript(noteFirstDrawing);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await goTo(address);
  for (;;) {
    // The driver's own scripts would compete with the page's, so it asks as little as it can.
    await sleep(500);
    const { result } = await devtools.send('Runtime.evaluate', { expression: 'window.drawnAt' });
    if (result.value) return result.value;
  }
}

export default () =>
  inChromium(
    async (newTab) => {
      const [ours, bare] = /** @type {number[][]} */ ([[], []]);
      while (ours.length < ROUNDS) {
        ours.push(await timeOpening(await newTab(), 'index.html'));
        bare.push(await timeOpening(await newTab(), 'bare.html'));
      }
      return [
        within('Navigation to first drawn frame, CPU slowed 4×', percentile(ours, 0.5), 500),
        {
          work: `The fastest and slowest of those ${ROUNDS} loads`,
          measured: `${ms(Math.min(...ours))} and ${ms(Math.max(...ours))}`,
        },
        { work: 'A page with one bare canvas, likewise', measured: ms(percentile(bare, 0.5)) },
      ];
    },
    { '/bare.html': BARE_CANVAS },
  );
