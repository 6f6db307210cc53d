// The maze lesson.

import { BOARD, BOARD_WORDS } from '../board/index.js';
import en from './en.js';
import { EXAMPLES } from './examples.js';
import { EXPORTS } from './exports.js';
import { more, toolbar } from './toolbar.js';
import zh from './zh.js';

/** @type {import('../board/types.js').Lesson} */
const PATH = { ...BOARD, toolbar, more, exports: EXPORTS };

/** @type {import('../../element/types.js').Subject} */
export const maze = {
  name: 'maze',
  words: [...BOARD_WORDS, { en, zh }],
  opening: { autoplay: '' },
  examples: EXAMPLES,
  lesson: () => PATH,
};
