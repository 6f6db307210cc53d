// The four puzzles are one function with different blanks, in every language of the code panel.
// A switch turns its lines into comments, so that what is missing stays in sight.

import { render } from '../../listings/template.js';

/** @typedef {'queens' | 'permutations' | 'subsets' | 'paths'} Puzzle */
/**
 * @typedef {object} Blanks
 * @property {string} arg The function's argument.
 * @property {string} complete
 * @property {string} [valid] The test of a complete candidate, where pruning has not made it.
 * @property {string} [before] A line before the loop.
 * @property {string} loop
 * @property {string} hopeless
 * @property {string} push
 * @property {string} pop
 * @property {string} [mark]
 * @property {string} [unmark]
 * @property {string} next The argument of the inner call.
 */

const NOTES = {
  record: 'record | 记录',
  prune: 'prune | 剪枝',
  choose: 'choose | 选择',
  explore: 'explore | 探索',
  undo: 'undo | 撤销',
  differs: 'all paths only | 仅所有路径',
};

/** @type {Record<Puzzle, Blanks>} */
const PYTHON = {
  queens: {
    arg: 'row',
    complete: 'row == n',
    valid: 'no_attacks(path)',
    loop: 'col in range(n)',
    hopeless: 'attacked(row, col, used)',
    push: 'path.append(col)',
    pop: 'path.pop()',
    mark: 'used.add((row, col))',
    unmark: 'used.remove((row, col))',
    next: 'row + 1',
  },
  permutations: {
    arg: 'i',
    complete: 'i == n',
    valid: 'all_different(path)',
    loop: 'x in range(1, n + 1)',
    hopeless: 'x in used',
    push: 'path.append(x)',
    pop: 'path.pop()',
    mark: 'used.add(x)',
    unmark: 'used.remove(x)',
    next: 'i + 1',
  },
  subsets: {
    arg: 'i',
    complete: 'i == n',
    valid: 'sum(path) == target',
    before: 'item = items[i]',
    loop: 'take in True, False',
    hopeless: 'take and sum(path) + item > target',
    push: 'if take: path.append(item)',
    pop: 'if take: path.pop()',
    next: 'i + 1',
  },
  paths: {
    arg: 'cell',
    complete: 'is_goal(cell)',
    loop: 'nxt in route[cell]',
    hopeless: 'nxt in used',
    push: 'path.append(nxt)',
    pop: 'path.pop()',
    mark: 'used.add(nxt)',
    unmark: 'used.remove(nxt)',
    next: 'nxt',
  },
};

/** How the languages with braces differ. */
const DIALECTS = {
  cpp: {
    head: 'void explore(int ',
    int: 'int',
    is: '==',
    each: 'int nxt : route[cell]',
    both: 'bool take : {true, false}',
    add: 'push_back',
    pop: 'path.pop_back();',
    record: 'answers.push_back(path);',
  },
  java: {
    head: 'void explore(int ',
    int: 'int',
    is: '==',
    each: 'int nxt : route[cell]',
    both: 'boolean take : List.of(true, false)',
    add: 'add',
    pop: 'path.remove(path.size() - 1);',
    record: 'answers.add(List.copyOf(path));',
  },
  javascript: {
    head: 'function explore(',
    int: 'let',
    is: '===',
    each: 'const nxt of route[cell]',
    both: 'const take of [true, false]',
    add: 'push',
    pop: 'path.pop();',
    record: 'answers.push([...path]);',
  },
};

/** @type {(dialect: typeof DIALECTS.cpp) => Record<Puzzle, Blanks>} */
function braced({ int, is, each, both, add, pop }) {
  /** @type {(value: string, place?: string) => Pick<Blanks, 'push' | 'pop' | 'mark' | 'unmark'>} */
  const marking = (value, place = value) => ({
    push: `path.${add}(${value});`,
    pop,
    mark: `used[${place}] = true;`,
    unmark: `used[${place}] = false;`,
  });
  return {
    queens: {
      ...PYTHON.queens,
      ...marking('col', 'row][col'),
      complete: `row ${is} n`,
      valid: 'noAttacks(path)',
      loop: `${int} col = 0; col < n; col++`,
    },
    permutations: {
      ...PYTHON.permutations,
      ...marking('x'),
      complete: `i ${is} n`,
      valid: 'allDifferent(path)',
      loop: `${int} x = 1; x <= n; x++`,
      hopeless: 'used[x]',
    },
    subsets: {
      ...PYTHON.subsets,
      complete: `i ${is} n`,
      valid: `sum(path) ${is} target`,
      before: `${int} item = items[i];`,
      loop: both,
      hopeless: 'take && sum(path) + item > target',
      push: `if (take) path.${add}(item);`,
      pop: `if (take) ${pop}`,
    },
    paths: {
      ...PYTHON.paths,
      ...marking('nxt'),
      complete: 'isGoal(cell)',
      loop: each,
      hopeless: 'used[nxt]',
    },
  };
}

/** @type {(zh: boolean) => Record<Puzzle, Blanks>} */
function worded(zh) {
  /** @type {(english: string, chinese: string) => string} */
  const say = (english, chinese) => (zh ? chinese : english);
  /** @type {(value: string, mark?: string) => Pick<Blanks, 'push' | 'pop' | 'mark' | 'unmark'>} */
  const marking = (value, mark = value) => ({
    push: say(`add ${value} to path`, `把 ${value} 加入 path`),
    pop: say('remove the last of path', '去掉 path 的末项'),
    mark: say(`add ${mark} to used`, `把 ${mark} 加入 used`),
    unmark: say(`remove ${mark} from used`, `从 used 中去掉 ${mark}`),
  });
  return {
    queens: {
      ...PYTHON.queens,
      ...marking('col', '(row, col)'),
      complete: 'row = n',
      valid: say('no queens attack each other', '皇后互不攻击'),
      loop: say('col from 0 to n - 1', '从 0 到 n - 1 的每个 col'),
      hopeless: say('a queen in used attacks (row, col)', 'used 中有皇后攻击 (row, col)'),
    },
    permutations: {
      ...PYTHON.permutations,
      ...marking('x'),
      complete: 'i = n',
      valid: say('path repeats no number', 'path 中没有重复的数'),
      loop: say('x from 1 to n', '从 1 到 n 的每个 x'),
      hopeless: say('x is in used', 'x 在 used 中'),
    },
    subsets: {
      ...PYTHON.subsets,
      complete: 'i = n',
      valid: 'sum(path) = target',
      loop: say('of take and leave', '取、不取这两种选择'),
      before: 'item ← items[i]',
      hopeless: say('taking item would pass target', '取 item 会超过 target'),
      push: say('if take, add item to path', '如果取，把 item 加入 path'),
      pop: say('if take, remove it again', '如果取了，再去掉它'),
    },
    paths: {
      ...PYTHON.paths,
      ...marking('nxt'),
      complete: say('cell is a goal', 'cell 是终点'),
      loop: say('nxt in route[cell]', 'route[cell] 中的每个 nxt'),
      hopeless: say('nxt is in used', 'nxt 在 used 中'),
    },
  };
}

/**
 * A language's blanks, and its wording of the rest. `%` stands for a blank.
 * @param {string} language
 * @param {boolean} zh
 */
function grammar(language, zh) {
  const plain = { indent: '  ', comment: '//', end: '', close: '' };
  if (language === 'python') {
    const words = ['def explore(%):', 'if %:', 'for %:', 'answers.append(path[:])', 'continue'];
    return { ...plain, blanks: PYTHON, words: [...words, 'return'], indent: '    ', comment: '#' };
  }
  if (language === 'pseudocode') {
    const words = zh
      ? ['过程 explore(%)', '如果 % 则', '对于 %', '保存 path 的副本', '跳过', '返回']
      : [
          'procedure explore(%)',
          'if % then',
          'for each %',
          'keep a copy of path',
          'skip',
          'return',
        ];
    return { ...plain, blanks: worded(zh), words };
  }
  const dialect = DIALECTS[/** @type {keyof typeof DIALECTS} */ (language)];
  const words = [`${dialect.head}%)`, 'if (%)', 'for (%)', dialect.record, 'continue;', 'return;'];
  return { ...plain, blanks: braced(dialect), words, end: ';', close: '}' };
}

/** The line that finds all paths instead of one. @type {(language: string, lang: string) => string | undefined} */
export const unmarkLine = (language, lang) => grammar(language, lang === 'zh').blanks.paths.unmark;

/**
 * @param {object} choice
 * @param {Puzzle} choice.puzzle
 * @param {string} choice.language
 * @param {string} choice.lang
 * @param {boolean} choice.prune
 * @param {boolean} choice.undo
 * @param {boolean} [choice.target] Whether subsets must have a given sum.
 * @param {boolean} [choice.beside] Points out the line that finding one path lacks.
 * @returns {import('../../listings/template.js').Line[]}
 */
export function puzzleListing({ puzzle, language, lang, prune, undo, target, beside }) {
  const { blanks, words, indent, comment, end, close } = grammar(language, lang === 'zh');
  const [head, test, loop, record, skip, leave] = words;
  const it = blanks[puzzle];
  const [isMaze, hasRule] = [puzzle === 'paths', puzzle !== 'subsets' || target];
  const isTested = puzzle === 'subsets' ? target : !prune;
  const opening = close ? ' {' : '';
  const [pruning, undoing] = [prune, undo].map((isOn) => (isOn ? '' : `${comment} `));
  /** @type {(note: keyof typeof NOTES) => string} */
  const noted = (note) => `  ${comment} ${NOTES[note].split(' | ')[lang === 'zh' ? 1 : 0]}`;
  const undoNote = noted('undo');
  // In a maze the path shrinks either way, and only the mark's line differs.
  const undone = isMaze
    ? [
        `${it.pop} @undo`,
        `${undoing}${it.unmark}${beside && undo ? noted('differs') : undoNote} @undo @forget`,
      ]
    : [
        `${undoing}${it.pop}${undoNote} @undo @forget`,
        prune && it.unmark && `${undoing}${it.unmark} @undo @forget`,
      ];
  /** @type {[depth: number, line: string | false | undefined][]} */
  const lines = [
    [0, `${head.replace('%', it.arg)}${opening} @begin`],
    [1, `${test.replace('%', it.complete)}${opening}`],
    [2, isTested && `${test.replace('%', it.valid ?? '')} @discard`],
    [isTested ? 3 : 2, `${record}${noted('record')} @record`],
    [2, `${leave} @complete`],
    [1, close],
    [1, it.before],
    [1, `${loop.replace('%', it.loop)}${opening}`],
    [2, hasRule && `${pruning}${test.replace('%', it.hopeless)} @prune`],
    [prune ? 3 : 2, hasRule && `${pruning}${prune ? '' : indent}${skip}${noted('prune')} @prune`],
    [2, `${it.push}${noted('choose')} @choose`],
    [2, prune && it.mark && `${it.mark} @choose`],
    [2, `explore(${it.next})${end}${noted('explore')} @explore`],
    [2, undone[0]],
    [2, undone[1]],
    [1, close],
    [close ? 0 : 1, `${close || leave} @return @dead-end`],
  ];
  const text = lines.map(([depth, line]) => (line ? `\n${indent.repeat(depth)}${line}` : ''));
  return render(text.join(''), {}, lang, comment);
}
