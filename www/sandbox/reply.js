// Reads what a worker sends. A program can send anything, so each message is checked and counted.

/** @import { CallOptions, Ending, Reply } from './types.js' */

/** Python stops a program at 10 s itself, unless it is stuck inside one line. */
const SECONDS = 12;
const MOST_BYTES = 256 * 2 ** 20;
const MOST_MESSAGES = 20_000;

/** @param {Uint8Array[]} chunks */
function join(chunks) {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** @param {Uint8Array} bytes */
export function parse(bytes) {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return null;
  }
}

/**
 * @param {MessagePort} port
 * @param {CallOptions} options
 * @returns {Promise<Reply>}
 */
export function listenForReply(port, { signal, seconds = SECONDS, onProgress }) {
  /** @type {Map<string, Uint8Array[]>} */
  const chunks = new Map();
  let [size, messages] = [0, 0];
  return new Promise((resolve) => {
    /** @type {(value: unknown, ended?: Ending) => void} */
    const finish = (value, ended) => {
      port.onmessage = null;
      clearTimeout(watchdog);
      signal?.removeEventListener('abort', stop);
      const buffers = Object.fromEntries([...chunks].map(([name, it]) => [name, join(it)]));
      resolve(ended ? { value, buffers, ended } : { value, buffers });
    };
    const stop = () => finish(null, 'Stopped');
    const wait = () => setTimeout(() => finish(null, 'Timeout'), seconds * 1000);
    let watchdog = wait();
    port.onmessage = ({ data }) => {
      const { name, bytes, ended } = data ?? {};
      if (typeof name !== 'string' || !(bytes instanceof Uint8Array)) {
        return finish(null, ended === 'MemoryError' ? ended : 'Crashed');
      }
      size += bytes.buffer.byteLength;
      if (size > MOST_BYTES || ++messages > MOST_MESSAGES) return finish(null, 'MemoryError');
      if (name === 'return') return finish(parse(bytes));
      if (name === 'progress' && onProgress) {
        clearTimeout(watchdog);
        watchdog = wait();
        onProgress(parse(bytes));
      } else if (!chunks.get(name)?.push(bytes)) chunks.set(name, [bytes]);
    };
    signal?.addEventListener('abort', stop);
    if (signal?.aborted) stop();
  });
}
