// A course's stops and questions, in words.

/** @import { Model, Question, Stop } from './types.js' */
/** @typedef {Model['words']} Words */

/** @type {(words: Words, stop: Stop) => string} */
export function titleOf(words, { title, text, lesson, ask = [] }) {
  const own = lesson
    ? `lesson.${lesson.lesson ?? 'maze'}`
    : ask.length
      ? 'course.question'
      : 'course.stop';
  return title || words.text(text ? `stop.${text}` : own);
}

/** @type {(words: Words, stop: Stop) => string} */
export const noteOf = (words, { note, text }) =>
  note || (text ? words.text(`stop.${text}.note`) : '');

/** An order of nodes, or "x = 3", reads wrongly across two lines. @param {string} text */
const unbroken = (text) =>
  /^\w( \w)+$/.test(text)
    ? text.replaceAll(' ', '\u00a0')
    : text.replaceAll(' = ', '\u00a0=\u00a0');

/** @param {Question} question */
export const valuesOf = ({ values }) =>
  Object.fromEntries(
    values.map(([name, it]) => [
      name,
      /^\d+$/.test(it) ? Number(it) : name === 'code' ? it : unbroken(it),
    ]),
  );

/** An answer or a choice, as it is read. @type {(words: Words, answer: string) => string} */
export const answerText = (words, answer) =>
  answer.startsWith('@') ? words.text(`option.${answer.slice(1)}`) : answer;
