import type { BrickState } from './index.js';

/** A cell or node index, or in the Brick lesson a position with its velocity. */
export type Place = number | BrickState;

export interface SearchState {
  phase: 'carve' | 'search' | 'path';
  current: Place | null;
  /** The stack from its bottom, or the queue from its front. */
  frontier: Place[];
  visitedCount: number;
  /** The answer drawn so far. */
  path: Place[];
}

export interface LabState extends SearchState {
  /** In a race, the second algorithm. */
  other?: SearchState;
  /** In the Brick lesson. */
  score?: number;
  /** In the Brick lesson. */
  gate?: number;
}

export interface DfsLabElement extends HTMLElement {
  /** Resolved once the current settings are recorded; rejected if they are bad. */
  readonly ready: Promise<void>;
  readonly playing: boolean;
  readonly step: number;
  readonly steps: number;
  readonly state: LabState;
  play(): void;
  pause(): void;
  seek(step: number): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'dfs-lab': DfsLabElement;
  }

  interface GlobalEventHandlersEventMap {
    'dfs-step': CustomEvent<{ step: number }>;
    'dfs-end': CustomEvent;
    'dfs-score': CustomEvent<{ score: number; max: number }>;
    'dfs-error': CustomEvent<{ code: string; message: string }>;
  }
}
