// The graph lesson.

import { BOARD_WORDS } from '../../board/index.js';
import { seeksPath } from '../../board/modes.js';
import selectorStyles from '../../board/task.css';
import editorEn from './editor/en.js';
import { withEditor } from './editor/index.js';
import editorStyles from './editor/styles.css';
import editorZh from './editor/zh.js';
import en from './en.js';
import { EXAMPLES } from './examples.js';
import { PATH } from './path.js';
import tasksEn from './tasks/en.js';
import { TASK_EXAMPLES } from './tasks/examples.js';
import { LECTURE, REVIEW, TREE_LECTURE } from './tasks/index.js';
import panelStyles from './tasks/panel.css';
import styles from './tasks/styles.css';
import toolbarStyles from './tasks/toolbar.css';
import tasksZh from './tasks/zh.js';
import zh from './zh.js';

const [DRAWN_PATH, DRAWN_LECTURE] = [PATH, LECTURE].map(withEditor);

/** @type {import('../../element/types.js').Subject} */
export const graph = {
  name: 'graph',
  words: [...BOARD_WORDS, { en, zh }, { en: tasksEn, zh: tasksZh }, { en: editorEn, zh: editorZh }],
  styles: [selectorStyles, styles, panelStyles, toolbarStyles, editorStyles],
  opening: TASK_EXAMPLES.clrs,
  examples: { ...TASK_EXAMPLES, ...EXAMPLES },
  lesson(settings) {
    if (seeksPath(settings)) return DRAWN_PATH;
    if ('output' in settings) return REVIEW;
    return settings.task.trim() === 'tree' ? TREE_LECTURE : DRAWN_LECTURE;
  },
};
