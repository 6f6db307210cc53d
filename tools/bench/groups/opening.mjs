// From navigation to the first frame on screen with the picture and its controls, on a slow network
// and a slow CPU. The release takes its turn in every round, so both meet the same machine.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { buildRelease } from '../../lib/release.mjs';
import { root } from '../../lib/shell.mjs';
import { ms, percentile } from '../measure.mjs';
import { inChromium } from '../page.mjs';

const ROUNDS = 5;
const BYTES_A_SECOND = 4_000_000 / 8;
const NETWORK = {
  offline: false,
  latency: 40,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

/** @type {[name: string, fragment: string, mostTimesTheRelease: number][]} */
const LESSONS = [
  ['a maze', '', 0.5],
  ['a maze in Chinese', '#lang=zh', 0.5],
  ['a maze from text', '#source=S.%23%0A..G', 1.2],
  ['a graph task', '#lesson=graph&task=forest', 1.2],
  ['backtracking', '#lesson=backtrack', 1.2],
  ['Amazing Brick', '#lesson=brick', 1.2],
  ['the Code lesson', '#lesson=code', 1.2],
  ['the course', '#lesson=course', 1.2],
];

/**
 * Once the stage is drawn, and the tabs and the buttons exist, this adds a dot to the same frame. The
 * browser then says when that dot was presented.
 */
function notePainting() {
  let isDrawn = false;
  const dot = document.createElement('div');
  dot.setAttribute('elementtiming', 'dot');
  dot.style.cssText = 'position: fixed; top: 0; left: 0';
  dot.textContent = '.';
  const look = () => {
    const button = document.querySelector('dfs-lab')?.shadowRoot?.querySelector('button');
    const hasControls = button && document.querySelector('header nav');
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
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await goTo(address);
  for (let asked = 0; asked < 120; asked++) {
    // The driver's own scripts would compete with the page's, so it asks as little as it can.
    await sleep(500);
    const { result } = await devtools.send('Runtime.evaluate', { expression: 'window.paintedAt' });
    if (result.value) return result.value;
  }
  throw new Error(`${address} was never painted.`);
}

/**
 * Serves each folder under its name, gzipped as a static host would.
 * @param {Record<string, string>} folders
 * @returns {import('node:http').RequestListener}
 */
function gzippedSite(folders) {
  const files = new Map(
    Object.entries(folders).flatMap(([name, folder]) =>
      readdirSync(folder).map((file) => [
        `/${name}/${file}`,
        gzipSync(readFileSync(join(folder, file))),
      ]),
    ),
  );
  return ({ url = '' }, response) => {
    if (!files.has(url)) return response.writeHead(404).end();
    const type = url.endsWith('.html') ? 'text/html' : 'text/javascript';
    response
      .writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' })
      .end(files.get(url));
  };
}

export default function openingRows() {
  const site = gzippedSite({ release: buildRelease(), now: join(root, 'dist') });
  return inChromium(async (newTab) => {
    const rows = [];
    for (const [name, fragment, most] of LESSONS) {
      /** @type {Record<string, number[]>} */
      const times = { now: [], release: [] };
      for (let round = 0; round < ROUNDS; round++) {
        for (const [build, taken] of Object.entries(times)) {
          taken.push(await timeOpening(await newTab(), `${build}/index.html${fragment}`));
        }
      }
      const [now, release] = Object.values(times).map((taken) => percentile(taken, 0.5));
      rows.push({
        work: `Opening ${name} at 4 Mbit/s, CPU slowed 4×, against the release`,
        measured: `${ms(now)} against ${ms(release)}: ${(now / release).toFixed(2)}×`,
        target: `at most ${most}×`,
        met: now <= most * release,
      });
    }
    return rows;
  }, site);
}
