// The graph lesson.

import { BOARD_WORDS } from '../board/index.js';
import en from './en.js';
import { EXAMPLES } from './examples.js';
import { PATH } from './path.js';
import zh from './zh.js';

/** @type {import('../../element/types.js').Subject} */
export const graph = {
  name: 'graph',
  words: [...BOARD_WORDS, { en, zh }],
  opening: { lesson: 'graph' },
  examples: EXAMPLES,
  lesson: () => PATH,
};
