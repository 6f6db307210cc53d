// Chosen examples. Each has a test that it makes its point.

const HARD_GATE = { lesson: 'brick', seed: '1', gate: '1' };

/** @type {Record<string, import('../../element/types.js').Settings>} */
export const EXAMPLES = {
  autopilot: { lesson: 'brick', seed: '1', autoplay: '' },
  backtrack: { ...HARD_GATE, step: '42' },
  threeMoves: { ...HARD_GATE, gate: '3', idle: 'true', memo: 'false', autoplay: '' },
  bouncing: { ...HARD_GATE, idle: 'true', memo: 'false', autoplay: '' },
  bfsBudget: { ...HARD_GATE, algorithm: 'bfs', memo: 'false', autoplay: '' },
};
