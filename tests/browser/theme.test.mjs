// `theme="auto"` follows the page around the element. tests/hosts tries real sites.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { becomes, change, SCRIPT, startHarness, tag, themeOf } from './harness/index.mjs';

const { open, show } = await startHarness();
const styled = (css) => `<style>${css}</style>${SCRIPT}<main>${tag({ rows: 2, cols: 2 })}</main>`;

test('the nearest solid background decides, else the text, whatever the system is', async (t) => {
  const { page, lab } = await show(t, styled(''), { colorScheme: 'dark' });
  for (const [css, theme] of [
    ['', 'light'],
    [':root { color-scheme: light dark }', 'dark'],
    ['body { background: #111 } main { background: ivory }', 'light'],
    ['body { background: #111 } main { background: #fff1 }', 'dark'],
    ['body { background: oklch(0.95 0.02 250); color: #eee }', 'light'],
    ['body { background: oklch(0.2 0.02 250) }', 'dark'],
    ['body { background: #000 } main { background: linear-gradient(#fff, #eee) }', 'light'],
    ['main { background: linear-gradient(#000, #123); color: #eee }', 'dark'],
  ]) {
    await page.evaluate((textContent) => {
      const style = Object.assign(document.createElement('style'), { textContent });
      document.querySelector('style').replaceWith(style);
    }, css);
    await becomes(async () => [css, await themeOf(lab)], [css, theme]);
  }
});

test("it follows a site's switch, also one that fades, unless a theme is given", async (t) => {
  const css =
    'body { background: #fff; transition: background 0.2s } .night body { background: #123 }';
  const { page, lab } = await show(t, styled(css));
  await becomes(() => themeOf(lab), 'light');
  await page.evaluate(() => document.documentElement.classList.add('night'));
  await becomes(() => themeOf(lab), 'dark');
  await change(lab, { theme: 'light' });
  assert.equal(await themeOf(lab), 'light');
});

test('moved to a dark part of the page, it turns dark', async (t) => {
  const { page, lab } = await show(t, `${styled('aside { background: #000 }')}<aside></aside>`);
  await becomes(() => themeOf(lab), 'light');
  await lab.evaluate((it) => document.querySelector('aside').append(it));
  await becomes(() => themeOf(lab), 'dark');
  await page.evaluate(() =>
    Object.assign(document.querySelector('aside').style, { background: '#fff' }),
  );
  await becomes(() => themeOf(lab), 'light');
});

for (const file of ['index.html', 'embed.html', 'course.html']) {
  test(`${file} follows the system`, async (t) => {
    const { page, lab } = await open(t, file, { colorScheme: 'dark' });
    await becomes(() => themeOf(lab), 'dark');
    await page.emulateMedia({ colorScheme: 'light' });
    await becomes(() => themeOf(lab), 'light');
  });
}
