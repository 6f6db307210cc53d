// The maze lesson.

import { BOARD, BOARD_WORDS } from '../../board/index.js';
import { seeksPath } from '../../board/modes.js';
import styles from '../../board/open/styles.css';
import { ISLANDS_EXAMPLE } from '../graph/tasks/examples.js';
import { taskSelector } from '../graph/tasks/selector.js';
import en from './en.js';
import { EXAMPLES } from './examples.js';
import { EXPORTS, python } from './exports.js';
import { ISLANDS } from './islands.js';
import { more, toolbar } from './toolbar.js';
import zh from './zh.js';

/** @type {import('../../board/types.js').Lesson} */
const PATH = {
  ...BOARD,
  toolbar,
  more: (model) => [more(model), taskSelector(model)],
  exports: EXPORTS,
  program: python,
};

/** @type {import('../../element/types.js').Subject} */
export const maze = {
  name: 'maze',
  words: [...BOARD_WORDS, { en, zh }],
  styles: [styles],
  opening: { autoplay: '' },
  examples: { ...EXAMPLES, islands: ISLANDS_EXAMPLE },
  lesson: (settings) => (seeksPath(settings) ? PATH : ISLANDS),
};
