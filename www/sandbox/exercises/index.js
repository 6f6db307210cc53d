// The exercises as the page shows them. Their tests are in www/python/grading.

import en from './en.js';
import { BUGS, STARTERS } from './starters.js';
import zh from './zh.js';

/** @param {string} key */
const inBoth = (key) => ({ en: en[key], zh: zh[key] });

/** @type {(code: string) => (lang: string) => string} A comment is written `# English | 中文`. */
const translated = (code) => (lang) =>
  code.trimStart().replace(/# (.*) \| (.*)/g, lang === 'zh' ? '# $2' : '# $1');

export const exercises = Object.entries(STARTERS).map(([id, { stub, demonstration }]) => ({
  id,
  title: inBoth(`title.${id}`),
  task: inBoth(`task.${id}`),
  starter: translated(stub + demonstration),
  bugs: BUGS.filter((bug) => bug.exercise === id).map((bug) => ({
    id: bug.id,
    title: inBoth(`bug.${bug.id}`),
    code: translated(bug.code + demonstration),
  })),
}));
