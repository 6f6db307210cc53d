import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { linesOf } from '../../www/app/homework/mail.js';
import { linksIn } from '../../www/app/homework/pasted.js';
import { toTsv, toXlsx } from '../../www/app/homework/spreadsheet.js';

const [A, B] = ['#v=1&c=0a&start=1+2&student=Jo%20B&moves=3x', '#v=1&c=0b&moves=45'];
const [a, b] = [A, B].map((fragment) => `https://example.edu/dfs/index.html${fragment}`);
const safe = (link) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=05%7C02%7Cjo%40example.edu&sdata=ab%3D&reserved=0`;

test('each link on a line gets the name that belongs to it', () => {
  const cases = [
    [`Cy ${a} , Di ${b}`, ['Cy', A], ['Di', B]],
    [`Ann ${a} Bob ${a}`, ['Ann', A], ['Bob', A]],
    [`${a} Ann, ${b} Bob`, ['Ann', A], ['Bob', B]],
    [`Cy: ${a} (late), Di: ${b} thanks`, ['Cy', A], ['Di', B]],
    [`Lee, Cy ${a}; Wu, Di ${b}`, ['Lee Cy', A], ['Wu Di', B]],
    [`Cy,${a},Di,${b}`, ['Cy', A], ['Di', B]],
    [`Cy ${a} ${b}`, ['Cy', A], ['Cy', B]],
    [`张三：${a}，李四：${b}。`, ['张三', A], ['李四', B]],
    [`${a};Jo;done`, ['Jo', A]],
    [`${a}\tJo Bloggs\tdone\r`, ['Jo Bloggs', A]],
    [`"${a}","Jo"`, ['Jo', A]],
    [`2026/10/01 9:15:02 AM\t007\t${a}`, ['007', A]],
    [`2023-01-0042 ${a}`, ['2023-01-0042', A]],
    [`Jo [${a}](${a})`, ['Jo', A]],
    [`Jo ${a.replaceAll('&', '&amp;')};done`, ['Jo', A]],
    [`Jo ${safe(a)}`, ['Jo', A]],
    [`Jo ${a}<${safe(a)}>`, ['Jo', A]],
    [`${safe(safe(a))};Jo`, ['Jo', A]],
    [`Jo ${safe('https://example.edu/')}${A}`, ['Jo', A]],
    [`Jo https://www.google.com/url?q=${encodeURIComponent(a)}&sa=D`, ['Jo', A]],
    [`Jo file:///C:/work/lesson(1).html${A}`, ['Jo', A]],
    [A, ['', A]],
    ['Jo https://example.edu/help'],
  ];
  for (const [line, ...expected] of cases) {
    assert.deepEqual(
      linksIn(line).map((it) => [it.name, it.fragment]),
      expected,
      line,
    );
  }
});

test('a workbook keeps student numbers as text, and scores as numbers', () => {
  const rows = [['007', '110101199003071234', '=1+1', '<b>&\u0001', 12]];
  const sheet = strFromU8(unzipSync(toXlsx(rows))['xl/worksheets/sheet1.xml']);
  const texts = [...sheet.matchAll(/t="inlineStr"><is><t>(.*?)<\/t>/g)].map((it) => it[1]);
  assert.deepEqual(texts, ['007', '110101199003071234', '=1+1', '&#60;b&#62;&#38;']);
  assert.match(sheet, /<c r="E1"><v>12<\/v>/);
  assert.equal(toTsv(rows), "007\t110101199003071234\t'=1+1\t<b>&\t12");
});

test('in whole e-mails, a link is credited to its sender and the other lines are let be', () => {
  const lines = linesOf(`Di:
${a}
1. Gus - ${a}
From: "Ann Lee" <ann@example.edu>
Dear Dr Wu,
here is my link: ${a}.
From: Bob Ray <bob@example.edu>
I forgot.
发件人：张三 <zs@example.edu>
${b}
${a}
From: tutor@example.edu
My Nguyen ${b}`);
  const names = lines.flatMap(({ links }) => links.map((it) => it.name));
  assert.deepEqual(names, ['Di', 'Gus', 'Ann Lee', '张三', '', 'My Nguyen']);
  const wanting = lines.filter((it) => it.isWanting).map((it) => it.text);
  assert.deepEqual(wanting, ['From: Bob Ray <bob@example.edu>']);
});
