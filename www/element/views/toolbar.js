// The settings that a lesson needs most. The rest are behind More.

import { html, nothing } from 'lit/html.js';
import { newMaze, PARTICULARS } from '../actions.js';
import { CONVENTIONS, conventionOf } from '../conventions.js';
import { endText } from '../places.js';
import { button, field, iconButton, menu, toggle } from './controls.js';
import { more } from './more.js';

/** @import { Session } from '../session.js' */
/** @import { Changes } from '../types.js' */

const SIZES = [3, 5, 8, 12, 20, 50, 200, 1000];

/** @param {Session} session */
function sizeMenu(session) {
  const { rows = 20, cols = 20 } = session.attributes();
  /** @param {number} side */
  const choose = (side) => {
    const loops = Number(session.get('loops')) > (side - 1) ** 2 ? { loops: null } : null;
    session.open('');
    session.set(
      { ...PARTICULARS, ...loops, rows: side, cols: side },
      { play: true, undoable: true },
    );
  };
  const options = { also: PARTICULARS, numeric: true };
  return menu(
    session,
    'size',
    `${String(rows).slice(0, 8)} × ${String(cols).slice(0, 8)}`,
    () => html`<div class="choices">${SIZES.map((side) => button(`${side} × ${side}`, () => choose(side)))}</div>
      ${field(session, 'rows', '20', options)}${field(session, 'cols', '20', options)}
      ${field(session, 'loops', '0', { numeric: true })}<p class="hint">${session.words.text('hint.loops')}</p>`,
  );
}

/** @param {Session} session */
function ends(session) {
  const outline = session.view?.outline;
  /** @param {number | undefined} node */
  const text = (node) => (outline && node !== undefined ? endText(outline, node) : '');
  return [
    field(session, 'start', text(outline?.start)),
    field(session, 'goal', text(outline?.goals[0])),
  ];
}

/** @param {Session} session */
function algorithms(session) {
  const { text } = session.words;
  const [algorithm] = session.racers;
  const canRace = session.mode === 'watch';
  const isRace = canRace && !!session.get('compare');
  const ownDepthFirst =
    algorithm === 'bfs' ? CONVENTIONS[conventionOf(session)].algorithm : algorithm;
  const depthFirst = session.lesson === 'brick' ? 'dfs' : ownDepthFirst;
  /** @param {Changes} changes */
  const choose = (changes) => () =>
    session.set(changes, session.mode === 'game' ? {} : { play: true });
  const race = choose({ algorithm: depthFirst, compare: 'bfs' });
  return html`<div class="segments" role="group" aria-label=${text('label.algorithm')}>
    ${toggle(text(`short.${depthFirst}`), !isRace && algorithm !== 'bfs', choose({ algorithm: depthFirst, compare: null }))}
    ${toggle('BFS', !isRace && algorithm === 'bfs', choose({ algorithm: 'bfs', compare: null }))}
    ${canRace ? toggle(text('race'), isRace, race) : nothing}
  </div>`;
}

/** @param {Session} session */
function worldControls(session) {
  const { text } = session.words;
  const seed = () => field(session, 'seed', session.freshSeed ?? '', { numeric: true });
  const open = (/** @type {string} */ key) => button(text(key), () => session.open('open'));
  if (session.lesson === 'graph') return [open('open.graph'), ends(session)];
  if (session.lesson === 'brick') {
    const value = session.view?.report.game?.gate.toString();
    const gate = field(session, 'gate', '0', {
      value,
      numeric: true,
      play: false,
      also: { from: null },
    });
    return [button(text('newLevel'), () => newMaze(session)), seed(), gate];
  }
  const origin = session.get('source') ? open('open.maze') : [sizeMenu(session), seed()];
  const isCarving = session.get('practice') === 'carve';
  return [
    button(text('newMaze'), () => newMaze(session)),
    origin,
    isCarving ? nothing : ends(session),
  ];
}

/** @param {Session} session */
export function toolbar(session) {
  const { text } = session.words;
  const canUndo = session.work.past.length && !session.editing;
  return html`<div class="toolbar">
    ${worldControls(session)}
    ${canUndo ? iconButton('undo', text('undo'), () => session.work.travel(true), 'quiet') : nothing}
    <div class="trailing">
      ${session.get('practice') === 'carve' ? nothing : algorithms(session)}
      ${menu(session, 'more', text('more'), () => more(session))}
    </div>
  </div>`;
}
