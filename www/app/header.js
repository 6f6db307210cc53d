import { html, nothing } from 'lit';
import { openBuilder } from './course/builder.js';
import { openQuestionPaper } from './course/paper.js';
import { exampleOf } from './examples.js';
import { SMALL_MAZE, toExercise, withJudgedTask } from './homework/exercise.js';
import { openMarkHomework } from './homework/mark.js';
import { openSetHomework } from './homework/set.js';
import { attributesOf, lessonOf, toolkit, without } from './lab.js';
import { choice, menu } from './menu.js';
import { examQuestions, isCourse } from './outline.js';
import { LANGUAGE_KEY } from './page.js';
import { openShare } from './share/dialog.js';
import { language, say, sayOfLesson } from './words/index.js';

/** @import { Navigation } from './navigation.js' */
/** @import { Subject } from '../element/types.js' */
/** @import { Settings } from './types.js' */

const CARRIED = ['lang', 'theme', 'panels'];

const tabbed = () => toolkit().subjects.filter(({ hasTab }) => hasTab !== false);

export const firstOpening = () => toolkit().subjects[0].opening;

export class Header {
  /** What each tab showed when it was left. @type {Record<string, Settings>} */
  #left = {};

  /** @param {Navigation} navigation */
  constructor(navigation) {
    this.navigation = navigation;
    this.lab = navigation.lab;
  }

  get #lesson() {
    return this.navigation.failure ? undefined : lessonOf(attributesOf(this.lab, ['lesson']));
  }

  /**
   * Opens other settings in the present language, theme and panels.
   * @param {Settings} settings
   */
  open(settings) {
    const carried = attributesOf(this.lab, CARRIED);
    // Homework has no settings panel, and nothing else on the page could bring it back.
    if (carried.panels !== undefined && !carried.panels.includes('settings')) {
      carried.panels = `settings ${carried.panels}`.trim();
    }
    if (this.#lesson) this.#left[this.#lesson] = this.navigation.current;
    this.navigation.open({ ...without(settings, CARRIED), ...carried });
    this.lab.focus();
  }

  /** @param {Subject} subject */
  #openTab({ name, opening }) {
    if (name !== this.#lesson) this.open(this.#left[name] ?? opening);
  }

  async #checkProgram() {
    if (this.#lesson !== 'maze' && this.#lesson !== 'graph') this.open(SMALL_MAZE);
    const { settings } = this.lab;
    if (withJudgedTask(settings) !== settings) this.open(withJudgedTask(settings));
    await this.lab.ready.catch(() => {});
    this.lab.openChecker();
  }

  /** @param {MouseEvent} click */
  #switchLanguage(click) {
    const other = language() === 'zh' ? 'en' : 'zh';
    toolkit().storage.set(LANGUAGE_KEY, other);
    this.lab.setAttribute('lang', other);
    // After a click, the next Space should play.
    if (click.detail) this.lab.focus();
  }

  #examples() {
    const subjects = tabbed();
    const first = subjects.filter(({ name }) => name === this.#lesson);
    /** @type {(example: [string, Settings]) => unknown} */
    const item = ([name, settings]) => html`
      <button title=${sayOfLesson(`example.${name}.note`)}
        @click=${() => this.open(settings)}>${sayOfLesson(`example.${name}`)}</button>`;
    const groups = [...new Set([...first, ...subjects])].map(
      ({ name, examples }) => html`
        <div role="group" aria-labelledby="examples-${name}">
          <h2 id="examples-${name}">${sayOfLesson(`lesson.${name}`)}</h2>
          ${Object.entries(examples).map(item)}
        </div>`,
    );
    return html`<div class="columns">${groups}</div>`;
  }

  #practice() {
    const { lab } = this;
    const stop = () =>
      this.open(without(lab.settings, ['practice', 'moves', 'output', 'check', 'step']));
    // With its settings on show, the lesson has a way out of its own.
    const needsWayOut =
      (lab.hasAttribute('practice') || lab.hasAttribute('output')) &&
      !lab.getAttribute('panels')?.includes('settings');
    return html`<div class="columns"><div>
      <h2>${say('forStudents')}</h2>
      ${choice('beSearch', () => this.open(toExercise(lab.settings, 'search')))}
      ${choice('beCarver', () => this.open(toExercise(lab.settings, 'carve')))}
      ${choice('checkProgram', () => this.#checkProgram())}
      ${choice('exam', () => this.open(examQuestions()))}
      ${needsWayOut ? choice('stopPractice', stop) : nothing}
    </div><div>
      <h2>${say('forTeachers')}</h2>
      ${choice('setHomework', () => (isCourse(lab.settings) ? openShare(lab) : openSetHomework(lab.settings)))}
      ${choice('buildCourse', () => openBuilder(lab, (settings) => this.open(settings)))}
      ${choice('printQuestions', () => openQuestionPaper(isCourse(lab.settings) ? lab.settings : examQuestions()))}
      ${choice('markHomework', openMarkHomework)}
    </div></div>`;
  }

  /** What is on show, or else what DFS is, and the way into the course. @param {string | undefined} example */
  #strip(example) {
    return html`<div class="strip">
      <p class="note" aria-live="polite">${example ? sayOfLesson(`example.${example}.note`) : say('whatDfsIs')}</p>
      <button @click=${() => this.open({ lesson: 'course' })}>${say('learn')}</button>
    </div>`;
  }

  view() {
    const tabs = tabbed().map(
      (subject) => html`
        <button aria-current=${subject.name === this.#lesson ? 'page' : 'false'}
          @click=${() => this.#openTab(subject)}>${sayOfLesson(`lesson.${subject.name}`)}</button>`,
    );
    const example = this.#lesson && exampleOf(attributesOf(this.lab, toolkit().ATTRIBUTES));
    return html`
      <header>
        <h1>DFS Lab</h1>
        <nav aria-label=${say('lessons')}>${tabs}</nav>
        <div class="actions">
          ${menu('examples', () => this.#examples())}
          ${menu('practise', () => this.#practice())}
          <button ?disabled=${!this.#lesson} @click=${() => openShare(this.lab)}>${say('share')}</button>
          <button lang=${language() === 'zh' ? 'en' : 'zh-Hans'}
            @click=${(/** @type {MouseEvent} */ click) => this.#switchLanguage(click)}>${say('otherLanguage')}</button>
        </div>
        ${isCourse(attributesOf(this.lab, ['lesson'])) ? nothing : this.#strip(example)}
      </header>`;
  }
}
