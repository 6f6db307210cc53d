// Reads pasted text line by line, where it may be whole e-mails: a link and its name may be apart.

import { linksIn } from './pasted.js';

const FROM = /^[\s>*]*(?:From|发件人)[\s*]*[:：][\s*]*(\S.*)/i;
const MAIL_ADDRESS = /\s*[<[(][^<[(]*@.*/;
const LABEL = /^[\s>]*([^:：,，]{1,40})[:：]\s*$/;
/** What a student writes before a link, which is no name. */
const PHRASE =
  /\b(?:here|this) is\b|\bhere['’]s\b|\b(?:my|the) (?:link|result|homework|work|answer)|^(?:link|result)$|链接|我的|作业|结果/i;

/**
 * Each line with its links. An e-mail's first link is its sender's, unless it has a name of its own.
 * `isWanting` marks a line that should have had a link: of an e-mail with none, only its `From:`.
 * @param {string} pasted
 */
export function linesOf(pasted) {
  const lines = pasted
    .split('\n')
    .map((text) => ({ text, links: linksIn(text), isWanting: false }));
  /** @type {{ name: string, line: (typeof lines)[number] } | undefined} */
  let mail;
  lines.forEach((line, index) => {
    const [first] = line.links;
    if (!first) {
      const from = FROM.exec(line.text)?.[1];
      const name = from?.replace(MAIL_ADDRESS, '') || from;
      if (name) mail = { name: name.replace(/["*<>]/g, '').trim(), line };
      line.isWanting = !!from || (!mail && !!line.text.trim());
      return;
    }
    const above = lines[index - 1];
    const label = above && !above.links.length && LABEL.exec(above.text)?.[1].trim();
    if (mail?.line.isWanting) {
      mail.line.isWanting = false;
      if (!first.name || PHRASE.test(first.name)) first.name = mail.name;
    } else if (label && !first.name && !PHRASE.test(label)) {
      [first.name, above.isWanting] = [label, false];
    }
  });
  return lines;
}
