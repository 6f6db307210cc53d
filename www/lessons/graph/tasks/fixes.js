// The ways out when a task does not fit the graph.

import { otherReadings } from '../../../board/open/index.js';
import { taskChanges } from '../../../board/task.js';
import { button } from '../../../element/views/controls.js';
import { FITTING } from './examples.js';

/** @import { Changes, Model, TaskFix } from './types.js' */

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
