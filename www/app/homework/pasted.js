// Finds the links in what a teacher pastes, and whose each one is.

/** A fragment ends at the first character that a link never holds, and never with punctuation. */
const FRAGMENT = /#[a-z]+[=&](?:(?:&amp;|[\w%&=+.*-])*[A-Za-z0-9=])?/;
const ADDRESS = /(?:https?|file):\/\/(?:(?!(?:https?|file):\/\/)[^\s#<>",;])*/;
/** A link, with or without its address; or any other address, which may be a wrapper. */
const LINK = new RegExp(
  `(?:${ADDRESS.source})?(${FRAGMENT.source})|https?://(?:&amp;|[\\w%&=+.*~:/?@!$-])+`,
  'g',
);
const CELL_BREAK = /[\t;；|,，]/;
const PUNCTUATION = /[\s:,;<>()[\]"：，；。（）“”]+/;
const TIMESTAMP = /\b(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T])?\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?\b/g;
const NUMBERING = /^\s*\d{1,3}[.)、]\s*(?=\p{L})/u;
const LONGEST_NAME = 60;
const MOST_WRAPPERS = 3;

/**
 * Mail filters such as Outlook's Safe Links put the whole link in a parameter of their own.
 * @param {string} address
 * @returns {string | undefined}
 */
function unwrap(address) {
  let inner = address.replaceAll('&amp;', '&');
  for (let depth = 0; depth < MOST_WRAPPERS; depth++) {
    const values = [...new URLSearchParams(inner.slice(inner.indexOf('?') + 1)).values()];
    inner = values.find((value) => /^(https?|file):\/\//.test(value)) ?? '';
    // A wrapper that leaves a link's plus signs bare has had them read as spaces.
    const fragment = FRAGMENT.exec(inner.replaceAll(' ', '+'))?.[0];
    if (fragment) return fragment;
  }
  return undefined;
}

/** The cells of some text that hold words, as a form or a spreadsheet gives them. @param {string} text */
function cellsOf(text) {
  const isWord = (/** @type {string} */ word) => /[\p{L}\p{N}]/u.test(word);
  return text
    .replace(TIMESTAMP, ' ')
    .replace(NUMBERING, '')
    .split(CELL_BREAK)
    .map((cell) => cell.split(PUNCTUATION).filter(isWord).join(' '))
    .filter(Boolean);
}

/**
 * A line's links, and the text before, between and after them.
 * @param {string} line
 */
function split(line) {
  /** @type {string[]} */
  const fragments = [];
  const gaps = [''];
  let end = 0;
  for (const match of line.matchAll(LINK)) {
    gaps[gaps.length - 1] += ` ${line.slice(end, match.index)}`;
    end = match.index + match[0].length;
    const fragment = match[1] ?? unwrap(match[0]);
    if (!fragment) continue;
    fragments.push(fragment.replaceAll('&amp;', '&'));
    gaps.push('');
  }
  gaps[gaps.length - 1] += ` ${line.slice(end)}`;
  return { fragments, gaps };
}

/**
 * Names stand before their links, unless the line begins with a link. A link with no name of its
 * own has its neighbour's.
 * @param {string} line
 * @returns {{ fragment: string, name: string }[]}
 */
export function linksIn(line) {
  const { fragments, gaps } = split(line);
  const first = cellsOf(gaps[0]);
  const names = first.length
    ? gaps.slice(0, -1).map((gap) => cellsOf(gap).slice(-first.length))
    : gaps
        .slice(1)
        .map((gap) => cellsOf(gap.split(/[\t;；|]/).find((it) => cellsOf(it).length) ?? ''));
  const links = fragments.map((fragment, index) => ({
    fragment,
    name: names[index].join(' ').slice(0, LONGEST_NAME),
  }));
  let name = '';
  for (const link of first.length ? links : [...links].reverse()) name = link.name ||= name;
  // Mail and Markdown write a link twice: as its text, and as its target.
  return links.filter(
    (link, index) =>
      link.fragment !== links[index - 1]?.fragment || link.name !== links[index - 1].name,
  );
}
