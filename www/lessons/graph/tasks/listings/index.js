// One short program for each task, in the marks of www/listings/template.js.

import { commentStart } from '../../../../listings/lines.js';
import { render } from '../../../../listings/template.js';
import { cpp, java, javascript } from './braces.js';
import { pseudocode } from './pseudocode.js';
import { python } from './python.js';

/**
 * @typedef {'forest' | 'components' | 'cycle' | 'undirectedCycle' | 'topological' | 'strongFirst'
 *   | 'strongSecond' | 'tree'} TaskPart
 * @typedef {Record<TaskPart, string>} TaskTemplates
 */

/** @type {Record<string, TaskTemplates>} */
const TEMPLATES = { python, pseudocode, cpp, java, javascript };

/**
 * @param {{ part: TaskPart, language: string, lang: string, blocks?: boolean }} choice
 *   `blocks` says whether the islands are on a grid of blocks, or in a maze with thin walls.
 */
export const taskListing = ({ part, language, lang, blocks }) =>
  render(TEMPLATES[language][part], { blocks, walls: !blocks }, lang, commentStart(language));
