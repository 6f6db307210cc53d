// What a student brings to the Code tab: files, arguments, answers, tabs and other languages.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertAccessible,
  becomes,
  change,
  eventually,
  get,
  press,
  ready,
  says,
  startHarness,
} from './harness/index.mjs';

const { openLesson } = await startHarness();

const outputOf = async (lab) => (await get(lab, 'result'))?.output;

/** @param {Record<string, string>} files */
async function drop(lab, files) {
  await lab.locator('.cm-content').evaluate((editor, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files))
      dataTransfer.items.add(new File([text], name));
    const event = { dataTransfer, bubbles: true, cancelable: true, composed: true };
    editor.dispatchEvent(new DragEvent('drop', event));
  }, files);
}

test('a program is given what it needs', async (t) => {
  const code = 'print(input("name? "))';
  const { page, lab } = await openLesson(t, { lesson: 'code', code }, { file: 'index.html' });
  const sentence = lab.locator('.sentence');
  const reload = async (part) => {
    await eventually(() => assert.match(page.url(), part));
    await page.reload();
    await ready(lab);
  };

  await t.test('answers are of one run', async () => {
    const answer = async () => {
      await lab.getByLabel('name?').fill('Ada');
      await lab.getByLabel('name?').press('Enter');
      await becomes(() => outputOf(lab), 'name? Ada\n');
    };
    await answer();
    await reload(/Ada/);
    await press(lab, 'Run');
    await says(sentence, /waiting for input/);
    await answer();
    await change(lab, { code: 'print(input())' });
    assert.equal((await get(lab, 'result')).error.name, 'EOFError');
  });

  await t.test('files and arguments are added, kept and removed', async () => {
    await drop(lab, {
      'tools.py': 'def read(name): return open(name).read()',
      'solve.py': 'import sys, tools\r\nprint(tools.read(sys.argv[1]))',
    });
    await says(sentence, /needs arguments/);
    await lab.getByLabel('Arguments').fill('"my maze.txt"');
    await lab.getByLabel('Arguments').press('Enter');
    await says(sentence, /no file my maze\.txt/);
    const buffer = Buffer.from('\ufeff#中#', 'utf16le');
    await lab.getByLabel('Add a file').setInputFiles({ name: 'my maze.txt', mimeType: '', buffer });
    await becomes(() => outputOf(lab), '#中#\n');
    await assertAccessible(page);
    await reload(/%E4%B8%AD|中/);
    assert.equal(await outputOf(lab), '#中#\n');
    await drop(lab, { 'big.txt': 'x'.repeat(2 ** 20) });
    await says(lab.locator('.frame'), /may have 1,?048,?576 bytes in all/);
    await press(lab, 'Remove my maze.txt');
    await says(sentence, /no file my maze\.txt/);
    assert.deepEqual(Object.keys(JSON.parse(await get(lab, 'files'))), ['tools.py']);
    await assert.rejects(change(lab, { files: '{"../x": ""}' }), /cannot name a file/);
    await assert.rejects(change(lab, { files: '{"x": 1}' }), /JSON object/);
    await change(lab, { files: null, args: null });
  });

  await t.test('Enter indents as the program does', async () => {
    for (const indent of ['\t', '  ']) {
      await change(lab, { code: `for n in 1, 2:\n${indent}if n > 1:` });
      await lab.locator('.cm-content').press('ControlOrMeta+End');
      await page.keyboard.type('\nprint(n)\nprint(3)');
      await press(lab, 'Run');
      await becomes(() => outputOf(lab), '2\n3\n');
      assert.ok((await get(lab, 'code')).endsWith(`\n${indent}${indent}print(3)`));
    }
  });

  await t.test('output is shown as on a terminal, and stays text', async () => {
    await change(lab, {
      code: 'import os\nprint(1)\nos.system("cls")\nprint("\\33[41m<b>")\n1 / 0',
    });
    assert.equal(await lab.locator('.printed pre').textContent(), '<b>\n');
    const colour = (span) => getComputedStyle(span).backgroundColor;
    assert.match(await lab.locator('.printed span').first().evaluate(colour), /\(\d+, 0, 0\)/);
    assert.equal(await outputOf(lab), '1\n\x1b[41m<b>\n');
  });

  await t.test('recursion is deep, or the browser is named as its limit', async () => {
    const descent = (call) => `import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def f(n): return n and 1 + ${call}
print(f(3000))`;
    await change(lab, { code: descent('sum(f(m) for m in [n - 1])') });
    assert.equal(await outputOf(lab), '3000\n');
    await change(lab, { code: descent('[*map(f, [n - 1])][0]') });
    await says(sentence, /browser’s limit/);
  });

  await t.test('C++ is named, and leads to Check my program', async () => {
    const source = '#include <iostream>\nint main() {\n  std::cout << 1;\n}';
    await change(lab, { code: source });
    await says(sentence, /looks like C\+\+/);
    await press(lab.locator('.note'), 'Check my program');
    await says(lab.getByRole('dialog'), /Check my program/);
    await page.keyboard.press('Escape');
    await press(lab, 'Undo');
    await becomes(() => get(lab, 'code'), source);
  });
});
