// What the Code lesson makes of a program's output, and of a program that is not Python.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explain } from '../../www/sandbox/errors/explain.js';
import { onTerminal } from '../../www/sandbox/terminal.js';

const spansOf = (text) => onTerminal([['stdout', text]]);
const shown = (text) =>
  spansOf(text)
    .map((span) => span.text)
    .join('');

test('what is cleared or overwritten is gone', () => {
  for (const [printed, expected] of [
    ['a\tb\r\n<i>中🐢</i>\n', 'a\tb\n<i>中🐢</i>\n'],
    ['10%\r20%\r100%\n', '100%\n'],
    ['long\rab', 'abng'],
    ['long\r\x1b[Kab', 'ab'],
    ['ab\b\b\bc', 'cb'],
    ['old\nold\n\x1b[2J\x1b[Hnew', 'new'],
    ['old\nold\n\x1b[H\x1b[Jnew', 'new'],
    ['old\n\x1bcnew', 'new'],
    ['top\n##\n##\n\x1b[2A..\n.', 'top\n..\n.#\n'],
    ['\x1b[2;3Hx', '\n  x'],
    ['\x1b[?25l\x1b]0;title\x07\x1b(Bhi\x07\x1b[', 'hi'],
  ]) {
    assert.equal(shown(printed), expected, JSON.stringify(printed));
  }
  assert.ok(shown('\x1b[999999999;999999999Hx').length < 600);
});

test('a colour lasts until it is reset, across streams, and only numbers reach the style', () => {
  const spans = onTerminal([
    ['stdout', 'a\x1b[1;31mb'],
    ['typed', 'c'],
    ['stdout', '\x1b[mD\x1b[48;2;1;2;3mE\x1b[0m\x1b[38;5;999mF\x1b[38;2;url(x)m'],
  ]);
  const style = (letter) => spans.find(({ text }) => text.includes(letter)).style;
  assert.deepEqual([style('a'), style('D'), style('c')], ['', '', style('b')]);
  assert.match(style('b'), /font-weight:700.*rgb\(calc\([1-9].*calc\(0 .*calc\(0 /);
  assert.match(style('E'), /^background:rgb\(1, 2, 3\);color:rgb\(255,255,255\)$/);
  assert.doesNotMatch(spans.map((span) => span.style).join(), /url|undefined/);
});

test('another language is named, and Python with a slip is not taken for one', () => {
  const ending = { how: 'failed', name: 'SyntaxError', message: 'invalid syntax', line: 1 };
  for (const [code, expected] of [
    ['#include<bits/stdc++.h>\nint main(){\n}', /like C\+\+,/],
    ['class Solution {\npublic:\n  int f() { return 1; }\n};', /like C\+\+,/],
    ['#include <stdio.h>\nint main() {\r\n}', /like C,/],
    ['class Solution {\n    public int numIslands(char[][] grid) {\n    }\n}', /like Java,/],
    ['import java.util.*;', /like Java,/],
    ['# like std::sort\ndef f(x)\n    return {\n}', /cannot read/],
    ['#include <all> the cells\nprint(1', /cannot read/],
  ]) {
    assert.match(explain(ending, 'en', code), expected, code);
  }
});
