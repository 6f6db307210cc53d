// From navigation to the first frame on screen with the picture and its controls, with the CPU
// slowed four times. The release takes its turn in every round, so both meet the same machine.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildRelease } from '../../lib/release.mjs';
import { read } from '../../lib/shell.mjs';
import { ms, percentile, within } from '../measure.mjs';
import { inChromium } from '../page.mjs';

const ROUNDS = 15;
const MOST_TIMES_THE_RELEASE = 1.2;

const LESSONS = {
  maze: '',
  'graph task': '#lesson=graph&task=forest',
  backtracking: '#lesson=backtrack',
  code: '#lesson=code',
};

/**
 * Once the stage is drawn, and the tabs and Play exist, this adds a dot to the same frame. The
 * browser then says when that dot was presented.
 */
function notePainting() {
  let isDrawn = false;
  const dot = document.createElement('div');
  dot.setAttribute('elementtiming', 'dot');
  dot.style.cssText = 'position: fixed; top: 0; left: 0';
  dot.textContent = '.';
  const look = () => {
    const play = document.querySelector('dfs-lab')?.shadowRoot?.querySelector('.primary');
    const hasControls = play && document.querySelector('header nav');
    if (isDrawn && hasControls && !dot.isConnected) document.documentElement.append(dot);
  };
  const { prototype } = CanvasRenderingContext2D;
  const { fillRect } = prototype;
  prototype.fillRect = function (...rectangle) {
    if (this.canvas.matches('.stage')) {
      prototype.fillRect = fillRect;
      isDrawn = true;
      queueMicrotask(look);
    }
    fillRect.apply(this, rectangle);
  };
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((list) => {
    Object.assign(window, { paintedAt: list.getEntries()[0].startTime });
  }).observe({ type: 'element' });
}

/**
 * @param {import('../page.mjs').Tab} tab
 * @param {string} address
 * @returns {Promise<number>}
 */
async function timeOpening({ page, goTo }, address) {
  await page.addInitScript(notePainting);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await goTo(address);
  for (let asked = 0; asked < 120; asked++) {
    // The driver's own scripts would compete with the page's, so it asks as little as it can.
    await sleep(500);
    const { result } = await devtools.send('Runtime.evaluate', { expression: 'window.paintedAt' });
    if (result.value) return result.value;
  }
  throw new Error(`${address} was never painted.`);
}

export default function openingRows() {
  const pages = {
    '/release.html': readFileSync(join(buildRelease(), 'index.html'), 'utf8'),
    '/now.html': read('dist/index.html'),
  };
  return inChromium(async (newTab) => {
    const addresses = ['release.html', ...Object.values(LESSONS).map((it) => `now.html${it}`)];
    const times = addresses.map(() => /** @type {number[]} */ ([]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, address] of addresses.entries()) {
        times[index].push(await timeOpening(await newTab(), address));
      }
    }
    const [release, ...ours] = times.map((it) => percentile(it, 0.5));
    return [
      within('Navigation to the first painted frame, CPU slowed 4×', ours[0], 500),
      ...Object.keys(LESSONS).map((name, index) => ({
        work: `The same for the ${name} lesson, against the release's maze`,
        measured: `${ms(ours[index])} against ${ms(release)}: ${(ours[index] / release).toFixed(2)}×`,
        target: `at most ${MOST_TIMES_THE_RELEASE}×`,
        met: ours[index] <= MOST_TIMES_THE_RELEASE * release,
      })),
    ];
  }, pages);
}
