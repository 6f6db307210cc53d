// From Rust to www/generated: the bindings, and in base64 the packed wasm and its unpacker.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { WASM_TARGET } from './setup.mjs';
import { output, read, root, run, runPackage } from './shell.mjs';

const GENERATED = join(root, 'www/generated');
const STAMP = join(GENERATED, 'stamp');

const CORE_FLAGS = [
  // Less inlining than opt-level s does saves over 10 kB gzipped. Opt-level z would save a little
  // more, but slows carving by a sixth.
  '-Cllvm-args=-inline-threshold=15 -inlinehint-threshold=45',
  // tools/bindgen blanks the constants that only a panic reads, and merges the rest.
  '-Clink-arg=--no-merge-data-segments',
];

/** What compresses best, which is not always what is shortest. */
const PASSES = [
  '--one-caller-inline-max-function-size=20',
  // This would cut the data into segments, around runs of zeros.
  '--skip-pass=memory-packing',
  // The first kilobyte is the far end of the stack.
  '--low-memory-unused',
  '-Oz',
  '-Oz',
  // Alignments are only hints.
  '--dealign',
  // The order that tools/bindgen chose.
  '--reorder-functions-by-name',
  '--strip-producers',
  '--strip-target-features',
];

/** Whether www/generated holds a `--fast` build. */
export const lastBuildWasFast = () =>
  existsSync(STAMP) && readFileSync(STAMP, 'utf8').startsWith('wasm-fast ');

/**
 * @param {string} name the package
 * @param {string} profile
 * @param {string[]} ownFlags for this package, and not for its dependencies
 * @returns {string} the file written
 */
function compile(name, profile, ownFlags) {
  // Panic messages hold source paths. The project's own are relative already.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
  const flags = [
    `--remap-path-prefix=${cargoHome}=cargo`,
    `--remap-path-prefix=${output('rustc', ['--print', 'sysroot'])}=rust`,
  ];
  // Cargo skips LTO for a library with two crate types, so Cargo.toml does not list this one.
  const library = ['--package', name, '--lib', '--crate-type', 'cdylib'];
  run(
    'cargo',
    ['rustc', ...library, '--profile', profile, '--target', WASM_TARGET, '--', ...ownFlags],
    { env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') } },
  );
  const metadata = output('cargo', ['metadata', '--no-deps', '--format-version', '1']);
  const file = `${name.replace('-', '_')}.wasm`;
  return join(JSON.parse(metadata ?? '').target_directory, WASM_TARGET, profile, file);
}

/**
 * @param {string} input
 * @param {string} result
 */
const optimise = (input, result) =>
  runPackage('binaryen', 'wasm-opt', [input, '-o', result, ...PASSES]);

/** @param {{ fast?: boolean }} options `fast` leaves out LTO and wasm-opt */
export function buildWasm({ fast = false }) {
  const profile = fast ? 'wasm-fast' : 'wasm';
  const compiled = compile('dfs-lab', profile, CORE_FLAGS);
  const hash = createHash('sha256').update(readFileSync(compiled));
  const tools = ['tools/bindgen/src', 'tools/pack/src'].flatMap((folder) =>
    readdirSync(join(root, folder)).map((file) => join(folder, file)),
  );
  for (const path of ['tools/lib/wasm.mjs', 'package-lock.json', ...tools]) hash.update(read(path));
  const stamp = `${profile} ${hash.digest('hex')}`;
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp) return;

  rmSync(GENERATED, { recursive: true, force: true });
  run('cargo', ['run', '--package', 'bindgen', '--', compiled, GENERATED]);
  const wasm = join(GENERATED, 'dfs_lab_bg.wasm');
  if (!fast) optimise(wasm, wasm);
  run('cargo', ['run', '--package', 'pack', '--', wasm, `${wasm}.packed`]);
  const unpacker = join(GENERATED, 'unpacker.wasm');
  optimise(compile('pack', 'wasm', []), unpacker);
  // Its name puts this module first in the bundle. In the middle it would cost gzip its memory.
  const constants = Object.entries({ packed: `${wasm}.packed`, unpacker }).map(
    ([name, file]) => `export const ${name} = '${readFileSync(file, 'base64')}';\n`,
  );
  writeFileSync(join(GENERATED, 'base64.js'), constants.join(''));
  writeFileSync(STAMP, stamp);
}
