import { html, nothing } from 'lit';
import { EXAMPLES, exampleOf } from './examples.js';
import { SMALL_MAZE, toExercise } from './homework/exercise.js';
import { openMarkHomework } from './homework/mark.js';
import { openSetHomework } from './homework/set.js';
import { attributesOf, lessonOf, toolkit, without } from './lab.js';
import { choice, menu } from './menu.js';
import { LANGUAGE_KEY } from './page.js';
import { openShare } from './share/dialog.js';
import { language, say } from './words/index.js';

/** @import { Navigation } from './navigation.js' */
/** @import { Settings } from './types.js' */
/** @import { Word } from './words/index.js' */

const LESSONS = /** @type {const} */ (['maze', 'graph', 'brick']);
const CARRIED = ['lang', 'theme', 'panels'];

/** @type {Record<string, Settings>} */
export const OPENINGS = {
  maze: { autoplay: '' },
  graph: { lesson: 'graph' },
  brick: { lesson: 'brick', autoplay: '' },
};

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

  /** @param {string} lesson */
  #openTab(lesson) {
    if (lesson === this.#lesson) return;
    this.open({
      ...(this.#left[lesson] ?? OPENINGS[lesson]),
      ...(lesson === 'brick' && OPENINGS.brick),
    });
  }

  async #checkProgram() {
    if (this.#lesson !== 'maze' && this.#lesson !== 'graph') this.open(SMALL_MAZE);
    await this.lab.ready.catch(() => {});
    this.lab.openChecker();
  }

  #switchLanguage() {
    const other = language() === 'zh' ? 'en' : 'zh';
    toolkit().storage.set(LANGUAGE_KEY, other);
    this.lab.setAttribute('lang', other);
  }

  #examples() {
    const first = LESSONS.filter((lesson) => lesson === this.#lesson);
    return [...new Set([...first, ...LESSONS])].map(
      (lesson) => html`
        <div role="group" aria-labelledby="examples-${lesson}">
          <h2 id="examples-${lesson}">${say(lesson)}</h2>
          ${Object.entries(EXAMPLES[lesson]).map(([name, settings]) => choice(name, () => this.open(settings)))}
        </div>`,
    );
  }

  #practice() {
    const { lab } = this;
    const stop = () =>
      this.open(without(lab.settings, ['practice', 'moves', 'output', 'check', 'step']));
    const isPractising = lab.hasAttribute('practice') || lab.hasAttribute('output');
    return html`
      ${choice('beSearch', () => this.open(toExercise(lab.settings, 'search')))}
      ${choice('beCarver', () => this.open(toExercise(lab.settings, 'carve')))}
      ${choice('checkProgram', () => this.#checkProgram())}
      ${isPractising ? choice('stopPractice', stop) : nothing}
      <h2>${say('forTeachers')}</h2>
      ${choice('setHomework', () => openSetHomework(lab.settings))}
      ${choice('markHomework', openMarkHomework)}`;
  }

  view() {
    const tabs = LESSONS.map(
      (lesson) => html`
        <button aria-current=${lesson === this.#lesson ? 'page' : 'false'}
          @click=${() => this.#openTab(lesson)}>${say(lesson)}</button>`,
    );
    const example = this.#lesson && exampleOf(attributesOf(this.lab, toolkit().ATTRIBUTES));
    return html`
      <header>
        <h1>DFS Lab</h1>
        <nav aria-label=${say('lessons')}>${tabs}</nav>
        <p class="note" aria-live="polite">${example ? say(/** @type {Word} */ (`${example}Note`)) : nothing}</p>
        <div class="actions">
          ${menu('examples', () => this.#examples())}
          ${menu('practise', () => this.#practice())}
          <button ?disabled=${!this.#lesson} @click=${() => openShare(this.lab)}>${say('share')}</button>
          <button lang=${language() === 'zh' ? 'en' : 'zh-Hans'}
            @click=${() => this.#switchLanguage()}>${say('otherLanguage')}</button>
        </div>
      </header>`;
  }
}
