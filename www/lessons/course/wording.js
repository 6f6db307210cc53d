// A course's stops and questions, in words.

/** @import { Model, Question, Stop } from './types.js' */
/** @typedef {Model['words']} Words */

/** @type {(words: Words, stop: Stop) => string} */
export const titleOf = (words, { title, text }) =>
  title || (text ? words.text(`stop.${text}`) : '');

/** @type {(words: Words, stop: Stop) => string} */
export const noteOf = (words, { note, text }) =>
  note || (text ? words.text(`stop.${text}.note`) : '');

/** @param {Question} question */
export const valuesOf = ({ values }) =>
  Object.fromEntries(values.map(([name, it]) => [name, /^\d+$/.test(it) ? Number(it) : it]));

/** An answer or a choice, as it is read. @type {(words: Words, answer: string) => string} */
export const answerText = (words, answer) =>
  answer.startsWith('@') ? words.text(`option.${answer.slice(1)}`) : answer;
