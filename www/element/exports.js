// The picture, and whatever else a lesson offers, as files.

import { labError } from './errors.js';

/** @import { Model, TextExport } from './types.js' */

const PNG_PIXEL_RATIO = 2;

/** @type {TextExport} */
export const SVG = {
  extension: 'svg',
  type: 'image/svg+xml',
  make: (model, view) => model.act.svg(model.lesson.captions?.(model, view)),
};

/** @type {(filename: string, type: string, content: BlobPart) => void} */
export function download(filename, type, content) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** @type {(model: Model) => Record<string, TextExport>} */
export const textExports = ({ lesson }) => ({ svg: SVG, ...lesson.exports });

/** The lesson on show. Refused settings have none, whatever picture is left. @param {Model} model */
function current(model) {
  const view = model.isCurrent && model.now();
  if (!view) throw model.load.error ?? labError('nothing-to-export');
  return view;
}

/** @param {Model} model */
export function downloadPng(model) {
  try {
    const view = current(model);
    const captions = model.lesson.captions?.(model, view);
    const name = `${model.lessonName}.png`;
    model.act
      .snapshot(PNG_PIXEL_RATIO, captions)
      .toBlob((blob) => blob && download(name, 'image/png', blob));
  } catch (refusal) {
    model.act.show({ menu: 'export', refusal });
  }
}

/**
 * It is shown as well as saved, since a sandbox drops downloads silently.
 * @type {(model: Model, kind: string) => void}
 */
export function exportText(model, kind) {
  const { extension, type, make } = textExports(model)[kind];
  const filename = `${model.lessonName}.${extension}`;
  model.act.open('export');
  try {
    const exported = make(model, current(model));
    model.act.draft({ filename, exported });
    download(filename, type, exported);
  } catch (refusal) {
    model.act.show({ refusal });
  }
}
