// What Chrome 109, Firefox 115 or Safari 16.4 lacks, and the bundler cannot make up for.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { read, root } from '../../tools/lib/shell.mjs';

const TOO_NEW = [
  /light-dark\(|color-mix\(|:has\(|:state\(|@starting-style|@scope|\bsubgrid\b|\d(r?lh|rex)\b/,
  /\bpopovertarget\b|\.(show|hide|toggle)Popover\(|URL\.(canParse|parse)\b|AbortSignal\.any\b/,
  /\.to(Sorted|Reversed|Spliced)\(|\.groupBy\(|Promise\.(withResolvers|try)\b|Array\.fromAsync\b/,
  /\.(isWellFormed|toWellFormed|union|intersection|isSubsetOf|toBase64|checkVisibility)\(/,
  /Intl\.Segmenter|(?<![.\w])requestIdleCallback\(|Iterator\.from\b|RegExp\.escape\b/,
  /\.(keys|values|entries|matchAll)\(\)\.(map|filter|find|some|every|forEach|reduce|toArray)\(/,
];

/** Without comments, and without what an `@supports` rule guards. */
const unguarded = (code) => code.replace(/\/\*.*?\*\/|^\s*\/\/[^\n]*|^@supports.*?^\}/gms, '');

test('the page uses nothing that the oldest supported browsers lack', () => {
  const paths = readdirSync(join(root, 'www'), { recursive: true }).filter(
    (path) => /\.(js|css|html)$/.test(path) && !path.startsWith('generated'),
  );
  assert(paths.length > 50, 'the sources were not found');
  const found = paths.flatMap((path) => {
    const code = unguarded(read(join('www', path)));
    return TOO_NEW.flatMap((pattern) => code.match(pattern)?.[0] ?? []).map(
      (it) => `${path}: ${it}`,
    );
  });
  assert.deepEqual(found, []);
});
