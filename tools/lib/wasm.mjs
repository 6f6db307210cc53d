// From Rust to www/generated: the bindings, the wasm gzipped in base64, and the settings' schema.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { transform } from 'esbuild';
import { WASM_TARGET } from './setup.mjs';
import { output, read, root, run, runPackage } from './shell.mjs';

const GENERATED = join(root, 'www/generated');
const STAMP = join(GENERATED, 'stamp');
const RECIPE = ['tools/lib/wasm.mjs', 'tools/bindgen/src/main.rs', 'package-lock.json'];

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
  const library = ['--package', 'dfs-lab', '--lib', '--crate-type', 'cdylib'];
  run('cargo', ['rustc', ...library, '--profile', profile, '--target', WASM_TARGET], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') },
  });
  const metadata = output('cargo', ['metadata', '--no-deps', '--format-version', '1']);
  return join(JSON.parse(metadata ?? '').target_directory, WASM_TARGET, profile, 'dfs_lab.wasm');
}

/**
 * Writes a module of www/generated that has only a default export.
 * @param {string} name
 * @param {string} type
 * @param {string} value
 * @param {string} [imports]
 */
function writeModule(name, type, value, imports = '') {
  writeFileSync(join(GENERATED, `${name}.js`), `${imports}export default ${value};\n`);
  const declaration = `declare const value: ${type};\nexport default value;\n`;
  writeFileSync(join(GENERATED, `${name}.d.ts`), declaration);
}

/** wasm-bindgen's module serves one instance for ever. As a function, it serves one to a call. */
async function writeBindingsFactory() {
  const imports = /^import .*\n/gm;
  const script = read('www/generated/dfs_lab_bg.js');
  const { code } = await transform(script.replace(imports, ''), {
    format: 'iife',
    globalName: 'bindings',
  });
  writeModule(
    'bind',
    "() => typeof import('./dfs_lab.js') & { __wbg_set_wasm(exports: object): void }",
    `() => {\n${code}return bindings;\n}`,
    script.match(imports)?.join(''),
  );
}

/**
 * The element needs the attributes' names and defaults before any wasm runs.
 * @param {Uint8Array<ArrayBuffer>} wasm
 */
async function writeSchema(wasm) {
  const { prepare } = await import(pathToFileURL(join(root, 'www/core/instance.js')).href);
  const { imports, start } = prepare(() => {});
  const core = start((await WebAssembly.instantiate(wasm, imports)).instance);
  if (core.schema) writeModule('schema', "import('./dfs_lab.js').Schema", core.schema());
}

/** @param {{ fast?: boolean }} options `fast` leaves out LTO and wasm-opt */
export async function buildWasm({ fast = false }) {
  const profile = fast ? 'wasm-fast' : 'wasm';
  const compiled = compile(profile);
  const hash = createHash('sha256').update(readFileSync(compiled));
  for (const path of RECIPE) hash.update(read(path));
  const stamp = `${profile} ${hash.digest('hex')}`;
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp) return;

  rmSync(GENERATED, { recursive: true, force: true });
  run('cargo', ['run', '--quiet', '--package', 'bindgen', '--', compiled, GENERATED]);
  const file = join(GENERATED, 'dfs_lab_bg.wasm');
  if (!fast) runPackage('binaryen', 'wasm-opt', [file, '-o', file, '-Oz', '--disable-simd']);
  const wasm = readFileSync(file);
  const gzipped = gzipSync(wasm, { level: fast ? 1 : 9 });
  writeModule('gzipped', 'string', `'${gzipped.toString('base64')}'`);
  await writeBindingsFactory();
  await writeSchema(wasm);
  writeFileSync(STAMP, stamp);
}
