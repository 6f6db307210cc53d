// One plain sentence for the way that a run ended. Python's own words are shown beside it.

import en from './en.js';
import zh from './zh.js';

/** The first that fits `Name: message` is used. @type {[RegExp, string][]} */
const CAUSES = [
  [/^SyntaxError: invalid (?:non-printable )?character (\S+)/, 'character'],
  [/^SyntaxError: expected ':'/, 'colon'],
  [/^SyntaxError: '(.)' was never closed/, 'unclosed'],
  [/^SyntaxError: unterminated/, 'quote'],
  [/^SyntaxError: Missing parentheses in call to 'print'/, 'print'],
  [/^SyntaxError:/, 'syntax'],
  [/^IndentationError: expected an indented block/, 'block'],
  [/^(?:IndentationError|TabError):/, 'indent'],
  [/^NameError: name '(\S+)' is not defined/, 'name'],
  [/^UnboundLocalError:.* '(\S+)'/, 'unbound'],
  [/^IndexError: pop from/, 'empty'],
  [/^IndexError:/, 'index'],
  [/^KeyError: (?!'pop from|'popitem)(.+)/, 'key'],
  [/^RecursionError:/, 'recursion'],
  [/^ZeroDivisionError:/, 'zero'],
  [/^TypeError:.*unhashable type: '(\w+)'/, 'unhashable'],
  [/^(?:TypeError|AttributeError):.*(?:'NoneType'|NoneType object)/, 'none'],
  [/^TypeError: (\S+\(\)) (?:missing|takes|got)/, 'arguments'],
  [/^TypeError:/, 'type'],
  [/^ValueError: invalid literal for int\(\) with base 10: (.*)/, 'number'],
  [/^ValueError: (?:not enough|too many) values to unpack/, 'unpack'],
  [/^ValueError:/, 'value'],
  [/^AttributeError:.* has no attribute '(\w+)'/, 'attribute'],
  [/^ModuleNotFoundError:.*?'(\S+)'/, 'module'],
  [/^NotImplementedError:/, 'unsupported'],
  [/^FileNotFoundError:/, 'file'],
  [/^AssertionError:/, 'assertion'],
  [/^MemoryError:/, 'MemoryError'],
  [/^EOFError:/, 'input'],
];

/**
 * @param {{ how: string, name: string, message: string }} ending
 * @param {string} lang
 * @returns {string} Empty if the run ended well, or waits for input.
 */
export function explain({ how, name, message }, lang) {
  const words = lang === 'zh' ? zh : en;
  if (how !== 'failed') return words[how === 'killed' ? name : how] ?? '';
  const said = `${name}: ${message}`;
  const [pattern, key] = CAUSES.find(([it]) => it.test(said)) ?? [/^(\w*)/, 'other'];
  return words[key].split('{it}').join(said.match(pattern)?.[1]?.slice(0, 60));
}
