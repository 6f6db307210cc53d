// One plain sentence for the way that a run ended. Python's own words are shown beside it.

import en from './en.js';
import { otherLanguage } from './languages.js';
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
  [/^RecursionError: Stack overflow/, 'stack'],
  [/^RecursionError:/, 'recursion'],
  [/^ZeroDivisionError:/, 'zero'],
  [/^TypeError:.*unhashable type: '(\w+)'/, 'unhashable'],
  [/^(?:TypeError|AttributeError):.*(?:'NoneType'|NoneType object)/, 'none'],
  [/^TypeError: (\S+\(\)) (?:missing|takes|got)/, 'arguments'],
  [/^TypeError:/, 'type'],
  [/^ValueError: args: /, 'quoting'],
  [/^ValueError: invalid literal for int\(\) with base 10: (.*)/, 'number'],
  [/^ValueError: (?:not enough|too many) values to unpack/, 'unpack'],
  [/^ValueError:/, 'value'],
  [/^AttributeError:.* has no attribute '(\w+)'/, 'attribute'],
  [/^ModuleNotFoundError:.*?'(\S+)'/, 'module'],
  [/^NotImplementedError:/, 'unsupported'],
  [/^FileNotFoundError:.*'(.+)'/, 'file'],
  [/^AssertionError:/, 'assertion'],
  [/^MemoryError:/, 'MemoryError'],
  [/^EOFError:/, 'input'],
];

/** @typedef {{ how: string, name: string, message: string, line?: number | null }} Ending */

/** @type {(ending: Ending, code: string) => [key: string, subject?: string]} */
export function causeOfEnding(ending, code) {
  const { how, name, message, line } = ending;
  if (how !== 'failed') return [how === 'killed' ? name : how];
  const language = otherLanguage(ending, code);
  if (language) return ['language', language];
  const said = `${name}: ${message}`;
  const [pattern, key] = CAUSES.find(([it]) => it.test(said)) ?? [/^(\w*)/, 'other'];
  const readsArguments = /\bargv\b/.test(code.split(/\r\n?|\n/)[(line ?? 0) - 1] ?? '');
  if (readsArguments && (key === 'index' || key === 'unpack')) return ['argv'];
  return [key, said.match(pattern)?.[1]?.slice(0, 60)];
}

/** @type {(ending: Ending, lang: string, code: string) => string} Empty if the run ended well, or waits for input. */
export function explain(ending, lang, code) {
  const [key, subject] = causeOfEnding(ending, code);
  return ((lang === 'zh' ? zh : en)[key] ?? '').split('{it}').join(subject);
}
