// The errors that the element raises itself.

import { DfsLabError } from '../core/errors.js';
import { translator } from '../i18n/index.js';

/** @type {(code: string, values?: Record<string, string>) => DfsLabError} */
export const labError = (code, values = {}) =>
  new DfsLabError(code, translator('en').text(`error.${code}`, values), values);

/** Whether the core died of this, as against refusing bad input. @param {DfsLabError} error */
export const isCrash = (error) => error.code === 'crashed' || error.code === 'out-of-memory';
