import { setUp } from './setup.mjs';
import { buildWasm } from './wasm.mjs';

/** Sets up, and writes dist. `--fast` on the command line gives a bigger, slower wasm sooner. */
export async function buildProject() {
  setUp();
  buildWasm({ fast: process.argv.includes('--fast') });
  // Imported late, because it needs the packages that `setUp` installs.
  const { bundle } = await import('./bundle.mjs');
  await bundle();
}
