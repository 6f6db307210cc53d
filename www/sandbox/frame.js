// The script of the sandboxed frame. It unpacks Python, and starts and ends workers.
// It runs no program itself, and hears nothing from a worker that has run one.

/** @import { Obstacle, Parts, Payload } from './types.js' */

const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/**
 * Pyodide refuses a classic worker, and Chromium refuses a module worker from a blob in a frame
 * with no origin. So a `data:` module takes the real script in its first message. WebKit lets it
 * read no blob, so it is sent none, and there the script becomes a `data:` module too.
 */
const LOADER = `data:text/javascript,${encodeURIComponent(`
onmessage = async ({ data, ports: [port] }) => {
  const type = 'text/javascript';
  try {
    const { serve } = await import(URL.createObjectURL(new Blob([data.script], { type }))).catch(
      () => import('data:' + type + ',' + encodeURIComponent(data.script)),
    );
    await serve(data.parts, port);
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
};
onmessageerror = () => postMessage('unreadable');`)}`;

const { port1: page, port2 } = new MessageChannel();
/** @type {Map<number, Worker>} */
const workers = new Map();
/** @type {{ script: string, parts: Parts }} */
let kit;

/** @type {(base64: string) => Promise<ArrayBuffer>} */
async function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

/** @param {MessagePort} port */
function spawn(port) {
  const worker = new Worker(LOADER, { type: 'module' });
  worker.postMessage(kit, [port]);
  return worker;
}

/**
 * Starts Python once, for a copy of its memory that later workers wake from.
 * @returns {Promise<{ snapshot?: Uint8Array, failure?: string, blocked?: true }>} none of these if the
 *   worker could not read its message
 */
function takeSnapshot() {
  const { port1, port2 } = new MessageChannel();
  const worker = spawn(port2);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    worker.onmessage = () => resolve({});
    worker.onerror = () => resolve({ blocked: true });
  }).finally(() => worker.terminate());
}

/** @param {Omit<Payload, 'frame'>} packed */
async function boot({ worker, wasm, stdlib, files }) {
  /** @type {Obstacle} What it would mean if the next step failed. */
  let obstacle = 'python-blocked';
  try {
    await WebAssembly.compile(EMPTY_MODULE);
    obstacle = 'python-old-browser';
    const [script, binary, library] = await Promise.all([
      unpack(worker).then((bytes) => new TextDecoder().decode(bytes)),
      unpack(wasm),
      unpack(stdlib),
    ]);
    const compiled = await WebAssembly.compile(binary);
    page.postMessage({ stage: 'starting' });
    obstacle = 'python-blocked';
    kit = { script, parts: { wasm: compiled, stdlib: library, files } };
    let answer = await takeSnapshot().catch(() => ({}));
    if (Object.keys(answer).length === 0) {
      // The worker has an origin of its own, and some browsers pass no compiled code to another.
      kit.parts.wasm = binary;
      answer = await takeSnapshot();
    }
    const { snapshot, failure } = /** @type {{ snapshot?: Uint8Array, failure?: string }} */ (
      answer
    );
    if (failure && !/dynamically imported|module script/i.test(failure)) {
      obstacle = failure.startsWith('SyntaxError') ? 'python-old-browser' : 'python-failed';
    }
    if (!snapshot) throw failure ?? '';
    kit.parts.snapshot = snapshot;
    page.postMessage({});
  } catch (error) {
    page.postMessage({ obstacle, detail: String(error) });
  }
}

page.onmessage = ({ data, ports }) => {
  if (data.boot) boot(data.boot);
  if (data.spawn) workers.set(data.spawn, spawn(ports[0]));
  if (data.end) {
    workers.get(data.end)?.terminate();
    workers.delete(data.end);
  }
};
parent.postMessage('dfs-lab-python', '*', [port2]);
