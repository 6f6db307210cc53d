/** What the build puts in `dfs-lab-python.js`. */
export interface Payload {
  /** The frame's script. */
  frame: string;
  /** These three are gzipped, in base64. */
  worker: string;
  wasm: string;
  stdlib: string;
  /** Our Python source, by path under `www/python`. */
  files: Record<string, string>;
}

/** What a worker starts from. The first has no snapshot, and makes it. */
export interface Parts {
  /** Compiled, where the browser lets a frame hand that to its worker. */
  wasm: WebAssembly.Module | Blob;
  stdlib: Blob;
  files: Record<string, string>;
  snapshot?: Blob;
}

export type Stage = 'loading' | 'unpacking' | 'starting';

/** Why Python cannot start here. */
export type Obstacle = 'python-missing' | 'python-blocked' | 'python-old-browser' | 'python-failed';

/** Why a call was cut short. */
export type Ending = 'Stopped' | 'Timeout' | 'MemoryError' | 'Crashed';

export interface CallOptions {
  signal?: AbortSignal;
  /** The last resort, for work inside one line such as `10 ** 10 ** 10`. */
  seconds?: number;
  /** Gets what Python gave to `send('progress', json)`. */
  onProgress?: (progress: unknown) => void;
}

/** All of it is untrusted: the student's program shares a Python with ours. */
export interface Reply {
  value: unknown;
  buffers: Record<string, Uint8Array>;
  ended?: Ending;
}

export interface Sandbox {
  /** Resolves when a call could begin. Rejects with an error whose `code` is an `Obstacle`. */
  start(onStage?: (stage: Stage) => void): Promise<void>;
  /** Runs `module.function(request, send)` in a Python that nothing has used before. */
  call(name: string, request: object, options?: CallOptions): Promise<Reply>;
}

/** `globalThis.DfsLabPython`. */
export type Python = ReturnType<typeof import('./entry.js').create>;
