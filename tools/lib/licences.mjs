// The licence texts that travel with each built file. The bundler says which npm packages are in
// a file, and Cargo which crates.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { WASM_TARGET } from './setup.mjs';
import { fail, output, read, root } from './shell.mjs';

/** @typedef {[name: string, text: string]} Notice */

/** For a package that names the MIT licence and ships no copy of it. @param {string} holder */
const mitOf = (holder) => read('LICENSE').replace(/^Copyright.*/m, `Copyright (c) ${holder}`);

/**
 * @param {string} name
 * @param {string} folder
 * @param {string} expression in SPDX. Where it offers MIT as a choice, that is ours.
 * @returns {Notice[]}
 */
function noticesIn(name, folder, expression) {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => file.name)
    .sort();
  const offersMit =
    /MIT( OR |\/)|( OR |\/)MIT/.test(expression) && files.some((file) => /mit/i.test(file));
  const chosen = files.filter((file) => !(offersMit && /apache/i.test(file)));
  if (!chosen.length && /\bMIT\b/.test(expression))
    return [[name, mitOf(`The authors of ${name}`)]];
  if (!chosen.length) fail(`${name} (${expression}) has no licence file in ${folder}.`);
  return chosen.map((file) => [name, readFileSync(join(folder, file), 'utf8')]);
}

/** @param {string[]} modules the paths of a script's modules */
export function ofPackages(modules) {
  const folders = modules.flatMap(
    (path) =>
      path
        .replaceAll('\\', '/')
        .match(/node_modules\/(@[^/]+\/)?[^/]+/g)
        ?.join('/') ?? [],
  );
  return [...new Set(folders)].sort().flatMap((folder) => {
    const { name, license } = JSON.parse(read(`${folder}/package.json`));
    return noticesIn(name, join(root, folder), license);
  });
}

/** @param {string[]} features Cargo's arguments for a wasm's features */
export function ofCrates(features) {
  const cargo = (/** @type {string[]} */ ...args) =>
    output('cargo', args) ?? fail(`Failed: cargo ${args.join(' ')}`);
  const linked = cargo(
    ...['tree', '--package', 'dfs-lab', '--target', WASM_TARGET, ...features],
    ...['--edges', 'normal,no-proc-macro', '--prefix', 'none'],
  ).match(/^\S+ v\S+/gm);
  /** @type {Record<string, string>[]} */
  const crates = JSON.parse(
    cargo('metadata', '--format-version', '1', '--filter-platform', WASM_TARGET),
  ).packages;
  const notices = crates
    .filter(({ name, version, source }) => source && linked?.includes(`${name} v${version}`))
    .flatMap(({ name, manifest_path, license }) =>
      noticesIn(name, dirname(manifest_path), license),
    );
  const rust = mitOf('The Rust Project Contributors');
  return /** @type {Notice[]} */ ([["Rust's standard library", rust], ...notices]);
}

/**
 * A comment with our own licence and these, each text once.
 * @param {Notice[]} notices
 */
export function comment(notices) {
  /** @type {Map<string, Set<string>>} */
  const namesByText = new Map();
  for (const [name, raw] of [['DFS Lab', read('LICENSE')], ...notices]) {
    const text = raw.replaceAll('\r', '').trim();
    namesByText.set(text, (namesByText.get(text) ?? new Set()).add(name));
  }
  const sections = [...namesByText].map(([text, names]) => `${[...names].join(', ')}\n\n${text}\n`);
  return `/*!\n${sections.join(`\n${'-'.repeat(80)}\n\n`).replaceAll('*/', '* /')}*/\n`;
}
