import { html, render } from 'lit';
import { fetchPython } from '../../lessons/code/python.js';
import { folded, inputOf, problem } from '../dialog.js';
import { lessonOf, toolkit } from '../lab.js';
import { explain, say } from '../words/index.js';
import { offlinePage } from './snippets.js';

/** @import { Settings } from '../types.js' */
/** @import { Word } from '../words/index.js' */

const library = () => document.getElementById('dfs-lab-js')?.textContent ?? '';

const python = async () => (await fetchPython()).source();

/** @param {Settings} settings */
export const needsPython = (settings) => lessonOf(settings) === 'code';

/** A page that needs no other file. @param {Settings} settings */
export async function lessonFile(settings) {
  // Python comes first, so that it is there before the element looks for it.
  const scripts = needsPython(settings) ? [await python(), library()] : [library()];
  return offlinePage(scripts, settings, say('title'));
}

/** @type {(label: Word, name: string, type: string, text: () => string | Promise<string>) => unknown} */
function downloadButton(label, name, type, text) {
  /** @param {Event} event */
  async function save(event) {
    const beside = /** @type {HTMLElement} */ (inputOf(event).nextElementSibling);
    try {
      toolkit().download(name, type, await text());
      beside.hidden = true;
    } catch (error) {
      render(problem(explain(error)), beside);
      beside.hidden = false;
    }
  }
  return html`<button @click=${save}>${say(label)}</button><div hidden></div>`;
}

/** @param {Settings} settings */
export const lessonButton = (settings) =>
  downloadButton('downloadLesson', `dfs-lab-${lessonOf(settings)}.html`, 'text/html', () =>
    lessonFile(settings),
  );

export const libraryButton = () =>
  downloadButton('downloadLibrary', 'dfs-lab.js', 'text/javascript', library);

export const pythonButton = () =>
  downloadButton('downloadPython', 'dfs-lab-python.js', 'text/javascript', python);

/** Without Python, which is too long for a text box. @param {Settings} settings */
export const lessonAsText = (settings) =>
  folded('lessonFile', () => offlinePage([library()], settings, say('title')));

export const libraryAsText = () => folded('libraryFile', library);
