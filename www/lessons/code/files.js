// The `files` attribute, and files from the user's computer.

import { core } from '../../core/wasm.js';

/** Twice the core's limit, since UTF-16 may shrink by half. Nothing larger is read. */
export const LARGEST_FILE = 2 << 20;

/** Its name and text, in whatever encoding it was saved. @type {(file: File) => Promise<[string, string]>} */
export async function named(file) {
  const [text] = core().decode_text(new Uint8Array(await file.arrayBuffer()), undefined);
  return [file.name, text];
}

/**
 * The first program that is not a module of another, or of the one in the editor.
 * @type {(files: Map<string, string>, inEditor: string) => [string, string] | undefined}
 */
export function mainProgram(files, inEditor) {
  const imports = [inEditor, ...files.values()].flatMap((text) =>
    [...text.matchAll(/^[ \t]*(?:from (\S+) import|import (.+))/gm)].flatMap(([, from, names]) =>
      (from ?? names).split(/[\s,]+/).map((module) => `${module}.py`),
    ),
  );
  const isProgram = /\.(?:pyw?|c|cc|cpp|cs|java|js)$/i;
  return [...files].find(([name]) => isProgram.test(name) && !imports.includes(name));
}

/** Empty if they are garbled, which the core reports. @type {(json?: string) => Map<string, unknown>} */
export function readFiles(json = '{}') {
  try {
    return new Map(Object.entries(JSON.parse(json)));
  } catch {
    return new Map();
  }
}

/** @param {Map<string, unknown>} files */
export const writeFiles = (files) =>
  files.size ? JSON.stringify(Object.fromEntries(files)) : null;
