import { html } from 'lit';
import { folded } from '../dialog.js';
import { lessonOf, toolkit } from '../lab.js';
import { say } from '../words/index.js';
import { offlinePage } from './snippets.js';

/** @import { Settings } from '../types.js' */

const library = () => document.getElementById('dfs-lab-js')?.textContent ?? '';

/** @param {Settings} settings */
const lessonText = (settings) => offlinePage(library(), settings, say('title'));

/** @param {Settings} settings */
export function lessonButton(settings) {
  const name = `dfs-lab-${lessonOf(settings)}.html`;
  const save = () => toolkit().download(name, 'text/html', lessonText(settings));
  return html`<button @click=${save}>${say('downloadLesson')}</button>`;
}

export function libraryButton() {
  const save = () => toolkit().download('dfs-lab.js', 'text/javascript', library());
  return html`<button @click=${save}>${say('downloadLibrary')}</button>`;
}

/** @param {Settings} settings */
export const lessonAsText = (settings) => folded('lessonFile', () => lessonText(settings));

export const libraryAsText = () => folded('libraryFile', library);
