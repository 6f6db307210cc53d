// The choice between a path and the islands.

import { seeksPath } from '../../../board/modes.js';
import { taskSelector } from '../../../board/task.js';
import { EXAMPLES } from '../examples.js';

/** @import { Changes, Model } from '../../../board/types.js' */

/** @type {(model: Model) => Changes | null} */
function mazeChanges({ settings }) {
  // A grid of 0 and 1 changes sides with the task, so its start might now be in a wall.
  if (settings.source) return { start: null };
  // A carved maze is one island, which would show nothing.
  const isPlain = seeksPath(settings) && !settings.edits;
  return isPlain ? { start: null, source: EXAMPLES.islands.source } : null;
}

/** @param {Model} model */
export const mazeTaskSelector = (model) =>
  taskSelector(model, { words: { components: 'islands.task' }, also: mazeChanges(model) });
