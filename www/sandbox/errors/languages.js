// Which other language a program is in. Ask only of one that Python could not read.

/** The first that fits is used. @type {[string, RegExp][]} */
const SIGNS = [
  ['C#', /^[ \t]*using System[.;]|\bConsole\.Write(?:Line)?\(.*;/m],
  [
    'Java',
    /^[ \t]*import (?:static )?javax?\.|\bSystem\.out\.print|\bstatic void main ?\(|^[ \t]*(?:public|private) [\w<>[\], ]+\(.*\{/m,
  ],
  [
    'C++',
    /^[ \t]*(?:# ?include ?<[\w/+]+>|# ?include ?<bits\/|using namespace |public:)|\bstd::\w|\bcout ?<<|\bvector ?<.*[;{]/m,
  ],
  ['C', /^[ \t]*# ?include ?[<"]|^(?:int|void) main ?\(/m],
  ['JavaScript', /\bconsole\.log\(.*\);|^[ \t]*(?:function \w+ ?\(.*\{|(?:const|let|var) \w+ ?=)/m],
];

/** @type {(ending: { how: string, name: string }, code: string) => string | undefined} */
export function otherLanguage({ how, name }, code) {
  if (how !== 'failed' || !/^(?:Syntax|Indentation|Tab)Error$/.test(name)) return undefined;
  // Python with a slip in it may quote another language, or hold a line of one.
  if (/^[ \t]*def \w+\(/m.test(code) || !/[{;]\s*$/m.test(code)) return undefined;
  return SIGNS.find(([, sign]) => sign.test(code))?.[0];
}
