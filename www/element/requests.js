// Questions and commands cross to a lesson's Rust side here. Their types come from its `answer!`
// and `obey!`.

import { core } from '../core/wasm.js';
import { forCore } from './settings/values.js';

/** @import { Commands, Questions } from '../generated/dfs_lab.js' */
/** @import { Settings } from './types.js' */

/** @typedef {<Q extends keyof Questions>(question: Q, ...values: Parameters<Questions[Q]>) => ReturnType<Questions[Q]> | undefined} Ask */
/** @typedef {{ [C in keyof Commands]: [name: C, ...values: Parameters<Commands[C]>] }[keyof Commands]} Order */

/** @param {string | undefined} json */
export const parsed = (json) => (json === undefined ? undefined : JSON.parse(json));

/** @param {unknown[]} values */
export const asTexts = (values) => values.map((value) => String(value ?? ''));

/** Questions about a lesson that is not on show, at its last step. @type {(settings: Settings) => Ask} */
export const askAbout =
  (settings) =>
  (question, ...values) =>
    parsed(core().ask_lesson(forCore(settings), question, asTexts(values)));
