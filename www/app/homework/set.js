// Set homework: the teacher's link.

import { html, nothing } from 'lit';
import { copyable, field, openDialog, problem } from '../dialog.js';
import { isFromSeed, toolkit, without } from '../lab.js';
import { lessonAsText, lessonButton } from '../share/downloads.js';
import {
  lengthWarning,
  linkTo,
  publishedField,
  publishedPage,
  thisPage,
} from '../share/published.js';
import { explain, say } from '../words/index.js';
import { algorithmName, describe, isStrict, OF_ONE_SIZE, toExercise } from './exercise.js';

/** @import { Settings } from '../types.js' */

/** @param {Settings} settings */
function failureOf(settings) {
  try {
    toolkit().finalFeedback(settings.seed === 'student' ? { ...settings, seed: '0' } : settings);
    return undefined;
  } catch (error) {
    return explain(error);
  }
}

/** @param {Settings} onScreen */
export function openSetHomework(onScreen) {
  const base = without(toExercise(onScreen, 'search'), ['student', 'strict']);
  const fromSeed = isFromSeed(base);
  const size = { rows: base.rows ?? '20', cols: base.cols ?? '20' };
  const fixedSeed = base.seed === 'student' ? onScreen.student || '1' : base.seed;
  const algorithms = [...new Set(['dfs', 'bfs', base.algorithm || 'dfs'])];
  const state = {
    ...size,
    task: fromSeed && onScreen.practice === 'carve' ? 'carve' : base.algorithm || 'dfs',
    whichMaze: base.seed === 'student' ? 'student' : 'fixed',
    order: isStrict(onScreen) ? 'strict' : 'any',
  };

  function chosen() {
    const { rows, cols, task, whichMaze, order } = state;
    const isResized = rows !== size.rows || cols !== size.cols;
    const dropped = isResized || task === 'carve' ? OF_ONE_SIZE : [];
    const settings = without(base, [...dropped, 'algorithm']);
    if (task === 'carve') settings.practice = task;
    else settings.algorithm = task;
    if (fromSeed) Object.assign(settings, { rows, cols, seed: fixedSeed });
    if (fromSeed && whichMaze === 'student' && task !== 'carve') {
      settings.seed = 'student';
      delete settings.edits;
    }
    if (order === 'strict') settings.strict = 'true';
    settings.panels = 'stack';
    return settings;
  }

  openDialog('setHomework', () => {
    const [settings, page] = [chosen(), publishedPage()];
    const failure = failureOf(settings);
    const link = page && !failure && linkTo(page, settings);
    /** @type {[string, string][]} */
    const tasks = algorithms.map((it) => [it, say('searchBy', { name: algorithmName(it) })]);
    if (fromSeed) tasks.push(['carve', say('carving')]);
    const mazes = field(state, 'whichMaze', [
      ['fixed', say('sameMaze')],
      ['student', say('studentMaze')],
    ]);
    return html`
      <p>${say('homeworkNote')}</p>
      <div class="row">
        ${field(state, 'task', tasks)}
        ${field(state, 'order', [
          ['any', say('anyOrder')],
          ['strict', say('statedOrder')],
        ])}
      </div>
      ${
        fromSeed
          ? html`<div class="row">
        ${field(state, 'rows')} ${field(state, 'cols')} ${state.task === 'carve' ? nothing : mazes}
      </div>`
          : nothing
      }
      ${problem(failure)}
      ${publishedField(failure ? nothing : [lessonButton(settings), lessonAsText(settings)])}
      ${
        link
          ? html`
        ${copyable('homeworkLink', link)}
        ${lengthWarning(link)}
        <p>
          ${describe(settings)} ·
          <a href=${linkTo(thisPage(), settings)} target="_blank">${say('tryIt')}</a>
        </p>`
          : nothing
      }
      <small>${say('notTamperProof')}</small>`;
  });
}
