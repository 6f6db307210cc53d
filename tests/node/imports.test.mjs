import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';

/** Each file under a folder, with its code less comments and tests. */
function sources(folder, ending) {
  const root = new URL(`../../${folder}/`, import.meta.url);
  const paths = readdirSync(root, { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  return paths
    .filter((path) => path.endsWith(ending) && !/^generated|tests\.rs$/.test(path))
    .map((path) => {
      const code = readFileSync(new URL(path, root), 'utf8');
      return { path, code: code.replace(/^\s*\/\/.*/gm, '').replace(/^mod tests \{.*/ms, '') };
    });
}

/** Pairs of the importer's path and the imported one's, each as a list of names. */
const rustImports = sources('src', '.rs').flatMap(({ path, code }) => {
  const own = path.replace(/(\/mod)?\.rs$/, '').split('/');
  return [...code.matchAll(/\b(crate::|(?:super::)+)(\w+(?:::\w+)*)/g)].map(([, base, rest]) => {
    const parent = base === 'crate::' ? [] : own.slice(0, -base.length / 'super::'.length);
    return [own, [...parent, ...rest.split('::')]];
  });
});

const scriptImports = sources('www', '.js').flatMap(({ path, code }) =>
  [
    ...code.matchAll(
      /(?:^(?:import|export|}).* from |^import |=> import\(|await import\()'(\.[^']+)'/gm,
    ),
  ].map(([, target]) => [path.split('/'), posix.join(posix.dirname(path), target).split('/')]),
);

function assertOneWay(imports, layers) {
  assert.ok(imports.length > 100, 'the imports were not found');
  const level = ([top]) => layers.split(' ').indexOf(top);
  for (const [from, to] of imports.filter((pair) => pair.every((path) => level(path) >= 0))) {
    assert.ok(level(to) >= level(from), `${from.join('/')} uses ${to.join('/')}`);
  }
}

/** The first circle among the files and folders of one folder that has a folder in it. */
function circleOfFolders(imports) {
  const [uses, folders] = [new Map(), new Set()];
  for (const [from, to] of imports) {
    const fork = from.findIndex((name, depth) => name !== to[depth]);
    if (fork < 0 || fork >= to.length) continue;
    const [user, used] = [from, to].map((path) => path.slice(0, fork + 1).join('/'));
    if (from.length > fork + 1) folders.add(user);
    uses.set(user, (uses.get(user) ?? new Set()).add(used));
  }
  for (const folder of folders) {
    const ways = new Map([[folder, folder]]);
    for (const [place, way] of ways) {
      if (uses.get(place)?.has(folder)) return `${way} > ${folder}`;
      for (const next of uses.get(place) ?? [])
        if (!ways.has(next)) ways.set(next, `${way} > ${next}`);
    }
  }
}

test('Rust modules import only those below them', () =>
  assertOneWay(
    rustImports,
    'web player lessons board view settings judge formats tasks record trace draw worlds limits message search',
  ));

test('JavaScript folders import only those below them', () =>
  assertOneWay(scriptImports, 'app lessons board element listings i18n ui core'));

for (const [language, imports] of Object.entries({
  Rust: rustImports,
  JavaScript: scriptImports,
})) {
  test(`no circle of imports goes through a folder of ${language}`, () =>
    assert.equal(circleOfFolders(imports), undefined));

  test(`no lesson imports another in ${language}`, () => {
    const lessonOf = ([top, name, ...rest]) =>
      top === 'lessons' && rest.length ? name : undefined;
    for (const [from, to] of imports.filter(([from]) => lessonOf(from))) {
      assert.ok(to[0] !== 'lessons' || to[1] === from[1], `${from.join('/')} uses ${to.join('/')}`);
    }
  });
}
