// Python exercises as homework. A result link holds the code, which is tested again when marked.

import { keyed } from 'lit/directives/keyed.js';
import { html } from 'lit/html.js';
import { fetchPython, loadPython } from '../../core/python.js';
import { lessonName } from '../../element/settings/schema.js';
import { field, openDialog, problem } from '../dialog.js';
import { explain, language, PageError, say } from '../words/index.js';
import { handOut } from './hand-out.js';

/** @import { Python } from '../../sandbox/types.js' */
/** @import { Settings } from '../types.js' */

/** @type {Python | undefined} It is here by the time that anything is described. */
let python;

/** @param {Settings} settings */
const exerciseOf = (settings) =>
  python?.exercises.find(({ id }) => id === settings.exercise?.trim());

/** @param {Settings} settings */
const describe = (settings) => `Python · ${exerciseOf(settings)?.title[language()]}`;

/** @type {import('./kinds.js').Kind} */
export const programs = {
  fits: (settings) =>
    lessonName(settings) === 'code' && 'exercise' in settings && 'code' in settings,
  async judge(settings, signal) {
    python = await loadPython();
    const exercise = exerciseOf(settings);
    if (!exercise) throw new PageError('notAResult');
    const { verdict } = await python.mark(settings.code, exercise.id, { signal });
    const { passed, total, isTable } = verdict;
    // Python that never began the tests says nothing about the student's work.
    if (total === 0) throw new PageError('notTested');
    const cause = python.causeOf(verdict);
    /** @type {[string, number][]} */
    const mistakes = cause ? [[cause, 1]] : [];
    const flags = isTable ? [python.mistakeName('table', language())] : [];
    return { done: !cause, flags, score: { score: passed, max: total, hints: 0, mistakes } };
  },
  identify: (settings) => `code ${exerciseOf(settings)?.id}`,
  describe,
  mistakeName: (mistake) => python?.mistakeName(mistake, language()) ?? mistake,
};

/** @param {Settings} onScreen */
export function openSetProgram(onScreen) {
  const state = { exercise: onScreen.exercise?.trim() ?? '', beginWith: 'starter' };
  /** @type {unknown} */
  let failure;

  /** @param {Python['exercises']} exercises */
  function form(exercises) {
    const lang = language();
    const exercise = exerciseOf(state) ?? exercises[0];
    /** @type {[value: string, text: string, code?: string][]} */
    const beginnings = [['starter', say('emptyFunction')]];
    for (const { id, title, code } of exercise.bugs) {
      beginnings.push([id, say('findTheBug', { title: title[lang] }), code(lang)]);
    }
    if (onScreen.code && exercise === exerciseOf(onScreen)) {
      beginnings.push(['screen', say('codeOnScreen'), onScreen.code]);
    }
    const [value, , code] = beginnings.find(([it]) => it === state.beginWith) ?? beginnings[0];
    Object.assign(state, { exercise: exercise.id, beginWith: value });
    const settings = {
      lesson: 'code',
      exercise: exercise.id,
      ...(code && { code }),
      panels: 'stack',
    };
    return html`
      <div class="row">
        ${field(
          state,
          'exercise',
          exercises.map(({ id, title }) => [id, title[lang]]),
        )}
        ${keyed(
          exercise,
          field(
            state,
            'beginWith',
            beginnings.map(([it, text]) => [it, text]),
          ),
        )}
      </div>
      <small>${exercise.task[lang]}</small>
      ${handOut(settings, describe)}`;
  }

  const dialog = openDialog('setHomework', () => {
    const waiting = failure
      ? problem(explain(failure))
      : html`<progress aria-label=${say('loadingPython')}></progress>`;
    return html`<p>${say('programNote')}</p>${python ? form(python.exercises) : waiting}`;
  });
  fetchPython()
    .then(
      (loaded) => (python = loaded),
      (error) => (failure = error),
    )
    .then(() => dialog.dispatchEvent(new Event('input')));
}
