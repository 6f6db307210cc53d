// The recipes of docs/platforms.md, followed as a reader would follow them.

import { execFile, execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import { ensureCondaPrograms } from '../../tools/lib/conda.mjs';
import { read, root } from '../../tools/lib/shell.mjs';
import { ensureVenv } from '../../tools/lib/venv.mjs';

export const env = {
  ...process.env,
  PATH: [ensureVenv('hosts'), ensureCondaPrograms(), process.env.PATH].join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

// It stands for DFS Lab's folder, with the package made and without the scripts that build it.
export const scratch = mkdtempSync(join(tmpdir(), 'dfs-lab-'));
after(() => rmSync(scratch, { recursive: true }));
cpSync(join(root, 'dist'), join(scratch, 'dist'), { recursive: true });
const manifest = { ...JSON.parse(read('package.json')), scripts: {} };
writeFileSync(join(scratch, 'package.json'), JSON.stringify(manifest));
execFileSync('npm', ['pack', '--silent'], { cwd: scratch });
rmSync(join(scratch, 'package.json'));

/** The code blocks under a heading. A block is a file if the line before it is only a path. */
export function blocksOf(heading) {
  const sections = read('docs/platforms.md').split(/^## /m);
  const section = sections.find((it) => it.startsWith(`${heading}\n`));
  const blocks = section.matchAll(/^(?:`([^`\n]+)`\n\n)?```(\w+)\n(.*?)^```/gms);
  return [...blocks].map(([, path, language, text]) => ({ path, language, text }));
}

/** Writes a recipe's files, each with any of `additions` at its end, and runs its commands. */
export async function follow(heading, additions = {}) {
  const folder = join(scratch, heading.toLowerCase().replace(' ', '-'));
  const blocks = blocksOf(heading);
  const files = Object.fromEntries(blocks.filter((it) => it.path).map((it) => [it.path, it.text]));
  for (const path of Object.keys({ ...files, ...additions })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), (files[path] ?? '') + (additions[path] ?? ''));
  }
  const commands = blocks.find((it) => it.language === 'sh').text;
  await promisify(execFile)('sh', ['-ec', commands], { cwd: folder, env });
  return folder;
}
