// A listing is written as plain code. Marks at the end of a line say how to show it:
//
//   @take   steps of this kind light the line
//   ?memo   the line is there only if this flag is set; with ?!memo, only if it is not
//   #back   the line ends with this comment from NOTES
//
// Text written as `English | 中文` is shown in the reader's language.

/** @typedef {{ text: string, lit: string[] }} Line */

/** @type {Record<string, string>} */
const NOTES = {
  edge: 'off the grid | 越界',
  seen: 'been there | 已访问',
  back: 'walk back | 回溯，笔退回',
  dead: 'dead end | 死路，回溯',
  grow: 'on the way out | 返回途中记下',
  early: 'mark now | 立即标记',
  oldest: 'oldest | 队首',
  newest: 'newest | 栈顶',
  gap: 'fill the gap | 补上空位',
  goal: 'the goal first | 终点在最前',
  reverse: 'ans is backwards | ans 是倒序',
  record: 'record | 记录',
  prune: 'prune | 剪枝',
  choose: 'choose | 选择',
  explore: 'explore | 探索',
  undo: 'undo | 撤销',
  differs: 'all paths only | 仅所有路径',
};

const CONDITION = / \?(!?)(\w+)/g;
const MARK = / ([@#])([\w-]+)/g;
const BOTH_LANGUAGES = /^(.*(?:#|\/\/) | *)(.*) \| (.*)/;

/** Leaves out the lines whose flags are wrong. @type {(template: string, flags: Record<string, unknown>) => string} */
export const shownLines = (template, flags) =>
  template
    .split('\n')
    .filter((line) =>
      [...line.matchAll(CONDITION)].every(([, not, name]) => !flags[name] === !!not),
    )
    .join('\n')
    .replace(CONDITION, '');

/**
 * @param {string} template Starts with a line break.
 * @param {Record<string, unknown>} flags
 * @param {string} lang
 * @param {string} comment What starts a comment in the template's language.
 * @returns {Line[]}
 */
export function render(template, flags, lang, comment) {
  const [, ...lines] = shownLines(template, flags).split('\n');
  return lines.map((source) => {
    /** @type {string[]} */
    const lit = [];
    const text = source.replace(MARK, (_, mark, name) => {
      if (mark === '@') lit.push(name);
      return mark === '#' ? `  ${comment} ${NOTES[name]}` : '';
    });
    return { text: text.replace(BOTH_LANGUAGES, lang === 'zh' ? '$1$3' : '$1$2'), lit };
  });
}
