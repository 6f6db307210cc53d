// From www to dist. Every script is ASCII, and safe to put inside a <script> element.

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, transform } from 'esbuild';
import { read, root } from './shell.mjs';

/** @typedef {import('esbuild').Plugin} Plugin */

/** @param {string} path */
async function bundleStyles(path) {
  const options = { entryPoints: [path], absWorkingDir: root, bundle: true, minify: true };
  return (await build({ ...options, write: false })).outputFiles[0].text.trim();
}

/** @type {Plugin} */
const stylesAsText = {
  name: 'styles-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundleStyles(path),
      loader: 'text',
    }));
  },
};

/**
 * Replaces www/core with a module that reaches a copy already loaded, and so its wasm instance.
 * @param {string} contents
 * @returns {Plugin}
 */
const sharedCore = (contents) => ({
  name: 'shared-core',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir, namespace }) => {
      if (namespace === 'shared') return { path, external: true };
      const isCore = dirname(resolve(resolveDir, path)) === join(root, 'www', 'core');
      return isCore ? { path: 'core', namespace: 'shared' } : undefined;
    });
    bundler.onLoad({ filter: /^/, namespace: 'shared' }, () => ({ contents }));
  },
});

/**
 * esbuild leaves tagged templates and regular expressions as they are. An escape means the same
 * in both, so these are replaced afterwards.
 * @param {string} code
 */
const escapeForHtml = (code) =>
  code.replace(
    /[^\n\t -~]|<(?=!--|\/script)/gi,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/**
 * @param {string} path
 * @param {'iife' | 'esm'} format
 * @param {Plugin[]} [plugins]
 */
async function bundleScript(path, format, plugins = []) {
  const { outputFiles } = await build({
    entryPoints: [path],
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format,
    target: 'es2022',
    write: false,
    plugins: [stylesAsText, ...plugins],
  });
  const code = escapeForHtml(outputFiles[0].text);
  // Throws if an escape landed where it cannot stand.
  await transform(code);
  return code;
}

/**
 * A page with its scripts and styles inside it.
 * @param {string} page
 * @param {string} library the text of dfs-lab.js
 */
async function inline(page, library) {
  const tags =
    /<script src="([\w-]+\.js)"><\/script>|<link rel="stylesheet" href="([\w-]+\.css)" ?\/?>/g;
  const plugins = [sharedCore('module.exports = globalThis.DfsLab;')];
  const html = read(`www/app/${page}`);
  const inlined = new Map();
  for (const [tag, script, styles] of html.matchAll(tags)) {
    const path = `www/app/${script ?? styles}`;
    if (styles) inlined.set(tag, `<style>${await bundleStyles(path)}</style>`);
    else if (script === 'dfs-lab.js')
      inlined.set(tag, `<script id="dfs-lab-js">${library}</script>`);
    else inlined.set(tag, `<script>${await bundleScript(path, 'iife', plugins)}</script>`);
  }
  return html.replace(tags, (tag) => inlined.get(tag));
}

export async function bundle() {
  const dist = join(root, 'dist');
  mkdirSync(dist, { recursive: true });
  const library = await bundleScript('www/entries/classic.js', 'iife');
  const fromIndex = sharedCore("export * from './index.mjs';");
  /** @type {Record<string, string>} */
  const files = {
    'dfs-lab.js': library,
    'index.mjs': await bundleScript('www/entries/index.js', 'esm'),
    'index.d.ts': read('www/core/api.d.ts'),
    'element.mjs': await bundleScript('www/entries/element.js', 'esm', [fromIndex]),
    'element.d.ts': read('www/entries/element-api.d.ts'),
  };
  for (const page of ['index.html', 'embed.html']) {
    files[page] = await inline(page, library);
  }
  copyFileSync(join(root, 'www/app/course.html'), join(dist, 'course.html'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dist, name), text);
}
