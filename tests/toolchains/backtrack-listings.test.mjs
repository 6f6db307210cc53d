// The Backtracking listings, run in each language, give what `backtrack` gives.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { backtrack, generate, init } from '../../dist/index.mjs';
import { puzzleListing } from '../../www/lessons/backtrack/listings.js';
import { LANGUAGES } from '../../www/listings/index.js';
import { runJava } from './listings-support/java.mjs';

await init();

const maze = generate({ rows: 3, cols: 4, seed: 5, loops: 4 });
const route = Array.from({ length: 12 }, (_, cell) =>
  Array.from(maze.route.subarray(4 * cell, 4 * cell + 4)).filter((next) => next >= 0),
);
const items = [3, 1, 4, 2, 2];
const JOBS = [
  { puzzle: 'queens', size: 4 },
  { puzzle: 'queens', size: 5 },
  { puzzle: 'permutations', size: 4 },
  { puzzle: 'subsets', size: 5, items },
  { puzzle: 'subsets', size: 5, items, target: 6 },
  { puzzle: 'paths', size: 0, maze },
].flatMap((job) =>
  (job.maze ? [true] : [true, false]).flatMap((prune) =>
    [true, false].map((undo) => ({ ...job, prune, undo })),
  ),
);

const linesOf = (job, language, lang = 'en') =>
  puzzleListing({ ...job, target: 'target' in job, language, lang });

/** The listing, with a count of its calls after its first line. */
function counted(job, language, counter) {
  const [head, ...body] = linesOf(job, language).map((line) => line.text);
  return [head, counter, ...body].join('\n');
}

const inBraces = (list) => JSON.stringify(list).replaceAll('[', '{').replaceAll(']', '}');
const output = (...args) => execFileSync(args[0], args.slice(1), { encoding: 'utf8' });

const python = (job) => `
n, items, target, route = ${job.size}, ${JSON.stringify(items)}, ${job.target ?? 0}, ${JSON.stringify(route)}
path, answers, calls = ${job.maze ? '[0]' : '[]'}, [], []
used = set(path)
attacked = lambda row, col, used: any(c == col or abs(c - col) == abs(r - row) for r, c in used)
all_different = lambda path: len(set(path)) == len(path)
no_attacks = lambda path: not any(attacked(r, c, enumerate(path[:r])) for r, c in enumerate(path))
is_goal = lambda cell: cell == 11
${counted(job, 'python', '    calls.append(1)')}
explore(0)
print([len(calls), answers])`;

const javascript = (job) => `{
const [n, items, target, route] = ${JSON.stringify([job.size, items, job.target, route])};
const [path, answers] = [${job.maze ? '[0]' : '[]'}, []];
const used = ${job.puzzle === 'queens' ? 'Array.from({ length: n }, () => [])' : '[true]'};
let calls = 0;
const clash = (r, c, row, col) => c === col || Math.abs(c - col) === Math.abs(r - row);
const attacked = (row, col, used) => used.some((cols, r) => cols.some((is, c) => is && clash(r, c, row, col)));
const allDifferent = (path) => new Set(path).size === path.length;
const noAttacks = (path) => path.every((col, row) => !path.slice(0, row).some((c, r) => clash(r, c, row, col)));
const sum = (path) => path.reduce((a, b) => a + b, 0);
const isGoal = (cell) => cell === 11;
${counted(job, 'javascript', 'calls++;')}
explore(0);
console.log(JSON.stringify([calls, answers]));
}`;

/** What C++ and Java can share, given their names for a flag, a list, and an entry of the list. */
const helpers = (bool, list, board, at) => `
${bool} clash(int r, int c, int row, int col) { return c == col || abs(c - col) == abs(r - row); }
${bool} attacked(int row, int col, ${board}) {
  for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) if (used[r][c] && clash(r, c, row, col)) return true;
  return false;
}
${bool} apart(${list} path, int slant) {
  for (int i = 0; i < (int) path.size(); i++) for (int j = 0; j < i; j++)
    if (clash(slant * i, path.${at}(i), slant * j, path.${at}(j))) return false;
  return true;
}
${bool} noAttacks(${list} path) { return apart(path, 1); }
${bool} allDifferent(${list} path) { return apart(path, 0); }
int sum(${list} path) { int all = 0; for (int item : path) all += item; return all; }
${bool} isGoal(int cell) { return cell == 11; }`;

const snakeCase = (code) => code.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const cpp = (job, index) => `namespace job${index} {
int n = ${job.size}, target = ${job.target ?? 0}, calls = 0;
vector<int> items = ${inBraces(items)}, path = {${job.maze ? 0 : ''}};
vector<vector<int>> route = ${inBraces(route)}, answers;
bool used${job.puzzle === 'queens' ? '[12][12]' : '[12] = {true}'};
${snakeCase(helpers('bool', 'vector<int>', 'bool used[12][12]', 'at'))}
${counted(job, 'cpp', 'calls++;')}
void run() {
  explore(0);
  cout << '[' << calls << ",[";
  for (size_t i = 0; i < answers.size(); i++) {
    cout << (i ? ",[" : "[");
    for (size_t j = 0; j < answers[i].size(); j++) cout << (j ? "," : "") << answers[i][j];
    cout << ']';
  }
  cout << "]]\\n";
}}`;

const java = (job, index) => `class Job${index} {
int n = ${job.size}, target = ${job.target ?? 0}, calls = 0;
int[] items = ${inBraces(items)};
int[][] route = ${inBraces(route)};
List<Integer> path = new ArrayList<>(List.of(${job.maze ? 0 : ''}));
List<List<Integer>> answers = new ArrayList<>();
${job.puzzle === 'queens' ? 'boolean[][] used = new boolean[12][12]' : 'boolean[] used = Arrays.copyOf(new boolean[] {true}, 12)'};
${helpers('boolean', 'List<Integer>', 'boolean[][] used', 'get')}
${counted(job, 'java', 'calls++;')}
void run() { explore(0); System.out.println(List.of(calls, answers)); }
}`;

const each = (write) => JOBS.map(write).join('\n');

/** Each is given a function that saves a file, and returns what the programs print. */
const RUNNERS = {
  python: (save) => output('python3', save('jobs.py', each(python))),
  javascript: (save) => output(process.execPath, save('jobs.mjs', each(javascript))),
  cpp(save) {
    const head = '#include <cstdlib>\n#include <iostream>\n#include <vector>\nusing namespace std;';
    const main = `int main() { ${each((_, index) => `job${index}::run();`)} }`;
    const source = save('jobs.cpp', [head, each(cpp), main].join('\n'));
    output('g++', '-std=c++17', '-Wall', '-Werror', '-o', `${source}.out`, source);
    return output(`${source}.out`);
  },
  java() {
    const runs = each((_, index) => `new Job${index}().run();`);
    const main = `class Jobs { public static void main(String[] args) { ${runs} } }`;
    const head = 'import java.util.*;\nimport static java.lang.Math.abs;';
    return runJava([head, main, each(java)].join('\n'), '');
  },
};

for (const [language, run] of Object.entries(RUNNERS)) {
  test(`the ${language} listings find the same solutions with the same calls`, (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'dfs-lab-puzzles-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const printed = run((name, text) => {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    });
    const results = printed.trim().split('\n');
    const expected = JOBS.map((job) => backtrack(job)).map((it) => [it.calls, it.solutions]);
    assert.deepEqual(
      results.map((line) => JSON.parse(line)),
      expected,
    );
  });
}

test('every step lights a line, and every line fits the panel', () => {
  const always = ['begin', 'explore', 'record', 'complete', 'choose', 'return', 'dead-end'];
  for (const language of LANGUAGES) {
    assert(language === 'pseudocode' || language in RUNNERS, `${language} is not run`);
    for (const [job, lang] of JOBS.flatMap((job) => ['en', 'zh'].map((lang) => [job, lang]))) {
      const lines = linesOf(job, language, lang);
      const hasRule = job.puzzle !== 'subsets' || 'target' in job;
      const kinds = [...always, job.undo ? 'undo' : 'forget'];
      if (hasRule) kinds.push(job.prune ? 'prune' : 'discard');
      for (const kind of kinds) {
        assert(
          lines.some((line) => line.lit.includes(kind)),
          `${language} ${job.puzzle} ${kind}`,
        );
      }
      for (const { text } of lines) {
        assert(text.replace(/[\u3000-\uffef]/g, '..').length <= 56, text);
        assert.doesNotMatch(text, /undefined|@|%| $/);
      }
    }
  }
});

test('finding one path and finding all paths differ in one line', () => {
  for (const language of LANGUAGES) {
    const [all, one] = [true, false].map((undo) =>
      linesOf({ puzzle: 'paths', prune: true, undo }, language),
    );
    assert.equal(all.filter((line, index) => line.text !== one[index].text).length, 1);
  }
});
