// What the groups that measure the built page share. Times come from Chromium's trace of the
// page's main thread, so they hold style, layout and painting as well as script.

import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../lib/browsers.mjs';
import { fromDist, listen } from '../lib/server.mjs';
import { countsCpu } from './measure.mjs';

/** @import { Browser, Page } from 'playwright-core' */
/** @typedef {{ start: number, end: number, work: number, isFrame: boolean, isMarked: boolean }} Task */
/** @typedef {(address: string) => Promise<unknown>} Visit */
/** @typedef {{ browser: Browser, page: Page, goTo: Visit, open: Visit }} Tab `open` waits for the lesson */

/** A new window keeps the browser's own processes busy for a moment. */
const SETTLING_MILLISECONDS = 1000;

export const ALL_PANELS = 'panels=settings+code+stack+tree+route';

/**
 * Runs `use` with a way to get tabs, each with an empty cache.
 * @template T
 * @param {(newTab: () => Promise<Tab>) => Promise<T>} use
 * @param {import('node:http').RequestListener} [serve]
 */
export async function inChromium(use, serve = fromDist) {
  const { server, url } = await listen(serve, 0);
  const browser = await launch();
  const newTab = async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await sleep(SETTLING_MILLISECONDS);
    /** @type {Visit} */
    const goTo = (address) => page.goto(`${url}/${address}`);
    /** @type {Visit} */
    const open = (address) => goTo(address).then(() => inLab(page, (lab) => lab.ready));
    return { browser, page, goTo, open };
  };
  try {
    return await use(newTab);
  } finally {
    await browser.close();
    server.close();
  }
}

/**
 * @template T
 * @param {Page} page
 * @param {(lab: any) => T} run is run in the page, on its element
 */
export const inLab = (page, run) => page.locator('dfs-lab').evaluate(run, null, { timeout: 0 });

/**
 * The main thread's tasks during `act`, in milliseconds. The page marks
 * a task by calling `console.timeStamp()`, and must do so at least once.
 * @param {Tab} tab
 * @param {() => Promise<unknown>} act
 * @returns {Promise<Task[]>}
 */
export async function tasksDuring({ browser, page }, act) {
  const categories = ['disabled-by-default-devtools.timeline', 'devtools.timeline'];
  await browser.startTracing(page, { categories });
  await act();
  /** @type {{ name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const mark = events.find((event) => event.name === 'TimeStamp');
  const named = (/** @type {string} */ name) =>
    events.filter(
      (event) => event.name === name && event.pid === mark?.pid && event.tid === mark.tid,
    );
  const [frames, marks] = [named('FireAnimationFrame'), named('TimeStamp')];
  const tasks = named('RunTask').map(({ ts, dur = 0, tdur = 0 }) => {
    const isInside = (/** @type {{ ts: number }} */ event) =>
      event.ts >= ts && event.ts <= ts + dur;
    return {
      start: ts / 1000,
      end: (ts + dur) / 1000,
      work: (countsCpu ? tdur : dur) / 1000,
      isFrame: frames.some(isInside),
      isMarked: marks.some(isInside),
    };
  });
  return tasks.sort((a, b) => a.start - b.start);
}

/** @param {Task[]} tasks */
export const workOf = (tasks) => tasks.reduce((sum, task) => sum + task.work, 0);

/** @param {Task[]} tasks from a seek onwards */
export function untilPainted(tasks) {
  const frame = tasks.findIndex((task) => task.isFrame);
  return countsCpu ? workOf(tasks.slice(0, frame + 1)) : tasks[frame].end - tasks[0].start;
}

/**
 * Cuts `tasks` into runs, each beginning with one that `isFirst`.
 * @param {Task[]} tasks
 * @param {(task: Task) => boolean} isFirst
 */
export function runsOf(tasks, isFirst) {
  const firsts = tasks.flatMap((task, index) => (isFirst(task) ? [index] : []));
  return firsts.map((first, place) => tasks.slice(first, firsts[place + 1]));
}

/**
 * After a garbage collection: the wasm's memory, which never shrinks, and the heaps of script and
 * of the DOM.
 * @param {Page} page
 */
export async function megabytesOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const expression = 'WebAssembly.Memory.prototype';
  const prototypeObjectId = `${(await devtools.send('Runtime.evaluate', { expression })).result.objectId}`;
  const { objects } = await devtools.send('Runtime.queryObjects', { prototypeObjectId });
  const { result } = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration:
      'function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0); }',
  });
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  return (result.value + usedSize + embedderHeapUsedSize) / 1e6;
}
