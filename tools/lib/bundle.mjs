// From www to dist. Every script is ASCII, and safe to put inside a <script> element.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, transform } from 'esbuild';
import { minify } from 'terser';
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

/** @type {Plugin} The element's only strings of several lines are HTML, which ignores indents. */
const unindented = {
  name: 'unindented',
  setup(bundler) {
    bundler.onLoad({ filter: /www.element\b.*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/^ +/gm, ''),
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
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const isCore = dirname(resolve(resolveDir, path)) === join(root, 'www', 'core');
      return isCore ? { path: 'core', namespace: 'shared' } : undefined;
    });
    bundler.onLoad({ filter: /^/, namespace: 'shared' }, () => ({ contents }));
  },
});

const coreOfWindow = sharedCore('module.exports = globalThis.DfsLab;');

/**
 * An escape means the same in a string, a template and a regular expression.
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
    plugins: [stylesAsText, unindented, ...plugins],
  });
  // A second minifier saves another fortieth.
  const minified = await minify(outputFiles[0].text, { ecma: 2020, module: format === 'esm' });
  const code = escapeForHtml(minified.code ?? '');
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
  const html = read(`www/app/${page}`);
  const inlined = new Map();
  for (const [tag, script, styles] of html.matchAll(tags)) {
    const path = `www/app/${script ?? styles}`;
    if (styles) inlined.set(tag, `<style>${await bundleStyles(path)}</style>`);
    else if (script === 'dfs-lab.js')
      inlined.set(tag, `<script id="dfs-lab-js">${library}</script>`);
    else inlined.set(tag, `<script>${await bundleScript(path, 'iife', [coreOfWindow])}</script>`);
  }
  return html.replace(tags, (tag) => inlined.get(tag));
}

/**
 * @param {string} condition
 * @param {string} code a bundled module with no imports or exports
 */
const runIf = (condition, code) => `if(${condition})(()=>{"use strict";${code}})();\n`;

/**
 * Lit needs a DOM as soon as it runs, so on a server none of the element does.
 * @param {Plugin} core
 */
const elementScript = async (core) =>
  runIf(
    'globalThis.customElements&&!customElements.get("dfs-lab")',
    await bundleScript('www/element/index.js', 'esm', [core]),
  );

export async function bundle() {
  const dist = join(root, 'dist');
  mkdirSync(dist, { recursive: true });
  const functions = await bundleScript('www/entries/classic.js', 'esm');
  // A second copy runs nothing.
  const library = runIf(
    '!globalThis.DfsLab?.init',
    functions + (await elementScript(coreOfWindow)),
  );
  const imported = await elementScript(sharedCore('module.exports = importedCore;'));
  /** @type {Record<string, string>} */
  const files = {
    'dfs-lab.js': library,
    'index.mjs': await bundleScript('www/entries/index.js', 'esm'),
    'index.d.ts': read('www/core/api.d.ts'),
    'element.mjs': `import*as importedCore from"./index.mjs";${imported}`,
    'element.d.ts': read('www/entries/element-api.d.ts'),
  };
  for (const page of ['index.html', 'embed.html']) {
    files[page] = await inline(page, library);
  }
  copyFileSync(join(root, 'www/app/course.html'), join(dist, 'course.html'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dist, name), text);
}
