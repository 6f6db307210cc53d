// A course: Learn DFS, or a teacher's own. It has no tab, and shows the other lessons inside it.

import { nothing } from 'lit/html.js';
import en from './en.js';
import messages from './messages.js';
import { Retests } from './programs.js';
import { Progress } from './progress.js';
import enQuestions from './questions.en.js';
import zhQuestions from './questions.zh.js';
import styles from './styles.css';
import { askingView, courseView } from './view.js';
import { LessonViewer } from './viewer.js';
import zh from './zh.js';

/** @import { Lesson, View } from './types.js' */

/** @type {Lesson} */
const COURSE = {
  frame(model, view) {
    // The usual layout is left for an error.
    if (model.load.error) return undefined;
    return model.needsStudent ? askingView(model) : courseView(model, view);
  },
  stage: ({ words }) => ({ description: words.text('lesson.course'), aspect: 0.5 }),
  sentence: () => nothing,
  toolbar: () => nothing,
  transport: () => nothing,
  isPractice: () => true,
  key(model, view, { key }) {
    const by = { PageDown: 1, PageUp: -1 }[key];
    return by ? () => model.local(Progress).move(view, by) : undefined;
  },
  grade(model) {
    const { feedback, outline } = /** @type {Partial<View>} */ (model.now() ?? {});
    const { done = false, score } = feedback ?? {};
    const isBegun = outline?.marks.some((mark) => mark.points !== null);
    const percent = isBegun && score ? Math.floor((100 * score.score) / score.max) : undefined;
    // Every marked task may be right while there is still something to watch.
    return { done, percent: percent === 100 && !done ? 99 : percent };
  },
  afterRender(model, view) {
    model.local(Progress).arrive();
    if (model.needsStudent) model.local(LessonViewer).onWorld();
    else if (view) {
      model.local(LessonViewer).show(view);
      model.local(Retests).advance(view);
    }
  },
};

/** @type {import('../../element/types.js').Subject} */
export default {
  words: [
    { en, zh, messages },
    { en: enQuestions, zh: zhQuestions },
  ],
  styles: [styles],
  opening: { lesson: 'course' },
  examples: {},
  lesson: () => COURSE,
};
