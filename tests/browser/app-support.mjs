import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after, before } from 'node:test';
import { collectErrors, launch, serve } from './support.mjs';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Starts a browser and a server for a test file. A page fails its test if it logs an error. */
export function useApp() {
  const app = {
    async open(t, path, options = {}) {
      const viewport = { width: 1366, height: 768 };
      const context = await app.browser.newContext({ viewport, locale: 'en-GB', ...options });
      context.setDefaultTimeout(20_000);
      const page = await context.newPage();
      const errors = collectErrors(page);
      t.after(async () => {
        await context.close();
        assert.deepEqual(errors, []);
      });
      await page.goto(new URL(path, app.site.url).href);
      return page;
    },
  };
  before(async () => {
    [app.browser, app.site] = await Promise.all([launch(), serve()]);
  });
  after(async () => {
    await app.browser.close();
    app.site.close();
  });
  return app;
}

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
