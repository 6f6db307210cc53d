// A course page around <dfs-lab>, and ways to read the element as a user sees it.

import assert from 'node:assert/strict';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { collectErrors, launch, serve } from './support.mjs';

export const SCRIPT = '<script src="dfs-lab.js"></script>';
const VIEWPORT = { width: 900, height: 800 };
const PATIENCE_MILLISECONDS = 15_000;

const quoted = (value) => String(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
export const tag = (attributes = {}) =>
  `<dfs-lab ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${quoted(value)}"`)
    .join(' ')}></dfs-lab>`;

/** Runs in the page before its own scripts. */
function addProbes() {
  const request = requestAnimationFrame;
  window.framesAsked = 0;
  window.requestAnimationFrame = (callback) => {
    window.framesAsked++;
    return request(callback);
  };
  window.afterFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise((done) => request(done));
  };
  window.heard = [];
  for (const type of ['dfs-step', 'dfs-end', 'dfs-error', 'dfs-score']) {
    addEventListener(type, ({ detail }) =>
      heard.push({ type, frame: document.timeline.currentTime, ...detail }),
    );
  }
}

/** Starts a browser and a site for one test file. `show` loads a page that lasts for one test. */
export async function startHost(routes) {
  // Without a graphics card, imitating one is far slower than doing without.
  const browser = await launch({ args: ['--disable-gpu'] });
  const site = await serve(routes);
  after(async () => {
    await browser.close();
    site.close();
  });
  async function newTab(options, before) {
    const page = await browser.newPage({ viewport: VIEWPORT, ...options });
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    await page.addInitScript(addProbes);
    if (before) await page.addInitScript(before);
    return page;
  }
  // A new tab costs more than most tests, so those that need nothing special share one.
  let sharedTab;
  let pagesShown = 0;
  async function show(t, body, { url, headers, before, allowsErrors, ...options } = {}) {
    const isSpecial = before || Object.keys(options).length;
    if (!isSpecial) sharedTab ??= await newTab();
    const page = isSpecial ? await newTab(options, before) : sharedTab;
    const errors = collectErrors(page);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    t.after(async () => {
      await (isSpecial ? page.close() : page.mouse.move(0, 0));
      if (!allowsErrors) assert.deepEqual(errors, []);
    });
    // The element keeps a user's edits by path.
    const path = `/page-${pagesShown++}.html`;
    site.routes[path] = { body: `<!doctype html>${body}`, headers };
    await page.goto(url ?? site.url + path);
    return { page, requests, errors, lab: page.locator('dfs-lab').first() };
  }
  async function showLab(t, attributes, options) {
    const shown = await show(t, SCRIPT + tag(attributes), options);
    await ready(shown.lab);
    return shown;
  }
  return { site, show, showLab };
}

/** Repeats a check until it passes. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const becomes = (read, expected) =>
  eventually(async () => assert.deepEqual(await read(), expected));
export const says = (locator, pattern) =>
  eventually(async () => assert.match(await locator.innerText(), pattern));

export const ready = (lab) => lab.evaluate((it) => it.ready);
export const get = (lab, name) => lab.evaluate((it, name) => it[name], name);
export const button = (lab, name) => lab.getByRole('button', { name, exact: true });
export const heard = (page, type) =>
  page.evaluate((type) => heard.filter((event) => event.type === type), type);

/** Sets attributes, removing those that are null, and waits for the lesson. */
export const change = (lab, attributes) =>
  lab.evaluate((it, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) it.removeAttribute(name);
      else it.setAttribute(name, value);
    }
    return it.ready;
  }, attributes);

/** Like `change`, with every other attribute removed. */
export async function replace(lab, attributes) {
  const names = await lab.evaluate((it) => it.getAttributeNames());
  await change(lab, { ...Object.fromEntries(names.map((name) => [name, null])), ...attributes });
}

export const stateAt = (lab, step) =>
  lab.evaluate((it, step) => {
    it.pause();
    it.seek(step === 'end' ? it.steps : step);
    return it.state;
  }, step);

export async function type(lab, field, text) {
  await lab.locator(`input[name=${field}]`).fill(text);
  await lab.locator(`input[name=${field}]`).press('Enter');
}

export async function fromMore(lab, name) {
  await button(lab, 'More').click();
  await button(lab.locator('.popover'), name).click();
}

export const counters = (lab) =>
  lab
    .locator('.tally dl > div')
    .evaluateAll((all) =>
      Object.fromEntries(all.map((it) => [...it.children].map((part) => part.textContent))),
    );

/**
 * The stage's pixels: a hash, and the box on the page of all that is not black. It reads a copy,
 * because reading a canvas can change how the browser draws on it.
 */
export const picture = (lab) =>
  eventually(async () => {
    const seen = await lab.locator('canvas.stage').evaluate(async (canvas) => {
      await afterFrames(2);
      const { width, height } = canvas;
      const copy = new OffscreenCanvas(width, height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
      let [hash, left, top, right, bottom] = [0, width, height, 0, 0];
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const colour = pixels[y * width + x] & 0xffffff;
          hash = (Math.imul(hash, 31) + colour + (hash >>> 15)) | 0;
          if (!colour) continue;
          left = Math.min(left, x);
          top = Math.min(top, y);
          right = Math.max(right, x + 1);
          bottom = y + 1;
        }
      }
      const box = canvas.getBoundingClientRect();
      const scale = box.width / width;
      return {
        ...{ hash, backing: [width, height] },
        onScreen: [box.width * devicePixelRatio, box.height * devicePixelRatio],
        ...{ x: box.left + left * scale, y: box.top + top * scale },
        ...{ width: (right - left) * scale, height: (bottom - top) * scale },
      };
    });
    assert(seen.width > 0, 'The stage is blank.');
    return seen;
  });

/** One canvas pixel for each pixel of the screen. */
export const isSharp = (lab) =>
  eventually(async () => {
    const { backing, onScreen } = await picture(lab);
    assert(
      backing.every((length, axis) => Math.abs(length - onScreen[axis]) <= 1),
      `A canvas of ${backing} fills ${onScreen}.`,
    );
  });

/** Finds cells by the picture of a fully carved maze. A half, as in (0, 0.5), is a wall. */
export async function cellFinder(lab, rows, cols) {
  const { x, y, width, height } = await picture(lab);
  return (row, col) => [x + ((col + 0.5) * width) / cols, y + ((row + 0.5) * height) / rows];
}
