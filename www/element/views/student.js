// Asks who is at work: for the number that decides their own maze, or whether saved work is theirs.

import { html, nothing } from 'lit/html.js';
import { button, note, typed } from './controls.js';

/** @import { Model } from '../types.js' */

/** @param {Model} model */
function numberPrompt(model) {
  const { words, act, ui } = model;
  const begin = () => {
    const student = model.ui.drafts.student?.trim();
    act.draft({ student: undefined, noStudent: student ? undefined : 'true' });
    if (!student) return act.focus('.prompt input');
    act.change({ student });
    act.focusStage();
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // The stage gets the focus, and must not take this key for a move.
    event.preventDefault();
    begin();
  };
  return html`<label class="field"><span>${words.text('student.ask')}</span><input type="text"
      autocomplete="off" autocapitalize="off" spellcheck="false" .value=${ui.drafts.student ?? ''}
      @input=${(/** @type {Event} */ event) => act.draft({ student: typed(event) })}
      @keydown=${onKey}></label>
    ${button(words.text('student.begin'), begin, 'accent')}
    ${ui.drafts.noStudent ? html`<p class="fault" role="alert">${words.text('student.missing')}</p>` : nothing}`;
}

/** @param {Model} model */
function ownerPrompt({ words, act, settings }) {
  const { student = '', seed } = settings;
  /** @param {boolean} isMine */
  const settle = (isMine) => {
    // Work under a student's number is kept for them.
    /** @type {import('../types.js').Changes} */
    const afresh = settings.answers ? { answers: null } : { moves: '' };
    if (!isMine) act.change({ student: null, ...(seed !== 'student' && afresh) });
    act.claimWork();
    act.focusStage();
  };
  return html`<p>${words.text(student ? 'student.whose.named' : 'student.whose', { student })}</p>
    ${button(words.text('student.mine'), () => settle(true), 'accent')}
    ${button(words.text('student.notMine'), () => settle(false))}`;
}

/** @param {Model} model */
export const studentPrompt = (model) =>
  html`<div class="cover"><div class="prompt">${model.isUnclaimed ? ownerPrompt(model) : numberPrompt(model)}</div></div>`;

/** The number in use, and a way to correct it. @param {Model} model */
export function studentNote(model) {
  const { act, words, settings } = model;
  const { student, seed } = settings;
  // In a course platform's package, the platform says who the student is.
  if (seed !== 'student' || model.needsStudent || model.ui.guide) return nothing;
  const correct = () => {
    act.draft({ student });
    act.change({ student: null });
    queueMicrotask(() => act.focus('.prompt input'));
  };
  return note(
    words.text('student.current', { student }),
    button(words.text('student.change'), correct),
  );
}
