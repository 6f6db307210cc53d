import { setUp, WASM_TARGET } from './lib/setup.mjs';
import { run, runPackage } from './lib/shell.mjs';

setUp();
run('cargo', ['fmt', '--all', '--check']);
runPackage('@biomejs/biome', 'biome', ['check', '--error-on-warnings']);
run('cargo', ['clippy', '--workspace', '--all-targets', '--', '-D', 'warnings']);
run('cargo', [
  'clippy',
  '-p',
  'dfs-lab',
  '--lib',
  '--target',
  WASM_TARGET,
  '--',
  '-D',
  'warnings',
]);
// The type checker needs current bindings, and either kind of build gives the same ones.
const { buildWasm, lastBuildWasFast } = await import('./lib/wasm.mjs');
await buildWasm({ fast: lastBuildWasFast() });
for (const project of ['www', 'tools']) runPackage('typescript', 'tsc', ['--project', project]);
