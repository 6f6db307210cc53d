// From Rust to www/generated: the bindings, and the wasm compressed, in base64.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { WASM_TARGET } from './setup.mjs';
import { output, read, root, run, runPackage } from './shell.mjs';

const GENERATED = join(root, 'www/generated');
const STAMP = join(GENERATED, 'stamp');

/** Whether www/generated holds a `--fast` build. */
export const lastBuildWasFast = () =>
  existsSync(STAMP) && readFileSync(STAMP, 'utf8').startsWith('wasm-fast ');

/**
 * @param {string} profile
 * @returns {string} the file written
 */
function compile(profile) {
  // Panic messages hold source paths. The project's own are relative already.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
  const flags = [
    `--remap-path-prefix=${cargoHome}=cargo`,
    `--remap-path-prefix=${output('rustc', ['--print', 'sysroot'])}=rust`,
  ];
  // Cargo skips LTO for a library with two crate types, so Cargo.toml does not list this one.
  const library = ['--lib', '--crate-type', 'cdylib'];
  // Less inlining than opt-level s does saves 9 kB gzipped. Opt-level z would halve the speed.
  const inlining = '-Cllvm-args=-inline-threshold=20 -inlinehint-threshold=110';
  // tools/bindgen blanks the constants that only a panic reads, and merges the rest.
  const codegen = [inlining, '-Clink-arg=--no-merge-data-segments'];
  run(
    'cargo',
    ['rustc', ...library, '--profile', profile, '--target', WASM_TARGET, '--', ...codegen],
    { env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') } },
  );
  const metadata = output('cargo', ['metadata', '--no-deps', '--format-version', '1']);
  return join(JSON.parse(metadata ?? '').target_directory, WASM_TARGET, profile, 'dfs_lab.wasm');
}

/** @param {{ fast?: boolean }} options `fast` leaves out LTO and wasm-opt */
export function buildWasm({ fast = false }) {
  const profile = fast ? 'wasm-fast' : 'wasm';
  const compiled = compile(profile);
  const hash = createHash('sha256').update(readFileSync(compiled));
  for (const path of [
    'tools/lib/wasm.mjs',
    'tools/bindgen/src/main.rs',
    'tools/bindgen/src/panics.rs',
    'tools/pack/src/main.rs',
    'package-lock.json',
  ]) {
    hash.update(read(path));
  }
  const stamp = `${profile} ${hash.digest('hex')}`;
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp) return;

  rmSync(GENERATED, { recursive: true, force: true });
  run('cargo', ['run', '--package', 'bindgen', '--', compiled, GENERATED]);
  const wasm = join(GENERATED, 'dfs_lab_bg.wasm');
  if (!fast) {
    // Functions with like names have like code, which compresses better side by side.
    const passes = ['-Oz', '--reorder-functions-by-name', '--strip-producers'];
    runPackage('binaryen', 'wasm-opt', [
      wasm,
      '-o',
      wasm,
      '--one-caller-inline-max-function-size=20',
      // Runs of zeros compress better than the segments that would skip them.
      '--skip-pass=memory-packing',
      ...passes,
    ]);
  }
  run('cargo', ['run', '--package', 'pack', '--', wasm, `${wasm}.lzma`]);
  const packed = readFileSync(`${wasm}.lzma`, 'base64');
  writeFileSync(join(GENERATED, 'packed.js'), `export default '${packed}';\n`);
  writeFileSync(STAMP, stamp);
}
