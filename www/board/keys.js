// The keys of a maze or graph, in practice and while walls are edited.

import { isRecursive } from '../core/algorithms.js';
import { WAYS } from '../element/input/keys.js';
import { answer } from '../element/practice.js';
import { moveEnd, setEditing, turnWalls } from './edits.js';
import { beside } from './places.js';
import { makeMove } from './practice.js';

/** @import { Command, Model, View } from './types.js' */

/** @type {(model: Model, view: View, way: string) => Command} */
function cursorKey({ ui, act }, { outline, report }, way) {
  const from = ui.pointed ?? report.sides[0].current ?? outline.start;
  return way ? () => act.pointAt(beside(outline, from, way) ?? from) : undefined;
}

/** @type {(model: Model, view: View, event: KeyboardEvent) => Command} */
function practiceKey(model, view, { key }) {
  const { algorithm, current } = view.report.sides[0];
  const { pointed } = model.ui;
  if (key === 'Backspace') return () => makeMove(model, 'back');
  if (key.toLowerCase() === 'h') return () => answer(model, 'hint');
  if (key === 'Enter' || key === ' ')
    return () => pointed === undefined || makeMove(model, pointed);
  // A depth-first turtle only ever walks, so in a maze the arrows move it directly.
  const walks = view.outline.cols && isRecursive(algorithm);
  if (!walks || !WAYS[key]) return cursorKey(model, view, WAYS[key]);
  const next = beside(view.outline, current ?? 0, WAYS[key]);
  return () => next === undefined || answer(model, next);
}

/** @type {(model: Model, view: View, event: KeyboardEvent) => Command} */
function editKey(model, view, { key, shiftKey }) {
  const { outline } = view;
  const [node, way] = [model.ui.pointed ?? outline.start, WAYS[key]];
  if (key === 'Escape') return () => setEditing(model, false);
  if (key.toLowerCase() === 's') return () => moveEnd(model, outline, 'start', node);
  if (key.toLowerCase() === 'g') return () => moveEnd(model, outline, 'goal', node);
  if (outline.blocks && (key === 'Enter' || key === ' ')) {
    return () => turnWalls(model, outline, [String(node)]);
  }
  if (!way || !shiftKey || outline.blocks) return cursorKey(model, view, way);
  const isInner = beside(outline, node, way) !== undefined;
  return () => isInner && turnWalls(model, outline, [node + way]);
}

/** @type {(model: Model, view: View, event: KeyboardEvent, isOnTimeline: boolean) => Command} */
export function key(model, view, event, isOnTimeline) {
  if (isOnTimeline) return undefined;
  if (model.isPractice) return practiceKey(model, view, event);
  return model.ui.editing ? editKey(model, view, event) : undefined;
}
