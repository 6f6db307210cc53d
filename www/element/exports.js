// The picture, the maze and the program as files.

import { pythonProgram } from '../listings/index.js';
import { labError } from './attributes.js';
import { positionOf } from './places.js';

/** @import { Session } from './session.js' */
/** @import { Outline } from './types.js' */

const PNG_PIXEL_RATIO = 2;
/** Past this an SVG runs to many megabytes, and programs struggle to open it. */
const MOST_CELLS_IN_SVG = 512 * 512;

/**
 * @param {string} filename
 * @param {string} type
 * @param {BlobPart} content
 */
export function download(filename, type, content) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** @param {Session} session */
export function downloadPng(session) {
  const canvas = document.createElement('canvas');
  const [width, height] = session.screen?.stageSize() ?? [];
  session.engine?.lab.paint_on(canvas, width, height, PNG_PIXEL_RATIO);
  canvas.toBlob((blob) => blob && download(`${session.lesson}.png`, 'image/png', blob));
}

/** @type {(session: Session, outline: Outline) => string} */
function python(session, outline) {
  /** @param {string} name */
  const setting = (name) => session.get(name)?.trim().normalize('NFKC') ?? '';
  const isCarved = !outline.format && !setting('edits');
  return pythonProgram({
    lang: session.words.lang,
    rows: outline.rows,
    cols: outline.cols,
    seed: Number(session.seedInUse.normalize('NFKC')),
    loops: Number(setting('loops')),
    algorithm: setting('algorithm') || 'dfs',
    order: setting('order').toUpperCase(),
    start: positionOf(outline, outline.start),
    goals: outline.goals.map((goal) => positionOf(outline, goal)),
    route: isCarved ? undefined : JSON.parse(session.engine?.lab.ask('maze-route', '') ?? ''),
  });
}

/** @type {(session: Session, outline: Outline) => string} */
function svg(session, { rows, cols }) {
  if (rows * cols > MOST_CELLS_IN_SVG) throw labError('svg-too-big', { max: '512 × 512' });
  const [width, height] = session.screen?.stageSize() ?? [];
  return session.engine?.lab.svg(width, height) ?? '';
}

/**
 * Exports that are text. Each is shown as well as saved, since a sandbox drops downloads silently.
 * @type {Record<string, { extension: string, type: string, make: typeof svg }>}
 */
export const TEXT_EXPORTS = {
  svg: { extension: 'svg', type: 'image/svg+xml', make: svg },
  python: { extension: 'py', type: 'text/x-python', make: python },
  text: {
    extension: 'txt',
    type: 'text/plain',
    make: (it) => it.engine?.lab.ask('maze-text', '') ?? '',
  },
};

/**
 * @param {Session} session
 * @param {string} kind
 */
export function exportText(session, kind) {
  if (!session.view) return;
  const { extension, type, make } = TEXT_EXPORTS[kind];
  session.open('export');
  session.drafts.filename = `${session.lesson}.${extension}`;
  session.drafts.exported = '';
  try {
    session.drafts.exported = make(session, session.view.outline);
    download(session.drafts.filename, type, session.drafts.exported);
  } catch (error) {
    session.refusal = error;
  }
}
