import { setUp } from './setup.mjs';

/** Sets up, and writes dist. `--fast` on the command line gives bigger, slower files sooner. */
export async function buildProject() {
  setUp();
  // Imported late, because they need the packages that `setUp` installs.
  const { buildWasm } = await import('./wasm.mjs');
  const { bundle } = await import('./bundle.mjs');
  const { bundlePython } = await import('./python.mjs');
  const fast = process.argv.includes('--fast');
  await buildWasm({ fast });
  await bundle({ fast });
  await bundlePython();
}
