// A student's move, in any lesson that has the `moves` attribute.

import { core } from '../core/wasm.js';
import { part } from './settings/canonical.js';
import { writeLink } from './settings/links.js';
import { LESSON } from './settings/schema.js';
import { forCore } from './settings/values.js';

/** @import { Feedback, Model, Settings } from './types.js' */

/**
 * A move to a node, a return, or a request for a hint.
 * @type {(model: Model, move: number | 'back' | 'hint') => void}
 */
export function answer(model, move) {
  const { act } = model;
  if (!model.isCurrent || model.needsStudent) return;
  // A move made while looking back at the replay would be judged against another position.
  if (model.step < model.steps) return act.stopAt(model.steps);
  if (model.now()?.feedback?.done) return;
  const { pointed } = model.ui;
  const node = typeof move === 'number' ? move : undefined;
  act.change({ moves: core().with_move(model.settings.moves ?? '', node, move === 'hint') });
  act.pointAt(pointed);
  announceScore(model);
}

/** Tells the host page the score, if the exercise is finished. @param {Model} model */
export function announceScore(model) {
  const { done, score } = model.now()?.feedback ?? {};
  if (done && score) model.act.emit('dfs-score', { score: score.score, max: score.max });
}

/** The moves so far stay, since their mistakes and hints still count. @param {Model} model */
export function startAgain({ act, settings }) {
  act.change({ moves: core().with_new_attempt(settings.moves ?? '') });
  act.focusStage();
}

/** This page's address, with the lesson and the student's work on it. @param {Model} model */
export const resultLink = ({ settings }) =>
  `${location.href.split('#')[0]}#${writeLink(part(settings, [...LESSON, 'student', 'work']))}`;

/** The judge's last word on the work in these settings, if they are an exercise. @param {Settings} settings */
export function finalFeedback(settings) {
  /** @type {Feedback | null} */
  const feedback = JSON.parse(core().final_feedback(forCore(settings)));
  return feedback?.score ? { ...feedback, score: feedback.score } : null;
}

/** The judge gives full marks so far to work just begun, so only finished work has a score. @param {Model} model */
export function gradeOfMoves({ settings }) {
  const feedback = finalFeedback(settings);
  if (!feedback?.done) return { done: false };
  const { score, max } = feedback.score;
  return { done: true, percent: max ? Math.floor((100 * score) / max) : 100 };
}
