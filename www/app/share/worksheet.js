// Mazes on paper, with the answer key on pages of its own.

import { html, nothing, render } from 'lit';
import { field, openDialog, problem } from '../dialog.js';
import { isFromSeed, toolkit, without } from '../lab.js';
import { explain, PageError, say } from '../words/index.js';

/** @import { Settings } from '../types.js' */
/** @typedef {{ caption: string, puzzle: string, answer: string }} Sheet */

const MOST_MAZES = 60;
/** Past this, a corridor is about a millimetre wide on A4. */
const LONGEST_SIDE = 150;

/**
 * @param {Settings} settings
 * @param {boolean} withAnswer
 */
const picture = (settings, withAnswer) =>
  `data:image/svg+xml,${encodeURIComponent(toolkit().worksheetSvg(settings, withAnswer) ?? '')}`;

/** @param {Settings} settings */
function checkSize(settings) {
  const { rows, cols } = isFromSeed(settings)
    ? { rows: Number(settings.rows ?? 20), cols: Number(settings.cols ?? 20) }
    : DfsLab.parseMaze(settings.source);
  if (Math.max(rows, cols) > LONGEST_SIDE) {
    throw new PageError('tooBigToPrint', { rows, cols, max: LONGEST_SIDE });
  }
}

/**
 * @param {Settings} first
 * @param {string} count as typed
 * @returns {Sheet[]}
 */
function sheets(first, count) {
  const length = /^\s*\d+\s*$/.test(count) ? Number(count) : 0;
  if (length < 1 || length > MOST_MAZES) {
    throw new PageError('badCount', { value: count, max: MOST_MAZES });
  }
  checkSize(first);
  return Array.from({ length }, (_, index) => {
    const settings = index ? { ...first, seed: `${BigInt(first.seed) + BigInt(index)}` } : first;
    const name = length > 1 ? say('mazeNumber', { number: index + 1 }) : say('maze');
    return {
      caption: isFromSeed(first) ? `${name} · ${say('seedIs', { seed: seedOf(settings) })}` : name,
      puzzle: picture(settings, false),
      answer: picture(settings, true),
    };
  });
}

/** @param {Settings} settings */
const seedOf = (settings) => (settings.seed === 'student' ? settings.student : settings.seed);

/**
 * @param {Sheet[]} all
 * @param {number} perPage
 * @param {'puzzle' | 'answer'} side
 */
function pages(all, perPage, side) {
  const heading =
    side === 'puzzle'
      ? html`<b>${say('worksheetTask')}</b><span class="name">${say('nameLine')}</span>`
      : html`<b>${say('answerKey')}</b>`;
  const figure = (/** @type {Sheet} */ sheet) =>
    html`<figure><figcaption>${sheet.caption}</figcaption><img alt=${say('maze')} src=${sheet[side]}></figure>`;
  return Array.from({ length: Math.ceil(all.length / perPage) }, (_, page) => {
    const shown = all.slice(page * perPage, (page + 1) * perPage);
    return html`<div class="sheet" data-per-page=${perPage}><p>${heading}</p>${shown.map(figure)}</div>`;
  });
}

/** @param {Settings} onScreen */
export function openWorksheet(onScreen) {
  const first = without(onScreen, ['practice', 'moves', 'output', 'compare']);
  const hasSuccessors = isFromSeed(first) && !first.edits && /^\d+$/.test(first.seed);
  const state = { count: '1', perPage: '4' };
  const paper = document.createElement('div');
  paper.className = 'paper';
  document.body.append(paper);
  document.documentElement.classList.add('has-paper');

  async function printPaper() {
    await Promise.allSettled([...paper.querySelectorAll('img')].map((image) => image.decode()));
    print();
  }

  const dialog = openDialog('worksheet', () => {
    /** @type {Sheet[]} */
    let all = [];
    let failure;
    try {
      all = sheets(first, state.count);
    } catch (error) {
      failure = explain(error);
    }
    const perPage = all.length > 1 ? Number(state.perPage) : 1;
    const allPages = () => [pages(all, perPage, 'puzzle'), pages(all, perPage, 'answer')];
    render(allPages(), paper);
    return html`
      <p>${say(hasSuccessors ? 'worksheetSetNote' : 'worksheetNote')}</p>
      <div class="row">
        ${hasSuccessors ? field(state, 'count') : nothing}
        ${
          all.length > 1
            ? field(state, 'perPage', [
                ['1', '1'],
                ['2', '2'],
                ['4', '4'],
              ])
            : nothing
        }
        <button class="primary" ?disabled=${Boolean(failure)} @click=${printPaper}>${say('print')}</button>
      </div>
      ${problem(failure)}
      <div class="thumbnails" aria-hidden="true">${allPages()}</div>`;
  });
  dialog.addEventListener('close', () => {
    paper.remove();
    document.documentElement.classList.remove('has-paper');
  });
}
