// Settings as the part of an address after `#`. The format itself is `src/formats/link.rs`.

import { core } from '../core/wasm.js';
import { ATTRIBUTES, labError } from './attributes.js';

/** @import { Settings } from './types.js' */

/** @param {Settings} settings */
export const writeLink = (settings) => core().write_link(Object.entries(settings).flat());

/** @param {string} address */
export function readLink(address) {
  const flat = core().read_link(address);
  /** @type {Settings} */
  const settings = {};
  for (let index = 0; index < flat.length; index += 2) {
    const name = flat[index];
    if (!ATTRIBUTES.includes(name)) throw labError('unknown-setting', { value: name.slice(0, 80) });
    settings[name] = flat[index + 1];
  }
  return settings;
}
