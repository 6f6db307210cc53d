import { useSite } from './support.mjs';

/** Gives a test file `open(settings)`, for the element alone, and fails a test whose page threw. */
export function lessonPages() {
  const site = useSite({ args: ['--disable-gpu'], viewport: { width: 1280, height: 760 } });
  return async function open(t, settings, options = {}, file = 'embed.html') {
    const page = await site.open(t, `${file}#${new URLSearchParams(settings)}`, options);
    await settled(page);
    return page;
  };
}

/** Waits until the element shows its settings, or their error. */
export async function settled(page) {
  await page.waitForFunction(() => document.querySelector('dfs-lab')?.settings?.lang);
  await page.evaluate(async () => {
    await DfsLab.init();
    await document.querySelector('dfs-lab').ready.catch(() => {});
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  });
}

export const stateOf = (page) => page.evaluate(() => document.querySelector('dfs-lab').state);
export const sentenceOf = (page) => page.locator('.sentence').innerText();
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
