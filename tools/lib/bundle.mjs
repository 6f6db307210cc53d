// From www to dist. Every script is ASCII, and safe to put inside a <script> element.

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, transform } from 'esbuild';
import { TOO_OLD } from '../../www/entries/too-old.js';
import { read, root } from './shell.mjs';

/** @typedef {import('esbuild').Plugin} Plugin */

const BROWSERS = ['chrome109', 'firefox115', 'safari16.4'];
/** A browser must be able to parse dfs-lab.js, if only to say that it is too old. */
const OLD_SYNTAX = 'es2018';

/** @param {string} path */
async function bundleStyles(path) {
  const options = { entryPoints: [path], absWorkingDir: root, bundle: true, minify: true };
  return (await build({ ...options, target: BROWSERS, write: false })).outputFiles[0].text.trim();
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
 * @param {import('esbuild').BuildOptions} options
 */
async function bundleScript(path, { plugins = [], ...options }) {
  const { outputFiles } = await build({
    entryPoints: [path],
    absWorkingDir: root,
    bundle: true,
    target: BROWSERS,
    plugins: [stylesAsText, ...plugins],
    ...options,
    write: false,
  });
  const code = escapeForHtml(outputFiles[0].text);
  // Throws if an escape landed where it cannot stand.
  if (options.minify) await transform(code);
  return code;
}

/**
 * @param {string} condition
 * @param {string} code a bundled module with no imports or exports
 */
const runIf = (condition, code) => `if(${condition})(()=>{"use strict";${code}})();\n`;

const HAS_ELEMENT = 'window.customElements&&customElements.get("dfs-lab")';

/** In the first JavaScript, since it is for a browser that could not even parse the rest. */
const tellTooOld = escapeForHtml(
  `if(!(${HAS_ELEMENT}))document.body.innerHTML='<p role="alert">${TOO_OLD}</p>'`,
);

/**
 * A page with its scripts and styles inside it.
 * @param {string} page
 * @param {string} library the text of dfs-lab.js
 * @param {boolean} minify
 */
async function inline(page, library, minify) {
  const tags =
    /<script src="([\w-]+\.js)"><\/script>|<link rel="stylesheet" href="([\w-]+\.css)" ?\/?>/g;
  const html = read(`www/app/${page}`);
  const inlined = new Map();
  for (const [tag, script, styles] of html.matchAll(tags)) {
    const path = `www/app/${script ?? styles}`;
    if (styles) inlined.set(tag, `<style>${await bundleStyles(path)}</style>`);
    else if (script === 'dfs-lab.js')
      inlined.set(tag, `<script id="dfs-lab-js">${library}</script>`);
    else {
      const code = await bundleScript(path, { format: 'iife', minify, plugins: [coreOfWindow] });
      inlined.set(
        tag,
        `<script>${tellTooOld}</script><script>${runIf(HAS_ELEMENT, code)}</script>`,
      );
    }
  }
  return html.replace(tags, (tag) => inlined.get(tag));
}

/**
 * Lit needs a DOM as soon as it runs, so on a server none of the element does.
 * @param {import('esbuild').BuildOptions} options
 */
async function elementScript(options) {
  const asValue = /** @type {const} */ ({ ...options, format: 'iife', globalName: 'browser' });
  const check = await bundleScript('www/entries/too-old.js', asValue);
  const element = await bundleScript('www/entries/element.js', { ...options, format: 'esm' });
  return runIf(
    `typeof document=="object"&&!(${HAS_ELEMENT})`,
    `${check}${runIf('browser.canRunElement()', element)}if(!(${HAS_ELEMENT}))browser.tellTooOld()`,
  );
}

/** @param {{ fast: boolean }} options */
export async function bundle({ fast }) {
  const minify = !fast;
  const dist = join(root, 'dist');
  mkdirSync(dist, { recursive: true });
  const functions = await bundleScript('www/entries/classic.js', {
    format: 'esm',
    minify,
    target: OLD_SYNTAX,
  });
  // A second copy runs nothing.
  const library = runIf(
    '!(typeof DfsLab=="object"&&DfsLab.init)',
    functions + (await elementScript({ minify, target: OLD_SYNTAX, plugins: [coreOfWindow] })),
  );
  const imported = await elementScript({
    minify,
    plugins: [sharedCore('module.exports = importedCore;')],
  });
  /** @type {Record<string, string>} */
  const files = {
    'dfs-lab.js': library,
    'index.mjs': await bundleScript('www/entries/index.js', { format: 'esm', minify }),
    'index.d.ts': read('www/core/api.d.ts'),
    'element.mjs': `import*as importedCore from"./index.mjs";${imported}`,
    'element.d.ts': read('www/entries/element-api.d.ts'),
  };
  for (const page of ['index.html', 'embed.html']) {
    files[page] = await inline(page, library, minify);
  }
  copyFileSync(join(root, 'www/app/course.html'), join(dist, 'course.html'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dist, name), text);
}
