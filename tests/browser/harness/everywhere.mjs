// What must work in every browser that we support, through a driver of engines.mjs.

import assert from 'node:assert/strict';
import { generate, init, parseGraph, solve, traverse } from '../../../dist/index.mjs';
import { SCRIPT, tag } from './lab.mjs';
import { serve } from './pages.mjs';
import { becomes, eventually } from './waiting.mjs';

await init();

const PAGE = new URL('../../../dist/index.html', import.meta.url);
const POLICY = "default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const COMMON = { speed: 'max', lang: 'en', panels: 'settings code stack tree route' };
const MAZE = { rows: 6, cols: 9, seed: 42 };
const GRAPH = 'A B\nA C\nB D\nC E';

/** Each lesson's settings, and part of its `state` once it has played to the end. */
const LESSONS = {
  maze: [MAZE, { path: [...solve(generate(MAZE)).path] }],
  graph: [
    { lesson: 'graph', source: GRAPH, start: 'A', goal: 'E' },
    { path: [...traverse(parseGraph(GRAPH), { start: 'A', goal: 'E' }).path] },
  ],
  'a graph task': [{ lesson: 'graph', task: 'forest', source: GRAPH }, { visitedCount: 5 }],
  backtracking: [{ lesson: 'backtrack', puzzle: 'queens', size: 6 }, { solutions: 4 }],
};

/** Runs in the page. Later calls have `lab`, `find` and `faults`. */
function settleIn() {
  window.lab = document.querySelector('dfs-lab');
  window.find = (selector) =>
    lab.shadowRoot.querySelector(selector) ?? document.querySelector(selector);
  window.faults ??= [];
  window.onerror = (message) => void faults.push(message);
  window.onunhandledrejection = ({ reason }) => faults.push(String(reason));
  return lab.ready.then(
    () => 'ready',
    (error) => error.code,
  );
}

/** Runs in the page. The middle of what has this label, or begins with this text. */
function placeOf(name) {
  const buttons = [lab.shadowRoot, document].flatMap((it) => [...it.querySelectorAll('button')]);
  const button = buttons.find(
    (it) =>
      it.offsetWidth && (it.getAttribute('aria-label') ?? it.textContent).trim().startsWith(name),
  );
  button.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function coloursOnStage() {
  const canvas = find('canvas.stage');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** Adds the checks to `t` as subtests. An old browser may refuse Python, if it says so. */
export async function checkEverywhere(t, browser, { isOld = false } = {}) {
  const site = await serve();
  t.after(site.close);
  const read = browser.evaluate;
  const press = async (name) => browser.click(...(await eventually(() => read(placeOf, name))));
  const isDrawn = () => eventually(async () => assert((await read(coloursOnStage)) > 10));
  const check = (name, url, run) =>
    t.test(name, async (t) => {
      await browser.goto('about:blank');
      await browser.goto(url);
      await run(await eventually(() => read(settleIn)), t);
      assert.deepEqual(await read(() => faults), []);
    });
  const fromDisk = (settings) => `${PAGE}#${new URLSearchParams({ ...COMMON, ...settings })}`;

  async function playToEnd(expected) {
    await press('Play');
    await becomes(() => read(() => [lab.playing, lab.steps - lab.step]), [false, 0]);
    const state = await read(() => lab.state);
    assert.deepEqual(state, { ...state, ...expected });
    await isDrawn();
    await browser.press('ArrowLeft');
    await becomes(() => read(() => lab.steps - lab.step), 1);
  }

  for (const [name, [settings, expected]] of Object.entries(LESSONS)) {
    await check(`${name} plays from disk`, fromDisk(settings), () => playToEnd(expected));
  }

  await check('brick climbs', fromDisk({ lesson: 'brick', seed: 1, speed: 16 }), async () => {
    await press('Play');
    await eventually(async () => assert((await read(() => lab.state.score)) >= 2));
    await isDrawn();
  });

  const course = JSON.stringify({
    v: 2,
    stops: [{ lesson: { rows: '2', cols: '2' } }, { ask: ['calls'] }],
  });
  await check(
    'a course goes on to its next stop',
    fromDisk({ lesson: 'course', course }),
    async () => {
      await press('Next');
      await becomes(() => read(() => lab.state), { done: 1, tasks: 2 });
    },
  );

  const program = fromDisk({ lesson: 'code', code: 'print(sum(range(10)))', panels: 'stack' });
  await check(
    'Python runs from disk, or is said to need a newer browser',
    program,
    async (outcome, t) => {
      t.diagnostic(`Python: ${outcome}`);
      if (isOld && outcome === 'python-old-browser') {
        assert.match(await read(() => find('.frame').textContent), /too old to run Python/);
      } else {
        assert.equal(outcome, 'ready');
        assert.deepEqual(await read(() => lab.result), { output: '45\n', error: null });
      }
    },
  );

  site.routes['/strict.html'] = {
    body: `<!doctype html>${SCRIPT}${tag({ ...COMMON, ...MAZE })}`,
    headers: { 'content-security-policy': POLICY },
  };
  await check('a maze plays under a strict policy', `${site.url}/strict.html`, () =>
    playToEnd(LESSONS.maze[1]),
  );

  for (const theme of ['light', 'dark']) {
    const url = fromDisk({ ...MAZE, theme, step: 40 });
    await check(`the timeline and the menus are solid in the ${theme} theme`, url, async () => {
      const isSolid = (selector) =>
        eventually(async () => {
          const colour = await read((it) => getComputedStyle(find(it)).backgroundColor, selector);
          assert.notEqual(colour, 'rgba(0, 0, 0, 0)', selector);
        });
      await isSolid('.track > *');
      await press('More');
      await isSolid('.popover');
      await press('Examples');
      await isSolid('.choices');
    });
  }

  await check('Share opens with a link', `${site.url}/index.html#seed=7&lang=en`, async () => {
    await press('Share');
    const texts = () =>
      [...document.querySelectorAll('dialog[open] :is(input, textarea)')].map((it) => it.value);
    await eventually(async () => assert.match(String(await read(texts)), /#v=1&.*seed=7/));
  });

  await check('a dialog is as tall as what it holds', fromDisk(MAZE), async () => {
    await press('Practise');
    await press('Check my program');
    const spare = () => {
      const dialog = find('dialog[open]');
      const height = dialog.offsetHeight;
      dialog.style.cssText = 'display: flex; flex-direction: column; inset: 0 auto auto';
      return height - dialog.offsetHeight;
    };
    const pixels = await eventually(() => read(spare));
    assert(pixels < 10, `${pixels} px too tall`);
  });
}
