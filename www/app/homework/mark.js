// Mark homework: a table of pasted result links.

import { html, nothing } from 'lit';
import { copyable, inputOf, openDialog } from '../dialog.js';
import { toolkit } from '../lab.js';
import { linkTo, publishedPage, thisPage } from '../share/published.js';
import { explain, language, say } from '../words/index.js';
import { describe } from './exercise.js';
import { readResults, toTsv } from './results.js';

/** @import { BadLine, Result } from './results.js' */

const QUOTED_CHARACTERS = 48;

/** It outlasts the dialog, so that closing it loses nothing. */
let pasted = '';

/** @param {string} kind */
const mistakeName = (kind) => toolkit().mistakeName(kind, language());

/** @param {Result} result */
const studentOf = (result) => result.student || say('lineNumber', { line: result.line });

/** @param {BadLine} bad */
function badLine({ line, text, error }) {
  const quoted = text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text;
  return html`<li><b>${say('lineNumber', { line })}</b> <code>${quoted}</code> ${explain(error)}</li>`;
}

/**
 * @param {Result[]} results
 * @param {string[]} exercises
 */
function asTsv(results, exercises) {
  const kinds = [...new Set(results.flatMap((it) => it.score.mistakes.map(([kind]) => kind)))];
  const columns = /** @type {const} */ ([
    'student',
    'exercise',
    'score',
    'outOf',
    'finished',
    'hints',
  ]);
  const page = publishedPage() ?? thisPage();
  const rows = results.map((result) => {
    const { score, max, hints, mistakes } = result.score;
    const number = exercises.length > 1 ? `[${exercises.indexOf(result.exercise) + 1}] ` : '';
    const counts = kinds.map((kind) => new Map(mistakes).get(kind) ?? 0);
    const finished = say(result.done ? 'yes' : 'no');
    const exercise = number + describe(result.settings);
    return [
      studentOf(result),
      exercise,
      score,
      max,
      finished,
      hints,
      ...counts,
      linkTo(page, result.settings),
    ];
  });
  return toTsv([
    [...columns.map((it) => say(it)), ...kinds.map(mistakeName), say('replay')],
    ...rows,
  ]);
}

/**
 * @param {Result} result
 * @param {string[]} exercises
 */
function tableRow(result, exercises) {
  const { score, max, hints, mistakes } = result.score;
  const number = exercises.indexOf(result.exercise) + 1;
  return html`
    <tr class=${number > 1 ? 'other' : ''}>
      <th scope="row">${studentOf(result)}${result.sameAs ? html`<div class="unfinished">${say('sameAs', { line: result.sameAs })}</div>` : nothing}</th>
      <td>${exercises.length > 1 ? html`<b class="badge">${number}</b> ` : nothing}${describe(result.settings)}</td>
      <td class="figure">${score} / ${max}</td>
      <td>${mistakes.length ? mistakes.map(([kind, count]) => html`<div>${mistakeName(kind)} × ${count}</div>`) : '0'}</td>
      <td class="figure">${hints}</td>
      <td class=${result.done ? '' : 'unfinished'}>${say(result.done ? 'yes' : 'no')}</td>
      <td><a href=${linkTo(thisPage(), result.settings)} target="_blank">${say('replay')}</a></td>
    </tr>`;
}

/** @param {Result[]} results */
function table(results) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { exercise } of results) counts.set(exercise, (counts.get(exercise) ?? 0) + 1);
  // The commonest comes first, so that it is the odd ones that stand out.
  const exercises = [...counts].sort((a, b) => b[1] - a[1]).map(([exercise]) => exercise);
  const columns = /** @type {const} */ ([
    'student',
    'exercise',
    'score',
    'mistakes',
    'hints',
    'finished',
    'replay',
  ]);
  return html`
    ${exercises.length > 1 ? html`<p class="warning">${say('mixedExercises', { count: exercises.length })}</p>` : nothing}
    <div class="scroller" tabindex="0" role="region" aria-label=${say('results')}>
      <table>
        <thead><tr>${columns.map((it) => html`<th scope="col">${say(it)}</th>`)}</tr></thead>
        <tbody>${results.map((result) => tableRow(result, exercises))}</tbody>
      </table>
    </div>
    ${copyable('tsv', asTsv(results, exercises))}`;
}

export function openMarkHomework() {
  const known = new Map();
  /** @param {Event} event */
  const remember = (event) => {
    pasted = inputOf(event).value;
  };
  openDialog('markHomework', () => {
    const { results, bad } = readResults(pasted, known);
    const counted = say('counted', { read: results.length, bad: bad.length });
    return html`
      <div class="field">
        <label for="pasted">${say('pasteLinks')}</label>
        <textarea id="pasted" rows="5" wrap="off" spellcheck="false" .value=${pasted} @input=${remember}></textarea>
        <small role="status">${pasted.trim() ? counted : say('pasteNote')}</small>
      </div>
      ${bad.length ? html`<ul class="problem">${bad.map(badLine)}</ul>` : nothing}
      ${results.length ? table(results) : nothing}
      <small>${say('notTamperProof')}</small>`;
  });
}
