// The page's side of the sandbox. Each call gets a worker of its own, which is then ended.

import { listenForReply } from './reply.js';

/** @import { Obstacle, Payload, Sandbox, Stage } from './types.js' */
/** @typedef {{ frame: HTMLIFrameElement, port: MessagePort }} Link */
/** @typedef {{ port: MessagePort, ready: Promise<boolean>, end: () => void }} Runner */

/** No address is allowed, so nothing in the frame or its workers can make a request. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' blob: data: 'wasm-unsafe-eval'",
  'worker-src blob: data:',
].join('; ');
/** A frame whose script ran has spoken by the time it has loaded. This allows for a slow relay. */
const GREETING_MS = 4000;

/** @type {(code: Obstacle, detail?: unknown) => Error} */
const obstacle = (code, detail = '') => Object.assign(new Error(`${detail}`), { code });

/**
 * @param {string} script
 * @returns {Promise<Link>}
 */
function openFrame(script) {
  const frame = document.createElement('iframe');
  const listening = new AbortController();
  return new Promise((resolve, reject) => {
    /** @param {unknown} [detail] */
    const refuse = (detail) => {
      if (listening.signal.aborted) return;
      listening.abort();
      frame.remove();
      reject(obstacle('python-blocked', detail));
    };
    /** @param {MessageEvent} event */
    const greeted = ({ source, ports }) => {
      if (source !== frame.contentWindow || !ports[0]) return;
      listening.abort();
      resolve({ frame, port: ports[0] });
    };
    addEventListener('message', greeted, { signal: listening.signal });
    frame.onload = () => setTimeout(refuse, GREETING_MS);
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.style.setProperty('display', 'none', 'important');
    try {
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${script}</script>`;
      // Outside the body, which some hosts replace as they navigate.
      document.documentElement.append(frame);
    } catch (error) {
      refuse(error);
    }
  });
}

/**
 * @param {Payload} payload
 * @param {(stage: Stage) => void} onStage
 * @returns {Promise<Link>}
 */
async function boot({ frame: script, ...packed }, onStage) {
  onStage('unpacking');
  const link = await openFrame(script);
  return new Promise((resolve, reject) => {
    link.port.onmessage = ({ data }) => {
      if (data.stage) return onStage(data.stage);
      if (!data.obstacle) return resolve(link);
      link.frame.remove();
      reject(obstacle(data.obstacle, data.detail));
    };
    link.port.postMessage({ boot: packed });
  });
}

/**
 * @param {Payload} payload
 * @returns {Sandbox}
 */
export function createSandbox(payload) {
  /** @type {Promise<Link> | undefined} */
  let booting;
  /** @type {Link | undefined} */
  let link;
  /** @type {Runner | undefined} Started ahead of time, so that a run does not wait for it. */
  let spare;
  /** @type {Stage} */
  let stage = 'unpacking';
  /** @type {Set<(stage: Stage) => void>} */
  const watchers = new Set();
  let hired = 0;

  /** @type {(link: Link) => Runner} */
  function hire({ port: toFrame }) {
    const id = ++hired;
    const { port1: port, port2 } = new MessageChannel();
    toFrame.postMessage({ spawn: id }, [port2]);
    const ready = new Promise((resolve) => {
      port.onmessage = ({ data }) => resolve(data?.ready === true);
    });
    const end = () => {
      port.close();
      toFrame.postMessage({ end: id });
    };
    return { port, ready, end };
  }

  /** @param {(stage: Stage) => void} [onStage] */
  async function connect(onStage = () => {}) {
    if (link && !link.frame.isConnected) booting = link = spare = undefined;
    booting ??= boot(payload, (reached) => {
      stage = reached;
      for (const watcher of watchers) watcher(stage);
    });
    if (!link) onStage(stage);
    watchers.add(onStage);
    try {
      link = await booting;
      return link;
    } catch (error) {
      booting = undefined;
      throw error;
    } finally {
      watchers.delete(onStage);
    }
  }

  return {
    async start(onStage) {
      const open = await connect(onStage);
      spare ??= hire(open);
      await spare.ready;
    },

    async call(name, request, options = {}) {
      const open = await connect();
      if (options.signal?.aborted) return { value: null, buffers: {}, ended: 'Stopped' };
      const runner = spare ?? hire(open);
      spare = hire(open);
      try {
        if (!(await runner.ready)) return { value: null, buffers: {}, ended: 'Crashed' };
        runner.port.postMessage({ name, request: JSON.stringify(request) });
        return await listenForReply(runner.port, options);
      } finally {
        runner.end();
      }
    },
  };
}
