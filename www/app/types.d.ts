export type { LabElement as Lab } from '../element/index.js';
export type { Settings } from '../element/types.js';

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
