import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePrograms, PYTHON } from './lib/programs.mjs';
import { setUp, WASM_TARGET } from './lib/setup.mjs';
import { root, run, runPackage } from './lib/shell.mjs';
import { testPython } from './lib/venv.mjs';

ensurePrograms([PYTHON]);
setUp();

run('cargo', ['fmt', '--all', '--check']);
runPackage('@biomejs/biome', 'biome', ['check', '--error-on-warnings']);

const python = testPython();
run(python, ['-m', 'ruff', 'format', '--check']);
run(python, ['-m', 'ruff', 'check']);
const sources = readdirSync(join(root, 'www'), { recursive: true, encoding: 'utf8' });
if (sources.some((path) => path.endsWith('.py'))) run(python, ['-m', 'mypy']);

const strictly = ['--', '-D', 'warnings'];
run('cargo', ['clippy', '--workspace', '--all-targets', ...strictly]);
run('cargo', ['clippy', '--package', 'dfs-lab', '--lib', '--target', WASM_TARGET, ...strictly]);

// The type checker needs current bindings, and either kind of build gives the same ones.
const { buildWasm, lastBuildWasFast } = await import('./lib/wasm.mjs');
await buildWasm({ fast: lastBuildWasFast() });
for (const project of ['www', 'tools']) runPackage('typescript', 'tsc', ['--project', project]);
