import { buildProject } from './lib/project.mjs';
import { fail } from './lib/shell.mjs';

const USUAL_PORT = 8080;

await buildProject();
const { fromDist, listen } = await import('./lib/server.mjs');
const { PORT } = process.env;
const { url } = await listen(fromDist, Number(PORT ?? USUAL_PORT)).catch((error) =>
  PORT === undefined ? listen(fromDist, 0) : fail(`Cannot use PORT=${PORT}: ${error.message}`),
);
console.log(`DFS Lab is at ${url}/ (Ctrl+C stops it)`);
