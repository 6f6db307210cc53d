// Settings as the part of an address after `#`. The format itself is `src/formats/link.rs`.

import { core } from '../../core/wasm.js';
import { labError } from '../errors.js';
import { ATTRIBUTES } from './schema.js';
import { fromFlat, without } from './values.js';

/** @import { Settings } from '../types.js' */

/** Beside the settings in an address, it names the sheet that their work is from. */
export const STAMP = 'sheet';

/** @param {Settings} settings */
export const writeLink = (settings) => core().write_link(Object.entries(settings).flat());

/** @param {string} address */
export function readLink(address) {
  const settings = without(fromFlat(core().read_link(address)), [STAMP]);
  const unknown = Object.keys(settings).find((name) => !ATTRIBUTES.includes(name));
  if (unknown !== undefined) throw labError('unknown-setting', { value: unknown.slice(0, 80) });
  return settings;
}

/** The start of the link, which older versions' keys hold. @param {Settings} settings */
export const fingerprint = (settings) => writeLink(settings).slice(0, 14);

/** A short key for settings that may hold a file. @param {Settings} settings */
export const checksum = (settings) => fingerprint(settings).slice(-8);
