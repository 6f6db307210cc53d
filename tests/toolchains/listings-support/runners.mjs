// Runs jobs in each language. A job is a world, its data, and the listings to run on it in turn.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runJavaScript } from './harness.mjs';
import { runJava } from './java.mjs';

const HERE = fileURLToPath(new URL('.', import.meta.url));

const run = (command, args, input) =>
  execFileSync(command, args, { input, encoding: 'utf8', maxBuffer: 1 << 28 });
const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Runs a Python script from this folder, and parses each line that it prints. */
export const python = (script, input) =>
  parseLines(run('python3', ['-X', 'utf8', join(HERE, script)], input));

/** The first outputs of Python's generator after `random.seed(seed)`. */
export function randomWords(seed, count) {
  const script = `import random; random.seed(${seed}); print([random.getrandbits(32) for _ in range(${count})])`;
  return JSON.parse(run('python3', ['-c', script]));
}

const counted = (list) => [list.length, ...list];

const NUMBERS = {
  maze: (job) => [job.rows, job.cols, job.loops, job.start, job.goal, ...counted(job.words)],
  graph: (job) => [job.start, job.goal, ...counted(job.graph.map(counted)).flat()],
  brick: (job) => [...job.start, job.floor, job.goalY, ...counted(job.boxes.flat())],
};
const asNumbers = (jobs) => jobs.flatMap((job) => NUMBERS[job.world](job)).join(' ');

/** Compiles once: each distinct listing gets a namespace inside its world's. */
function runCpp(jobs) {
  const names = new Map();
  const nameOf = (world, code) => {
    if (!names.has(code)) names.set(code, `${world}_world::listing${names.size}`);
    return `${names.get(code)}::run`;
  };
  const calls = jobs.map(
    ({ world, code }) => `${world}_world::job({${code.map((it) => nameOf(world, it))}});`,
  );
  const listings = [...names].map(([code, name]) => `namespace ${name} {\n${code}\n}`);
  const folder = mkdtempSync(join(tmpdir(), 'dfs-lab-listings-'));
  try {
    const [source, program] = [join(folder, 'listings.cpp'), join(folder, 'listings')];
    writeFileSync(
      source,
      ['#include "harness.hpp"', ...listings, 'int main() {', ...calls, '}'].join('\n'),
    );
    run('g++', [
      '-std=c++17',
      '-Wall',
      '-Werror',
      '-ffp-contract=off',
      '-I',
      HERE,
      '-o',
      program,
      source,
    ]);
    return parseLines(run(program, [], asNumbers(jobs)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Compiles once: each distinct listing gets a class that extends its world. */
function runJavaJobs(jobs) {
  const classes = new Map();
  const make = (world, code) => {
    if (!classes.has(code)) classes.set(code, { world, name: `Listing${classes.size}` });
    return `new ${classes.get(code).name}()`;
  };
  const calls = jobs.map(
    ({ world, code }) => `${world}.job(${code.map((it) => make(world, it))});`,
  );
  const members = [...classes].map(
    ([code, { world, name }]) => `static class ${name} extends ${world} {\n${code}}`,
  );
  members.push('public static void main(String[] args) {', ...calls, '}}');
  const harness = readFileSync(join(HERE, 'Harness.java'), 'utf8').replace(/}\s*$/, '');
  return parseLines(runJava(harness + members.join('\n'), asNumbers(jobs)));
}

export const RUNNERS = {
  python: (jobs) => python('harness.py', JSON.stringify(jobs)),
  cpp: runCpp,
  java: runJavaJobs,
  javascript: (jobs) => jobs.map(runJavaScript),
};
