// What needs saying beyond the step's sentence: how a file was read, why a race is a draw.

import { html, nothing } from 'lit/html.js';
import readings from '../../i18n/readings.js';
import { setEditing, setIfSound } from '../actions.js';
import { otherReadings } from '../attributes.js';
import { exportText } from '../exports.js';
import { button, iconButton } from './controls.js';
import { practiceNotes } from './practice.js';

/** @import { Session } from '../session.js' */
/** @import { Outline, View } from '../types.js' */

const CELLS_FOR_EACH_LOOP = 10;

/** @type {(text: unknown, actions?: unknown) => unknown} */
const note = (text, actions) => html`<div class="note"><p>${text}</p>${actions}</div>`;

/** @type {(session: Session, outline: Outline) => unknown} */
function editNote(session, { cols, blocks }) {
  const { text } = session.words;
  const { work } = session;
  const kind = blocks ? 'blocks' : cols ? 'walls' : 'nodes';
  return note(html`${text(`editing.${kind}`)} <span class="keys">${text(`keys.${kind}`)}</span>`, [
    iconButton('undo', text('undo'), () => work.travel(true), '', !work.past.length),
    iconButton('redo', text('redo'), () => work.travel(false), '', !work.future.length),
    cols ? button(text('saveText'), () => exportText(session, 'text')) : nothing,
    button(text('done'), () => setEditing(session, false), 'accent'),
  ]);
}

/** @type {(session: Session, outline: Outline) => unknown} */
function readingNote(session, { format, notices, rows, cols, names, directed }) {
  const { words } = session;
  /** @param {string} token */
  const reread = (token) => {
    const kept = otherReadings(session.get('reading'), token.split('=')[0]);
    setIfSound(session, {
      reading: [...kept, token].join(' '),
      edits: null,
      start: null,
      goal: null,
    });
  };
  const kind = format === 'graph' ? (directed ? 'directed' : 'undirected') : format;
  const refusal = session.menu || !session.refusal ? '' : words.message(session.refusal);
  // A maze's guesses change its answer, so they are shown unasked.
  return html`<details class="note" .open=${!!cols && notices.some((it) => it.alternatives.length)}>
    <summary>${words.text(`read.${kind}`, { rows, cols, nodes: names.length })}
      ${notices.length ? words.text('read.guesses') : ''}</summary>
    ${notices.map(
      (notice) =>
        html`<p>${words.message(notice)} ${notice.alternatives.map((token) =>
          button(readings[words.lang][token], () => reread(token), 'link'),
        )}</p>`,
    )}${refusal ? html`<p class="fault" role="alert">${refusal}</p>` : nothing}
  </details>`;
}

/** @type {(session: Session, view: View) => unknown} */
function raceNote(session, { outline, report }) {
  const { rows, cols, hasLoops, format } = outline;
  if (report.sides.length < 2 || !cols || hasLoops) return nothing;
  const loops = Math.min(Math.ceil((rows * cols) / CELLS_FOR_EACH_LOOP), (rows - 1) * (cols - 1));
  const addLoops = () => session.set({ loops, phase: 'search' }, { play: true, undoable: true });
  const { text } = session.words;
  return note(
    text('race.tree'),
    format || !loops ? nothing : button(text('race.addLoops'), addLoops),
  );
}

/** @type {(session: Session, view: View) => unknown} */
function visitOrder({ words }, { outline, report }) {
  if (!outline.names.length) return nothing;
  return html`<div class="orders">${report.sides.map(
    ({ order, visited }) =>
      html`<p><span>${words.text('visitOrder')}</span> ${visited > order.length ? '… ' : ''}${order.join(', ')}</p>`,
  )}</div>`;
}

/** @param {Session} session */
export function notes(session) {
  const { view } = session;
  if (!view || session.needsStudent) return nothing;
  const { feedback } = view.report;
  if (session.editing) return editNote(session, view.outline);
  if (feedback) return practiceNotes(session, view, feedback);
  const showsReading = view.outline.format && session.get('source') && session.shows('settings');
  return [
    visitOrder(session, view),
    raceNote(session, view),
    showsReading ? readingNote(session, view.outline) : nothing,
  ];
}
