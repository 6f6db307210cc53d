import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { useSite } from './support.mjs';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const useApp = () =>
  useSite({ viewport: { width: 1366, height: 768 }, locale: 'en-GB', timeout: 20_000 });

export const labOf = (page) => page.locator('main dfs-lab').first();

export const settingsOf = (page) =>
  labOf(page).evaluate(async (lab) => {
    await lab.ready;
    return lab.settings;
  });

export const setAttribute = (page, name, value) =>
  labOf(page).evaluate((lab, [name, value]) => lab.setAttribute(name, value), [name, value]);

export const addressHas = (page, pattern) =>
  page.waitForFunction((source) => new RegExp(source).test(location.hash), pattern.source);

export const press = (scope, name) => scope.getByRole('button', { name }).first().click();

/** Chooses from one of the header's menus. */
export async function choose(page, menu, item) {
  await press(page.locator('body > header'), menu);
  await press(page.locator('.choices:visible'), item);
}

export async function assertAccessible(page, where) {
  await page.evaluate(`window.axe || (() => { ${AXE} })(); 0`);
  const { violations } = await page.evaluate(() => axe.run());
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((it) => it.target).join()}`);
  assert.deepEqual(found, [], where);
  const overflows = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog, .choices')].some(
      (it) => it.scrollWidth > it.clientWidth,
    ),
  );
  assert.equal(overflows, false, `${where} scrolls sideways`);
}
