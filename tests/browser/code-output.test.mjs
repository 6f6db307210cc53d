// Programs print what this machine's CPython prints, in both browsers, served and from disk.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { startChromium, startFirefox } from './harness/engines.mjs';
import { eventually, serve } from './harness/index.mjs';

const STDIN = '3 4\nfive\n6\n';

function inCPython(code) {
  const run = spawnSync('python3', ['-X', 'utf8', '-c', code], { input: STDIN, encoding: 'utf8' });
  const error = run.status && {
    name: run.stderr.match(/^\w+Error/gm).at(-1),
    line: Number(run.stderr.match(/(?<="<string>", line )\d+/g).at(-1)),
  };
  return { output: run.stdout, error: error || null };
}

const PROGRAMS = readFileSync(new URL('../python/programs/prints.txt', import.meta.url), 'utf8')
  .split('#### ')
  .slice(1)
  .map((part) => part.split(/\n(.*)/s))
  .map(([name, code]) => ({ name, code, expected: inCPython(code) }));

/** Runs in the page. */
async function resultOf([code, stdin]) {
  const lab = Object.assign(document.querySelector('dfs-lab'), { code, stdin });
  await lab.ready;
  return JSON.stringify(lab.result);
}

for (const [engine, start] of Object.entries({ Chromium: startChromium, Firefox: startFirefox })) {
  test(`programs print what CPython prints, in ${engine}`, async (t) => {
    const [browser, site] = [await start(), await serve()];
    t.after(() => browser.close().finally(site.close));
    const places = { served: `${site.url}/`, 'from disk': new URL('../../dist/', import.meta.url) };
    for (const [place, folder] of Object.entries(places)) {
      await t.test(place, async () => {
        await browser.goto(`${folder}embed.html#lesson=code&code=pass`);
        const isUp = () => !!document.querySelector('dfs-lab').result;
        await eventually(async () => assert.ok(await browser.evaluate(isUp)));
        for (const { name, code, expected } of PROGRAMS) {
          const result = JSON.parse(await browser.evaluate(resultOf, [code, STDIN]));
          assert.deepEqual({ name, ...result }, { name, ...expected });
        }
      });
    }
  });
}
