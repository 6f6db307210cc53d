// Saying how a text was read, and asking where it leaves that in doubt.

import { html, nothing } from 'lit/html.js';
import { button } from '../../element/views/controls.js';
import readings from '../../i18n/readings.js';
import { reread, withToken } from './reading.js';

/** @import { Notice } from '../../generated/dfs_lab.js' */
/** @import { Model, Outline } from '../types.js' */

/** @typedef {Pick<Outline, 'format' | 'rows' | 'cols' | 'names' | 'notices'> & { directed?: boolean }} ReadOutline */
/** @typedef {(...tokens: string[]) => void} Choose */

/** @type {(model: Model, notice: Notice, choose: Choose, kind?: string) => unknown} */
const alternatives = ({ words, settings }, notice, choose, kind) =>
  notice.alternatives.map((token) => {
    // Among islands, a matrix has land and water, not walls.
    const isSwap = settings.task === 'components' && token.startsWith('wall=');
    return button(readings[words.lang][isSwap ? 'land=walls' : token], () => choose(token), kind);
  });

/** A guess, with links that reverse it. @type {(model: Model, notice: Notice, choose: Choose) => unknown} */
export const guess = (model, notice, choose) =>
  html`<p>${model.words.message(notice)} ${alternatives(model, notice, choose, 'link')}</p>`;

/** @param {Notice} doubt The token that confirms it. */
const confirmation = (doubt) => Object.fromEntries(doubt.values).doubt;

/**
 * One question for each doubt, but one for all the symbols, which the dialog's legend answers.
 * @type {(model: Model, notices: Notice[], choose: Choose) => unknown}
 */
export function questions(model, notices, choose) {
  const { words, act, ui } = model;
  const doubts = notices.filter((notice) => notice.doubt);
  const symbols = doubts.filter((doubt) => confirmation(doubt).startsWith('cell:'));
  /** @type {(asked: Notice[], others: unknown) => unknown} */
  const question = (asked, others) =>
    html`<div class="note doubt" role="status">
      <p>${asked.map((doubt) => words.message(doubt)).join(' ')} <b>${words.text('doubt.ask')}</b></p>
      <div>${button(words.text('doubt.yes'), () => choose(...asked.map(confirmation)))}${others}</div></div>`;
  const change =
    ui.menu === 'open' ? nothing : button(words.text('doubt.change'), () => act.open('open'));
  return [
    symbols.length ? question(symbols, change) : nothing,
    doubts
      .filter((doubt) => !symbols.includes(doubt))
      .map((doubt) => question([doubt], alternatives(model, doubt, choose))),
  ];
}

/** @type {(model: Model) => Choose} */
const rereading =
  (model) =>
  (...tokens) =>
    reread(model, tokens.reduce(withToken, model.settings.reading ?? ''));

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

/** The guesses that the text settles. @type {(model: Model, outline: ReadOutline) => unknown} */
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
