// Reads a text with a player of its own, so that the lesson on show is left alone.

import { core } from '../../core/wasm.js';
import { forCore } from '../../element/settings/values.js';

/** @import { Notice, SourceSurvey } from '../../generated/dfs_lab.js' */
/** @import { Settings } from '../../element/types.js' */

/**
 * `forms` are those of {@link GRAPH_FORMS} that the text can be read in.
 * @typedef {SourceSurvey & { notices: Notice[], forms: string[], picture?: HTMLCanvasElement, error?: unknown }} Preview
 */

export const GRAPH_FORMS = ['edges', 'lists', 'matrix'];
const [WIDTH, HEIGHT] = [400, 260];

/** @type {(settings: Settings) => SourceSurvey} */
export const survey = (settings) => JSON.parse(core().survey_source(forCore(settings)));

/** @type {(settings: Settings) => Pick<Preview, 'notices' | 'picture'>} */
function draw(settings) {
  const lab = new (core().Lab)(() => {});
  try {
    lab.load(forCore(settings), false);
    while (lab.record() < 1);
    const picture = document.createElement('canvas');
    lab.paint_on(picture, WIDTH, HEIGHT, Math.max(2, devicePixelRatio));
    return { picture, notices: JSON.parse(lab.outline() ?? '{}').notices ?? [] };
  } finally {
    lab.free();
  }
}

/** @type {(settings: Settings) => Preview} */
export function preview(settings) {
  /** @type {Preview} */
  const found = {
    form: '',
    symbols: [],
    directed: false,
    size: [0, 0],
    sample: '',
    notices: [],
    forms: [],
  };
  if (!settings.source.trim()) return found;
  /** @param {string} form */
  const fits = (form) =>
    form === found.form ||
    survey({ ...settings, reading: `${settings.reading} graph=${form}` }).form === form;
  try {
    Object.assign(found, survey(settings));
    if (settings.lesson === 'graph') found.forms = GRAPH_FORMS.filter(fits);
    return { ...found, ...draw(settings) };
  } catch (error) {
    return { ...found, error };
  }
}
