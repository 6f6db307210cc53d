// Asks who is at work: for the number that decides their own maze, or whether saved work is theirs.

import { html, nothing } from 'lit/html.js';
import { isName, isSameName } from '../keeping/names.js';
import { UNDATED } from '../keeping/sheet.js';
import { button, note, pausingTaps, typed } from './controls.js';

/** @import { Sheet } from '../keeping/sheet.js' */
/** @import { Model } from '../types.js' */

/** A field for `drafts.student`, where Enter submits it. @type {(model: Model, label: string, submit: () => void) => unknown} */
function studentField({ act, ui }, label, submit) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // The stage gets the focus, and must not take this key for a move.
    event.preventDefault();
    submit();
  };
  return html`<label class="field"><span>${label}</span><input type="text"
    autocomplete="off" autocapitalize="off" spellcheck="false" .value=${ui.drafts.student ?? ''}
    @input=${(/** @type {Event} */ event) => act.draft({ student: typed(event) })}
    @keydown=${onKey}></label>`;
}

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
  return html`${studentField(model, words.text('student.ask'), begin)}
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
  act.draft({ student: undefined, sought: undefined });
  act.claimWork(sheet);
  queueMicrotask(() => act.focusStage());
}

/**
 * None of the work is on show until this is answered, and work with a name on it is offered only
 * to someone who types that name.
 * @param {Model} model
 */
function ownerPrompt(model) {
  const { act, words } = model;
  const { sought } = model.ui.drafts;
  const sheets = model.book?.unclaimed ?? [];
  const found = sheets.filter(({ name }) => isSameName(name, sought ?? ''));
  const offered = found.length ? found : sheets.filter(({ name }) => !isName(name));
  const seek = () => act.draft({ sought: model.ui.drafts.student ?? '' });
  /** @param {Sheet} sheet */
  const offer = (sheet) => {
    const { name, revision } = sheet;
    const when = revision > UNDATED ? timeOf(model, revision) : words.text('student.earlier');
    return html`<li><span><b>${found.length ? name : words.text('student.unnamed')}</b> · ${when}</span>
      ${button(words.text('student.mine'), () => settle(model, sheet), found.length ? 'accent' : '')}</li>`;
  };
  const search = html`<div class="seek">${studentField(model, words.text('student.seek'), seek)}
    ${button(words.text('student.find'), seek)}</div>`;
  const isUnknown = sought !== undefined && !found.length;
  return html`<p>${words.text('student.whose')}</p>
    ${sheets.some(({ name }) => isName(name)) ? search : nothing}
    <div aria-live="polite">${isUnknown ? html`<p>${words.text('student.unknown')}</p>` : nothing}
      ${offered.length ? html`<ul>${offered.map(offer)}</ul>` : nothing}</div>
    ${button(words.text('student.notMine'), () => settle(model))}`;
}

const pauseTaps = pausingTaps('*');

/** @param {Model} model */
export const studentPrompt = (model) =>
  html`<div class="cover"><div class="prompt" @click=${pauseTaps}>${model.isUnclaimed ? ownerPrompt(model) : numberPrompt(model)}</div></div>`;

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
