// `npm run bench` runs every group, and `npm run bench -- maze` only that one. A group is a file in
// groups/ whose default export returns its rows.

import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { buildProject } from '../lib/project.mjs';
import { fail } from '../lib/shell.mjs';

const files = readdirSync(new URL('groups', import.meta.url));
const groups = files.map((file) => basename(file, '.mjs'));
const chosen = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));
const unknown = chosen.find((name) => !groups.includes(name));
if (unknown) fail(`There is no group "${unknown}". The groups are ${groups.join(', ')}.`);

await buildProject();
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Work | Measured | Target | Met |\n| --- | --- | --- | --- |');
for (const name of chosen.length > 0 ? chosen : groups) {
  const rows = await (await import(`./groups/${name}.mjs`)).default();
  for (const { work, measured, target = '', met } of rows) {
    const verdict = met ? 'yes' : 'NO';
    console.log(`| ${work} | ${measured} | ${target} | ${target && verdict} |`);
  }
}
