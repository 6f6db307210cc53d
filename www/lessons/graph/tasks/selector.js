// The choice of task, and the ways out when a task does not fit the graph.

import { isJudged, seeksPath } from '../../../board/modes.js';
import { otherReadings } from '../../../board/open/index.js';
import { choicesOf } from '../../../element/settings/schema.js';
import { button, select } from '../../../element/views/controls.js';
import { FITTING, ISLANDS_EXAMPLE } from './examples.js';

/** @import { Changes, Model, TaskFix } from './types.js' */

/** @type {(task: string) => Changes} Work on one task means nothing for the next. */
const taskChanges = (task) => ({
  task,
  output: null,
  moves: null,
  ...(isJudged({ task }) ? null : { practice: null }),
});

/** @type {(model: Model) => Changes | null} */
function mazeChanges({ settings }) {
  // A grid of 0 and 1 changes sides with the task, so its start might now be in a wall.
  if (settings.source) return { start: null };
  // A carved maze is one island, which would show nothing.
  const isPlain = seeksPath(settings) && !settings.edits;
  return isPlain ? { start: null, source: ISLANDS_EXAMPLE.source } : null;
}

/** @param {Model} model */
export function taskSelector(model) {
  const { text } = model.words;
  const isMaze = model.lessonName === 'maze';
  /** @param {string} task */
  const name = (task) => text(`task.${isMaze && task === 'components' ? 'islands' : task}`);
  const options = choicesOf(model.settings, 'task').map((task) => [task, name(task)]);
  const also = isMaze ? mazeChanges(model) : null;
  const choose = (/** @type {string} */ task) =>
    model.act.change({ ...also, ...taskChanges(task) }, { play: false });
  return select(text('label.task'), model.value('task'), options, choose, 'task-choice');
}

/** @type {(model: Model, fix: TaskFix) => Changes} */
function changesFor(model, fix) {
  if (fix === 'directed') {
    const reading = otherReadings(model.settings.reading, 'directed').join(' ') || null;
    return { directed: 'true', reading };
  }
  if (fix !== 'example') return taskChanges(fix);
  const particulars = { start: null, order: null, directed: null, reading: null, layout: null };
  return { ...particulars, source: FITTING[model.value('task')] };
}

/** @type {(model: Model, fix: TaskFix) => unknown} */
export function fixButton(model, fix) {
  const label = model.words.text(
    fix === 'directed' || fix === 'example' ? `fix.${fix}` : `task.${fix}`,
  );
  return button(label, () => {
    model.act.change(changesFor(model, fix), { play: false });
    model.act.focus();
  });
}
