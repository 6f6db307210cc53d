// The maze's own settings.

import { html, nothing } from 'lit/html.js';
import { CONVENTIONS, conventionOf } from '../../board/conventions.js';
import { PARTICULARS } from '../../board/edits.js';
import { isCarvingPractice } from '../../board/modes.js';
import { ends, searchSettings } from '../../board/toolbar.js';
import { core } from '../../core/wasm.js';
import { button, checkbox, field, menu, select } from '../../element/views/controls.js';

/** @import { Model } from '../../board/types.js' */

const SIZES = [3, 5, 8, 12, 20, 50, 200, 1000];

/** @param {Model} model */
function sizeMenu(model) {
  const [rows, cols] = [model.value('rows'), model.value('cols')];
  /** @param {number} side */
  const choose = (side) => {
    const loops = Number(model.value('loops')) > (side - 1) ** 2 ? { loops: null } : null;
    model.act.open('');
    if (Number(rows) === side && Number(cols) === side) return;
    model.act.change({ ...PARTICULARS, ...loops, rows: side, cols: side }, { play: true });
  };
  const options = { also: PARTICULARS, numeric: true };
  return menu(
    model,
    'size',
    `${rows.slice(0, 8)} × ${cols.slice(0, 8)}`,
    () => html`<div class="choices">${SIZES.map((side) => button(`${side} × ${side}`, () => choose(side)))}</div>
      ${field(model, 'rows', options)}${field(model, 'cols', options)}
      ${field(model, 'loops', { numeric: true })}<p class="hint">${model.words.text('hint.loops')}</p>`,
  );
}

/** New maze, and the size and seed or else the file. @param {Model} model */
export function mazeControls(model) {
  const { act, words, settings } = model;
  const leavesFile = settings.source ? { ...PARTICULARS, source: null } : null;
  const newMaze = () => act.change({ ...leavesFile, seed: core().fresh_seed() }, { play: true });
  return [
    button(words.text('newMaze'), newMaze),
    settings.source
      ? button(words.text('open.maze'), () => act.open('open'))
      : [sizeMenu(model), field(model, 'seed', { numeric: true })],
  ];
}

/** @param {Model} model */
export const toolbar = (model) => [
  mazeControls(model),
  isCarvingPractice(model) ? nothing : ends(model),
];

/** @param {Model} model */
export function more(model) {
  const { act } = model;
  const { text } = model.words;
  const conventions = Object.keys(CONVENTIONS).map((it) => [it, text(`convention.${it}`)]);
  const carving = checkbox(text('showCarving'), model.value('phase') !== 'search', (on) =>
    act.change({ phase: on ? null : 'search' }),
  );
  return [
    searchSettings(model),
    select(text('label.convention'), conventionOf(model), conventions, (name) =>
      act.change(CONVENTIONS[name], { play: true }),
    ),
    field(model, 'order'),
    html`<p class="hint">${text('hint.order')}</p>`,
    model.settings.source ? nothing : carving,
  ];
}
