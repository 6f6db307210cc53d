// Asks who is at work: for the number that decides their own maze, or whether saved work is theirs.

import { html, nothing } from 'lit/html.js';
import { UNDATED } from '../keeping/sheet.js';
import { button, note, typed } from './controls.js';

/** @import { Sheet } from '../keeping/sheet.js' */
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

/** When something was saved, as people say it. @type {(model: Model, time: number) => string} */
export const timeOf = ({ words }, time) =>
  new Date(time).toLocaleString(words.lang === 'zh' ? 'zh-CN' : 'en-GB', {
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
  });

/** @type {(model: Model, sheet?: Sheet) => void} */
function settle({ act }, sheet) {
  act.claimWork(sheet);
  queueMicrotask(() => act.focusStage());
}

/** None of the work is on show until this is answered. @param {Model} model */
function ownerPrompt(model) {
  const { text } = model.words;
  const sheets = model.book?.unclaimed ?? [];
  /** @param {Sheet} sheet */
  const offer = (sheet) => {
    const when = sheet.revision > UNDATED ? timeOf(model, sheet.revision) : text('student.earlier');
    return html`<li><span>${sheet.name ? html`<b>${sheet.name}</b>, ` : nothing}${when}</span>
      ${button(text('student.mine'), () => settle(model, sheet), sheets.length > 1 ? '' : 'accent')}</li>`;
  };
  return html`<p>${text('student.whose')}</p><ul>${sheets.map(offer)}</ul>
    ${button(text('student.notMine'), () => settle(model))}`;
}

/** @param {Model} model */
export const studentPrompt = (model) =>
  html`<div class="cover"><div class="prompt">${model.isUnclaimed ? ownerPrompt(model) : numberPrompt(model)}</div></div>`;

/** Whose work is on show, and whether it will last. @param {Model} model */
export function studentNote(model) {
  const { book, words, ui } = model;
  // A course, or a course platform, says who the student is and how their work stands.
  if (model.needsStudent || ui.guide) return nothing;
  const isFleeting = book && book.keptIn !== 'device' && !model.isAtRisk;
  return [
    model.settings.seed === 'student' ? numberNote(model) : ownerNote(model),
    isFleeting ? html`<p class="note" role="status">${words.text('atRisk.tab')}</p>` : nothing,
  ];
}

/** @param {Model} model */
function ownerNote(model) {
  const { book, words } = model;
  if (!book?.isResumed) return nothing;
  const student = book.sheet.name;
  const ask = () => {
    model.act.doubtWork();
    queueMicrotask(() => model.act.focus('.prompt > button', { scrolls: true }));
  };
  return html`<p class="hint owner"><span>${words.text(student ? 'student.resumed.named' : 'student.resumed', { student })}</span>
    ${button(words.text('student.notYou'), ask, 'link')}</p>`;
}

/** The number in use, and a way to correct it. @param {Model} model */
function numberNote(model) {
  const { act, words, settings } = model;
  const { student } = settings;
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
