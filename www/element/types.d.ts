// The shapes that `src/lessons/report.rs` writes as JSON.

export type Settings = Record<string, string>;
/** `null` removes an attribute. */
export type Changes = Record<string, string | number | null>;

export interface Message {
  code: string;
  message: string;
  values: Record<string, string> | [string, string][];
}

export interface Outline {
  chapters: [name: string, last: number][];
  rows: number;
  cols: number;
  blocks: boolean;
  hasLoops: boolean;
  names: string[];
  places: [number, number][];
  directed: boolean;
  start: number;
  goals: number[];
  format: string | null;
  notices: (Message & { alternatives: string[] })[];
}

export interface Frame {
  node: number;
  label: string;
  moves: [name: string, status: 'tried' | 'active' | 'left'][];
  more: number;
}

export interface Side {
  phase: 'carve' | 'search' | 'path';
  algorithm: string;
  kind: string;
  at: string;
  other: string;
  sign: string | null;
  edge: string | null;
  current: number | null;
  visited: number;
  depth: number;
  moves: number | null;
  ended: boolean;
  frontierSize: number;
  frames: Frame[];
  ans: string[];
  ansSize: number;
  order: string[];
}

export interface Score {
  score: number;
  max: number;
  hints: number;
  mistakes: [kind: string, count: number][];
}

export interface Findings {
  path: boolean;
  right: number;
  total: number;
  line: number;
  text: string;
  slips: string[];
  shortest: number | null;
}

export interface Feedback {
  kind: string;
  node: number | null;
  at: number | null;
  witness: number | null;
  resembles: string | null;
  done: boolean;
  score: Score | null;
  review: Findings | null;
}

export type Outcome = 'found' | 'none' | 'gave-up';

export interface Game {
  gate: number;
  score: number;
  manual: boolean;
  byHand: number;
  crashed: boolean;
  outcome: Outcome | null;
  tried: number;
  budget: number;
  from: string | null;
}

export interface Report {
  sides: Side[];
  route: { node: number; neighbours: [number, string][]; size: number } | null;
  feedback: Feedback | null;
  game: Game | null;
}

export interface Hit {
  node: number | null;
  side: string | null;
  place: [number, number];
}

/** A recorded lesson at its current step. */
export interface View {
  outline: Outline;
  report: Report;
}
