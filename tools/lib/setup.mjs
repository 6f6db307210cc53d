// What a fresh clone lacks. This runs before node_modules exists, so it imports no package.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fail, output, read, root, run } from './shell.mjs';

export const WASM_TARGET = 'wasm32-unknown-unknown';

function packagesAreCurrent() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = JSON.parse(read('package-lock.json')).packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    const manifest = join(folder, 'package.json');
    if (!existsSync(join(root, manifest))) return optional;
    return folder === '' || JSON.parse(read(manifest)).version === version;
  });
}

function hasWasmTarget() {
  const libraries = output('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

export function setUp() {
  if (!output('cargo', ['--version'])) fail('Rust is missing. Install it from https://rustup.rs.');
  if (!hasWasmTarget()) {
    console.error(`Adding Rust's ${WASM_TARGET} target.`);
    output('rustup', ['target', 'add', WASM_TARGET]);
    if (!hasWasmTarget()) {
      fail(
        `Rust's ${WASM_TARGET} target is missing, and "rustup target add" could not supply it.\n` +
          'conda-forge has a Rust with that target:\n' +
          `  micromamba create -n dfs-lab -c conda-forge rust=1.96.0 rust-std-${WASM_TARGET}=1.96.0\n` +
          '  micromamba activate dfs-lab',
      );
    }
  }
  if (!packagesAreCurrent()) {
    // No package needs its install script, and this project's own would start a second build.
    const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
    run('npm', args, { shell: process.platform === 'win32', stdio: ['ignore', 2, 2] });
  }
}
