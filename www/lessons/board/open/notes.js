// Saying how a text was read, and asking where it leaves that in doubt.

import { html, nothing } from 'lit/html.js';
import { button } from '../../../element/views/controls.js';
import readings from '../../../i18n/readings.js';
import { reread, withToken } from './reading.js';

/** @import { Notice } from '../../../generated/dfs_lab.js' */
/** @import { Model, Outline } from '../types.js' */

/** @typedef {(token: string) => void} Choose */

export const ROLES = ['wall', 'floor', 'start', 'goal'];

/** @type {(model: Model, notice: Notice, choose: Choose, kind?: string) => unknown} */
const alternatives = ({ words }, notice, choose, kind) =>
  notice.alternatives.map((token) =>
    button(readings[words.lang][token], () => choose(token), kind),
  );

/** A guess, with links that reverse it. @type {(model: Model, notice: Notice, choose: Choose) => unknown} */
export const guess = (model, notice, choose) =>
  html`<p>${model.words.message(notice)} ${alternatives(model, notice, choose, 'link')}</p>`;

/** @type {(model: Model, notices: Notice[], choose: Choose) => unknown} */
export function questions(model, notices, choose) {
  const { text, message } = model.words;
  /** @param {Notice} notice */
  const question = (notice) => {
    const taken = Object.fromEntries(notice.values).doubt;
    const [key, role] = taken.split('=');
    const roles = key.startsWith('cell:') ? ROLES.filter((other) => other !== role) : [];
    return html`<div class="note doubt" role="status"><p>${message(notice)} <b>${text('doubt.ask')}</b></p>
      ${button(text('doubt.yes'), () => choose(taken))}${alternatives(model, notice, choose)}
      ${roles.map((other) => button(text(`doubt.${other}`), () => choose(`${key}=${other}`)))}</div>`;
  };
  return notices.filter((notice) => notice.doubt).map(question);
}

/** @type {(model: Model) => Choose} */
const rereading = (model) => (token) => reread(model, withToken(model.settings.reading, token));

/**
 * The open questions about the text on show. Every mode shows these, the editor too.
 * @type {(model: Model, view: { outline: Pick<Outline, 'notices'> }) => unknown}
 */
export function doubtNotes(model, { outline: { notices = [] } }) {
  const { ui, words } = model;
  // The dialog asks them itself.
  if (ui.menu === 'open' || !model.isCurrent) return nothing;
  const isRefused = !ui.menu && ui.refusal && notices.length;
  return [
    questions(model, notices, rereading(model)),
    isRefused ? html`<p class="fault" role="alert">${words.message(ui.refusal)}</p>` : nothing,
  ];
}

/** The guesses that the text settles. @type {(model: Model, outline: Outline) => unknown} */
export function readingNote(model, outline) {
  const { format, rows, cols, names, directed } = outline;
  const { words, settings } = model;
  if (!format || !settings.source || !model.shows('settings')) return nothing;
  const kind = format === 'graph' ? (directed ? 'directed' : 'undirected') : format;
  const settled = outline.notices.filter((notice) => !notice.doubt);
  // A maze's guesses change its answer, so they are shown unasked.
  const isOpen = !!cols && settled.some((notice) => notice.alternatives.length);
  return html`<details class="note" .open=${isOpen}>
      <summary>${words.text(`read.${kind}`, { rows, cols, nodes: names.length })}
        ${settled.length ? words.text('read.guesses') : ''}</summary>
      ${settled.map((notice) => guess(model, notice, rereading(model)))}
    </details>`;
}
