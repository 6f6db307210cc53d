import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

/** Each file under a folder, with the top-level module that it belongs to and its code. */
function sources(folder, ending) {
  const root = new URL(`../../${folder}/`, import.meta.url);
  const paths = readdirSync(root, { recursive: true }).filter((path) => path.endsWith(ending));
  return paths.map((path) => ({
    path,
    owner: path.split(/[/\\.]/)[0],
    code: readFileSync(new URL(path, root), 'utf8').replace(/^\s*\/\/.*/gm, ''),
  }));
}

function assertOneWay(files, layers, pattern) {
  let imports = 0;
  for (const { path, owner, code } of files.filter((file) => layers.includes(file.owner))) {
    for (const [, used] of code.matchAll(pattern)) {
      if (!layers.includes(used)) continue;
      imports++;
      assert.ok(layers.indexOf(used) >= layers.indexOf(owner), `${path} uses ${used}`);
    }
  }
  assert.ok(imports > 10, 'the imports were not found');
}

test('Rust modules import only those below them', () => {
  const layers =
    'web player lessons board view settings judge formats tasks record trace draw worlds limits message search';
  assertOneWay(sources('src', '.rs'), layers.split(' '), /crate::(\w+)/g);
});

test('JavaScript folders import only those below them', () => {
  const layers = ['app', 'lessons', 'board', 'element', 'listings', 'i18n', 'core'];
  assertOneWay(sources('www', '.js'), layers, /^(?:import|}).* from '(?:\.\.\/)+(\w+)\//gm);
});
