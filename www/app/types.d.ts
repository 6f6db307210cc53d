import type { Arrival, Settings } from '../element/types.js';

export type { Settings };

export interface Lab extends HTMLElement {
  readonly grade?: { done: boolean };
  readonly ready: Promise<void>;
  readonly playing: boolean;
  readonly step: number;
  readonly steps: number;
  readonly settings: Settings;
  readonly resumeStep: number;
  warnOfLoss(isAtRisk: boolean): void;
  pause(): void;
  readonly stamp: string;
  configure(settings: Settings, arrival?: Arrival): void;
  openChecker(): void;
}

export interface Outcome {
  /** What the teacher should look at, in words. */
  flags?: string[];
  done: boolean;
  score: {
    score: number;
    max: number;
    hints: number;
    mistakes: [string, number][];
    restarts?: number;
  };
}
