// Every task of the graph lesson but `path`. Opening, editing and moving nodes are the path's.

import { nothing } from 'lit/html.js';
import { isWatching } from '../../../board/modes.js';
import { taskSelector } from '../../../board/task.js';
import { boardButtons, strictSwitch } from '../../../board/toolbar.js';
import { field } from '../../../element/views/controls.js';
import { practiceButtons } from '../../../element/views/practice.js';
import { forestSwitch } from '../editor/index.js';
import { graphSettings, openButton, PATH } from '../path.js';
import { taskProgram } from '../program.js';
import { notes } from './notes.js';
import { listing, PANELS } from './panels.js';
import { sentence } from './sentence.js';
import { stage } from './stage.js';

/** @import { Lesson, Model } from './types.js' */

/** @param {Model} model */
function toolbar(model) {
  const { names = [], start = 0 } = model.view?.outline ?? {};
  const hasStart = model.value('task') !== 'tree' || model.settings.start;
  return [
    taskSelector(model),
    openButton(model),
    hasStart ? field(model, 'start', { fallback: names[start] ?? '' }) : nothing,
  ];
}

/** @param {Model} model */
function more(model) {
  return [
    boardButtons(model),
    isWatching(model) ? nothing : strictSwitch(model),
    model.value('task') === 'tree' ? nothing : graphSettings(model),
  ];
}

/** @type {Lesson} */
export const LECTURE = {
  ...PATH,
  toolbar,
  more,
  stage,
  sentence,
  listing,
  program: taskProgram,
  panels: PANELS,
  trailing: forestSwitch,
  notes,
  transport: (model, view) =>
    view.outline.task === 'topological'
      ? practiceButtons(model, nothing)
      : PATH.transport?.(model, view),
};

/** A tree's places say which child is left, so its nodes stay where they are. @type {Lesson} */
export const TREE_LECTURE = {
  ...LECTURE,
  isEditable: () => false,
  holdsTouch: () => false,
  press: (model, _, { hit }) => ({ tap: () => model.act.pointAt(hit?.node) }),
};

/** A program's output for a task is replayed like any other. @type {typeof PATH} */
export const REVIEW = { ...PATH, toolbar, more, trailing: undefined, listing: undefined };
