// Undoes tools/pack, by running that tool's own library as a tiny wasm module.

import { unpacker } from '../generated/base64.js';

/** @typedef {{ memory: WebAssembly.Memory, file(): number, unpack(): number }} Unpacker */

/** @param {string} base64 */
function decode(base64) {
  const { fromBase64 } = /** @type {{ fromBase64?(text: string): Uint8Array<ArrayBuffer> }} */ (
    Uint8Array
  );
  if (fromBase64) return fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} base64 */
export function unpack(base64) {
  // Every browser compiles a module of under 4 kB without waiting.
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(decode(unpacker)));
  const tool = /** @type {Unpacker} */ (exports);
  const file = new Uint8Array(tool.memory.buffer, tool.file());
  file.set(decode(base64));
  return file.slice(0, tool.unpack());
}
