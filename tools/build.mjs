import { buildProject } from './lib/project.mjs';

await buildProject();
console.error('Built dist/.');
