// A course's result links, for Mark homework.

import { html } from 'lit/html.js';
import { finalFeedback } from '../../element/practice.js';
import { taskOf } from '../../element/settings/canonical.js';
import { courseTitle, isCourse, outlineOf, stopTitle } from '../outline.js';
import { PageError, say, sayOfLesson } from '../words/index.js';
import { programs } from './programs.js';

/** @import { CourseOutline } from '../../generated/dfs_lab.js' */
/** @import { Kind } from './kinds.js' */
/** @import { Outcome, Settings } from '../types.js' */

const FULL_MARKS = 10;

/** Each marked task's mark and name. @param {CourseOutline} outline */
function tasksOf({ marks, sequence }) {
  const marked = marks.filter((mark) => mark.isMarked);
  return marked.map((mark) => {
    const siblings = marked.filter((it) => it.stop === mark.stop);
    const letter = siblings.length > 1 ? String.fromCharCode(97 + siblings.indexOf(mark)) : '';
    const about = mark.kind
      ? sayOfLesson(`idea.${mark.kind}`)
      : stopTitle(sequence.stops[mark.stop]);
    return { ...mark, name: `${mark.stop + 1}${letter}. ${about}` };
  });
}

/**
 * Completes the core's marks with the programs, which it cannot test. Gives what to tell the teacher.
 * @type {(outline: CourseOutline, signal: AbortSignal) => Promise<string[]>}
 */
async function testPrograms({ marks }, signal) {
  const remarks = [];
  for (const mark of marks) {
    if (!mark.program) continue;
    const program = { code: '', ...mark.program };
    const { done, flags = [], score } = await programs.judge(program, signal);
    mark.points = done ? FULL_MARKS : 0;
    mark.isDone = done || (mark.isDone && !mark.isUntested);
    const causes = score.mistakes.map(([cause]) => programs.mistakeName(cause, program));
    remarks.push(...[...causes, ...flags].map((remark) => `${mark.stop + 1}. ${remark}`));
  }
  return remarks;
}

/** @type {Kind} */
export const courses = {
  fits: isCourse,
  judge(settings, signal) {
    const outcome = settings.answers && finalFeedback(settings);
    if (!outcome) throw new PageError('notAResult');
    const outline = outlineOf(settings);
    /** @type {(flags?: string[]) => Outcome} */
    const total = (flags) => {
      const tasks = tasksOf(outline);
      const missed = tasks.filter(({ points }) => points !== null && points < FULL_MARKS);
      const score = tasks.reduce((sum, { points }) => sum + (points ?? 0), 0);
      return {
        done: outline.marks.every((mark) => mark.isDone),
        flags,
        score: { ...outcome.score, score, mistakes: missed.map(({ name }) => [name, 1]) },
      };
    };
    const hasProgram = outline.marks.some((mark) => mark.program);
    return hasProgram ? testPrograms(outline, signal).then(total) : total();
  },
  identify: (settings) => JSON.stringify(taskOf({ ...settings, student: '' })),
  describe: ({ answers, ...settings }) => courseTitle(settings),
  mistakeName: (name) => name,

  /** Which tasks the class missed, the most missed first. */
  overview(results) {
    const names = tasksOf(outlineOf(results[0].settings)).map(({ name }) => name);
    /** @param {string} name */
    const missing = (name) =>
      results.filter(({ score }) => score.mistakes.some(([it]) => it === name));
    const rows = names.map((name) => ({ name, count: missing(name).length }));
    return html`<h3>${say('classMissed', { name: courseTitle(results[0].settings) })}</h3>
      <ul class="missed">${rows
        .sort((a, b) => b.count - a.count)
        .map(
          ({
            name,
            count,
          }) => html`<li><span>${name}</span><meter aria-hidden="true" max=${results.length} value=${count}></meter>
            <span class="figure">${count} / ${results.length}</span></li>`,
        )}</ul>`;
  },
};
