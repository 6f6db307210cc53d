// The package and the crate, used from outside the checkout as a stranger would use them.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { build } from 'vite';
import { launch } from '../../tools/lib/browsers.mjs';
import { listen } from '../../tools/lib/server.mjs';
import { read, root } from '../../tools/lib/shell.mjs';
import { reference } from '../node/support.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'dfs-lab-'));
const repository = join(scratch, 'repository');
const { rows, cols, seed, bfs } = reference('maze').cases.find((it) => it.seed === 42);

// With the checkout's target directory, only this project is compiled again, not its dependencies.
const env = {
  ...process.env,
  CARGO_TARGET_DIR: resolve(root, process.env.CARGO_TARGET_DIR ?? 'target'),
};
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

function project(name, files) {
  const folder = join(scratch, name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

before(() => {
  // A commit of the working tree, so that changes not yet committed are tested too.
  const listed = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of listed.split('\0')) {
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(repository, path));
  }
  const git = (...args) => run(repository, 'git', ...args);
  git('init');
  git('add', '.');
  git(
    '-c',
    'user.name=test',
    '-c',
    'user.email=',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Test',
  );
});

after(() => rmSync(scratch, { recursive: true, force: true }));

const APP = {
  'package.json': '{ "type": "module", "private": true }',
  'index.html':
    '<dfs-lab rows="3" cols="3"></dfs-lab><script type="module" src="main.js"></script>',
  'main.js': `
    import { generate, init, solve } from 'dfs-lab';
    import 'dfs-lab/element';
    await init();
    const maze = generate(${JSON.stringify({ rows, cols, seed })});
    console.log(solve(maze, { algorithm: 'bfs' }).path.join());`,
  'types.ts': `
    import { generate, solve } from 'dfs-lab';
    import 'dfs-lab/element';
    export const path: Uint32Array = solve(generate(), { goal: [1, 2] }).path;
    export const steps: number = document.createElement('dfs-lab').steps;
    // @ts-expect-error
    solve(generate(), { algorithm: 'a*' });`,
};

async function checkInBrowser(folder) {
  const { server, url } = await listen(sirv(folder), 0);
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      window.instances = 0;
      WebAssembly.instantiate = (...args) => ++window.instances && instantiate(...args);
    });
    const logged = page.waitForEvent('console', (message) => message.type() === 'log');
    await page.goto(url);
    assert.equal((await logged).text(), bfs.path.join());
    await page.evaluate(() => document.querySelector('dfs-lab').ready);
    assert.equal(await page.evaluate(() => window.instances), 1);
  } finally {
    await browser.close();
    server.close();
  }
}

async function checkInstall(name, address) {
  const app = project(name, APP);
  run(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', address);
  assert.equal(run(app, process.execPath, 'main.js'), bfs.path.join());
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  run(app, process.execPath, tsc, '--strict', '--noEmit', '--module', 'nodenext', 'types.ts');
  await build({ root: app, logLevel: 'error' });
  await checkInBrowser(join(app, 'dist'));
}

test('the tarball runs in Node and in a Vite build, with types', async () => {
  // Packing a copy leaves dist alone while other tests read it.
  const copy = project('copy', {
    'package.json': JSON.stringify({ ...JSON.parse(read('package.json')), scripts: {} }),
  });
  cpSync(join(root, 'dist'), join(copy, 'dist'), { recursive: true });
  await checkInstall('from-tarball', join(copy, run(copy, 'npm', 'pack', '--silent')));
});

test('a git URL builds itself, and runs in the same ways', () =>
  checkInstall('from-git', `git+${pathToFileURL(repository)}`));

test("the crate is a git dependency, and runs the manual's example", () => {
  const crate = project('crate', {
    'Cargo.toml': `
      [package]
      name = "outside"
      edition = "2024"
      [dependencies]
      dfs-lab = { git = "${pathToFileURL(repository)}" }
      ${read('Cargo.toml').match(/\[profile\.dev\][^[]*/)[0]}`,
    'Cargo.lock': read('Cargo.lock'),
    'src/main.rs': read('docs/api.md').match(/```rust\n(.*?)```/s)[1],
  });
  assert.equal(run(crate, 'cargo', 'run', '--quiet'), '[0, 1, 2, 5]');
});
