// One Python, for one call. The frame's policy is what keeps it from the network.

import { loadPyodide } from 'pyodide';
// @ts-expect-error Pyodide has no types for this file.
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { info } from 'pyodide/pyodide-lock.json';
import { guardStack, SWITCHES_STACKS } from './stack.js';

/** @import { Parts } from './types.js' */

const MOST_MEMORY = 512 * 2 ** 20;
const LARGEST_FILES = 32 * 2 ** 20;
const WASM_PAGE = 2 ** 16;
const SOURCES = '/dfs_lab';
/** Emscripten's number for ENOSPC. */
const DISK_FULL = 51;
const SIGALRM = 14;
const ALARM_MS = 50;

/**
 * Answers Pyodide's two requests from memory.
 * @param {Parts} parts
 */
async function supply({ wasm, stdlib }) {
  const module = wasm instanceof ArrayBuffer ? await WebAssembly.compile(wasm) : wasm;
  globalThis.fetch = async () => new Response(stdlib);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
}

/** When memory cannot grow, Python raises `MemoryError` on the line that asked for it. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

/**
 * Files are kept outside Python's memory, so they need a limit of their own.
 * @param {any} files Emscripten's file system
 */
function limitFiles(files) {
  const { write, doTruncate } = files;
  let room = LARGEST_FILES;
  /** @type {(node: any, size: number) => void} */
  const reserve = (node, size) => {
    const more = files.isFile(node.mode) ? Math.max(0, size - node.usedBytes) : 0;
    if (more > room) throw new files.ErrnoError(DISK_FULL);
    room -= more;
  };
  files.write = (/** @type {any[]} */ ...all) => {
    const [stream, , , length, position] = all;
    reserve(stream.node, (position ?? stream.position) + length);
    return write(...all);
  };
  files.doTruncate = (/** @type {any[]} */ ...all) => {
    reserve(all[1], all[2]);
    return doTruncate(...all);
  };
}

/**
 * Stands in for the shared memory that Python polls for signals, and sends it the alarm that
 * `tracer/alarm.py` waits for. Python ignores it until then.
 * @returns {any}
 */
function alarmClock() {
  let due = 0;
  return {
    get 0() {
      if (Date.now() < due) return 0;
      due = Date.now() + ALARM_MS;
      return SIGALRM;
    },
    set 0(_) {},
  };
}

/** @param {Parts} parts */
async function startPython(parts) {
  await supply(parts);
  limitMemory();
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: 'memory:/',
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
    // Sets of strings then have one order, so that a run and a verdict can be repeated.
    env: { PYTHONHASHSEED: '0', PYTHONPATH: SOURCES, PYTHONDONTWRITEBYTECODE: '1' },
    // `import js` finds nothing.
    jsglobals: {},
    stdin: () => null,
    stdout: () => {},
    stderr: () => {},
    async fsInit(files) {
      for (const [path, text] of Object.entries(parts.files)) {
        files.mkdirTree(`${SOURCES}/${path}`.replace(/\/[^/]*$/, ''));
        files.writeFile(`${SOURCES}/${path}`, text);
      }
    },
    _makeSnapshot: !parts.snapshot,
    _loadSnapshot: parts.snapshot,
  });
  limitFiles(python.FS);
  return python;
}

/**
 * @param {Parts} parts
 * @param {MessagePort} port
 */
export async function serve(parts, port) {
  const python = await startPython(parts);
  if (!parts.snapshot) {
    python.runPython('import sandbox; sandbox.warm_up()');
    const memory = /** @type {Uint8Array<ArrayBuffer>} */ (python.makeMemorySnapshot());
    return port.postMessage({ snapshot: memory });
  }
  /** @type {(name: string, buffer: import('pyodide/ffi').PyBuffer) => void} */
  const send = (name, buffer) => {
    const view = buffer.getBuffer('u8');
    const bytes = view.data.slice();
    view.release();
    port.postMessage({ name, bytes }, [bytes.buffer]);
  };
  python.setInterruptBuffer(alarmClock());
  const { answer } = python.pyimport('sandbox');
  port.onmessage = async ({ data }) => {
    try {
      const all = [data.name, data.request, send, () => guardStack(python)];
      await (SWITCHES_STACKS ? answer.callPromising(...all) : answer(...all));
    } catch (error) {
      const { type } = /** @type {{ type?: string }} */ (error);
      // The page shows no traceback of ours, so this is the only trace of a fault in our Python.
      console.warn(String(error));
      port.postMessage({ ended: type === 'MemoryError' ? type : 'Crashed' });
    }
  };
  port.postMessage({ ready: true });
}
