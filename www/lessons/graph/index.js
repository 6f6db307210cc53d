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
import { REVIEW, taskLesson } from './task-lesson.js';
import tasksEn from './task-views/en.js';
import panelStyles from './task-views/panel.css';
import styles from './task-views/styles.css';
import toolbarStyles from './task-views/toolbar.css';
import tasksZh from './task-views/zh.js';
import { TASK_EXAMPLES, TASKS } from './tasks/index.js';
import zh from './zh.js';

const DRAWN_PATH = withEditor(PATH);
const LESSONS = new Map(TASKS.map((task) => [task.name, taskLesson(task)]));

/** @type {import('../../element/types.js').Subject} */
export default {
  words: [
    ...BOARD_WORDS,
    { en, zh },
    { en: tasksEn, zh: tasksZh },
    { en: editorEn, zh: editorZh },
    ...TASKS.map((task) => task.words),
  ],
  styles: [selectorStyles, styles, panelStyles, toolbarStyles, editorStyles],
  opening: TASK_EXAMPLES.clrs,
  examples: { ...TASK_EXAMPLES, ...EXAMPLES },
  lesson(settings) {
    if (seeksPath(settings)) return DRAWN_PATH;
    if ('output' in settings) return REVIEW;
    return LESSONS.get(settings.task.trim()) ?? DRAWN_PATH;
  },
};
