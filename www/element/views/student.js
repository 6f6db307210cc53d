// Asks for the number that decides a student's own maze.

import { html, nothing } from 'lit/html.js';
import { typed } from './controls.js';

/** @param {import('../types.js').Model} model */
export function studentPrompt(model) {
  const { words, act, ui } = model;
  const { error } = model.load;
  const begin = () => {
    act.change({ student: model.ui.drafts.student?.trim() ?? '' });
    if (!model.load.error) act.focus();
  };
  const ofStudent = error && {
    ...error,
    message: error.message.replace('seed', words.text('label.student')),
    values: { ...error.values, field: 'student' },
  };
  return html`<div class="cover"><div class="prompt">
    <label class="field"><span>${words.text('student.ask')}</span><input type="text" inputmode="numeric"
      .value=${ui.drafts.student ?? ''}
      @input=${(/** @type {Event} */ event) => act.draft({ student: typed(event) })}
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && begin()}></label>
    <button type="button" class="accent" @click=${begin}>${words.text('student.begin')}</button>
    ${error ? html`<p class="fault" role="alert">${words.message(ofStudent)}</p>` : nothing}
  </div></div>`;
}
