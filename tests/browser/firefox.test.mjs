// A smoke test in Firefox, from disk and from a server.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { generate, init, solve } from '../../dist/index.mjs';
import { findOnPath } from '../../tools/lib/programs.mjs';
import { becomes, collectErrors, eventually, SCRIPT, serve, tag } from './harness/index.mjs';

const MAZE = { rows: 6, cols: 9, seed: 42 };
const LAB = tag({ ...MAZE, speed: 'max', lang: 'en', panels: 'settings code stack tree route' });
const POLICY = "default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const executablePath = findOnPath(['firefox-esr', 'firefox']);
const skip = !executablePath && 'SKIPPED Firefox: neither firefox-esr nor firefox is on PATH';

function colourCount(lab) {
  const canvas = lab.shadowRoot.querySelector('canvas.stage');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

async function playThrough(browser, url) {
  const page = await browser.newPage();
  const errors = collectErrors(page);
  await page.setViewport({ width: 1000, height: 800 });
  await page.goto(url);
  const lab = await page.$('dfs-lab');
  await lab.evaluate((it) => it.ready);
  await (await page.$('dfs-lab >>> [aria-label=Play]')).click();
  const path = [...solve(generate(MAZE)).path];
  await becomes(() => lab.evaluate((it) => [it.playing, it.state.path]), [false, path]);
  await page.keyboard.press('ArrowLeft');
  assert.equal(await lab.evaluate((it) => it.steps - it.step), 1);
  for (const lesson of ['maze', 'graph', 'brick']) {
    await lab.evaluate((it, lesson) => {
      it.setAttribute('lesson', lesson);
      it.seek(9);
      const canvas = it.shadowRoot.querySelector('canvas.stage');
      canvas.getContext('2d').reset();
    }, lesson);
    await eventually(async () => assert((await lab.evaluate(colourCount)) > 10));
  }
  assert.deepEqual(errors, []);
  await page.close();
}

test('Firefox', { skip }, async (t) => {
  await init();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    timeout: 90_000,
    extraPrefsFirefox: {
      // Puppeteer's own value lets a file read its neighbours, which no user's Firefox does.
      'security.fileuri.strict_origin_policy': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.dns.disabled': true,
    },
  });
  t.after(() => browser.close());

  await t.test('plays from disk', async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'dfs-lab-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const script = new URL('../../dist/dfs-lab.js', import.meta.url);
    const file = join(folder, 'page.html');
    writeFileSync(file, `<!doctype html><script src="${script}"></script>${LAB}`);
    await playThrough(browser, pathToFileURL(file).href);
  });

  await t.test('plays from a server with a strict policy', async (t) => {
    const headers = { 'content-security-policy': POLICY };
    const site = await serve({ '/page.html': { body: `<!doctype html>${SCRIPT}${LAB}`, headers } });
    t.after(site.close);
    await playThrough(browser, `${site.url}/page.html`);
  });
});
