// From the text in the bundle to the bytes of the wasm. `fetch('data:…')` would do the first half,
// but a Content Security Policy may forbid it.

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

/**
 * @param {string} base64 of a gzipped file
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function unpack(base64) {
  const stream = new Response(decode(base64)).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
