import { html, render } from 'lit/html.js';
import { fetchPython } from '../../core/python.js';
import { download } from '../../element/exports.js';
import { writeLink } from '../../element/settings/links.js';
import { lessonName } from '../../element/settings/schema.js';
import { folded, inputOf, problem } from '../dialog.js';
import { courseTitle, isCourse, outlineOf } from '../outline.js';
import { explain, say } from '../words/index.js';
import { JOIN_GRADEBOOK, scormPackage, uploadAdvice } from './scorm.js';
import { offlinePage } from './snippets.js';

/** @import { Settings } from '../types.js' */
/** @import { Word } from '../words/index.js' */

const library = () => `(${wholeScript})();\n`;

const python = async () => (await fetchPython()).source();

/** @param {Settings} settings */
export function needsPython(settings) {
  if (!isCourse(settings)) return lessonName(settings) === 'code';
  const { stops } = outlineOf(settings).sequence;
  return stops.some(
    ({ lesson, ask = [] }) => lesson?.lesson === 'code' || ask.includes('same-list'),
  );
}

/** @param {Settings} settings */
const titleOf = (settings) => (isCourse(settings) ? courseTitle(settings) : say('title'));

/** Python is too large to go in every file, so a lesson that has no need of it offers no Edit and run. @param {Settings} settings */
const forFile = (settings) => (needsPython(settings) ? settings : { ...settings, python: 'none' });

/** A page that needs no other file. @type {(settings: Settings, ...more: string[]) => Promise<string>} */
export async function lessonFile(settings, ...more) {
  // Python comes first, so that it is there before the element looks for it.
  const scripts = needsPython(settings) ? [await python(), library()] : [library()];
  return offlinePage([...scripts, ...more], forFile(settings), titleOf(settings));
}

/** @type {(label: Word, name: string, type: string, text: () => BlobPart | Promise<BlobPart>, advice?: (bytes: number) => string) => unknown} */
function downloadButton(label, name, type, text, advice) {
  /** @param {Event} event */
  async function save(event) {
    const beside = /** @type {HTMLElement} */ (inputOf(event).nextElementSibling);
    try {
      const content = await text();
      download(name, type, content);
      render(html`<p role="status">${advice?.(new Blob([content]).size)}</p>`, beside);
      beside.hidden = !advice;
    } catch (error) {
      render(problem(explain(error)), beside);
      beside.hidden = false;
    }
  }
  return html`<button @click=${save}>${say(label)}</button><div hidden></div>`;
}

/** @param {Settings} settings */
export const lessonButton = (settings) =>
  downloadButton('downloadLesson', `dfs-lab-${lessonName(settings)}.html`, 'text/html', () =>
    lessonFile(settings),
  );

/** @param {Settings} settings */
export const scormButton = (settings) =>
  downloadButton(
    'downloadScorm',
    `dfs-lab-${lessonName(settings)}-scorm.zip`,
    'application/zip',
    async () => {
      // With the settings on show, a student could swap the exercise for an easier one.
      const fixed = { ...settings, panels: settings.panels?.replace('settings', '').trim() ?? '' };
      const checksum = new URLSearchParams(writeLink(settings)).get('c') ?? '';
      return scormPackage(await lessonFile(fixed, JOIN_GRADEBOOK), titleOf(settings), checksum);
    },
    uploadAdvice,
  );

export const libraryButton = () =>
  downloadButton('downloadLibrary', 'dfs-lab.js', 'text/javascript', library);

export const pythonButton = () =>
  downloadButton('downloadPython', 'dfs-lab-python.js', 'text/javascript', python);

/** Without Python, which is too long for a text box. @param {Settings} settings */
export const lessonAsText = (settings) =>
  folded('lessonFile', () => offlinePage([library()], forFile(settings), say('title')));

export const libraryAsText = () => folded('libraryFile', library);
