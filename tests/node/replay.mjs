// The rules of Amazing Brick, written a second time, so that a game can be checked without the core.

/** @typedef {import('../../www/core/api.js').BrickState} BrickState */

export const gateTop = (/** @type {number} */ gate) => 237 - 245 * gate;

const clamp = (/** @type {number} */ speed) => Math.max(-10, Math.min(10, speed));

/**
 * @param {BrickState} state
 * @param {number} action
 */
export function fly({ x, y, vx, vy }, action) {
  vx = clamp(vx + [-0.01 * Math.sign(vx), -4.5, 4.5][action]);
  vy = clamp(vy + (action === 0 ? 0.35 : -2.15));
  return { x: x + vx, y: y + vy, vx, vy };
}

/**
 * @param {BrickState} state
 * @param {ArrayLike<number>} boxes
 * @param {number} floor
 */
export function crashes({ x, y }, boxes, floor) {
  for (let at = 0; at < boxes.length; at += 4) {
    const across = x + 14 >= boxes[at] && x <= boxes[at] + boxes[at + 2];
    if (across && y + 14 >= boxes[at + 1] && y <= boxes[at + 1] + boxes[at + 3]) return true;
  }
  return x <= 0 || x >= 274 || y + 14 >= floor;
}

/**
 * Flies a game's moves. `situations` holds what the autopilot faced at each gate.
 * @param {{ actions: Uint8Array, obstacles: Float64Array }} game
 */
export function replay({ actions, obstacles }) {
  let state = { x: 137, y: 420, vx: 0, vy: 0 };
  let floor = 490;
  let score = 0;
  const situations = [];
  for (const action of actions) {
    if (situations.length === score) {
      // Gates further off than these are below the floor, or far above the next gate.
      const near = obstacles.subarray(16 * Math.max(0, score - 3), 16 * (score + 3));
      situations.push({ state, obstacles: near, floor, goalY: gateTop(score) });
    }
    state = fly(state, action);
    floor = Math.min(floor, state.y + 245);
    const crashed = crashes(state, situations[score].obstacles, floor);
    if (crashed) return { score, crashed, situations };
    if (state.y + 7 <= gateTop(score)) score++;
  }
  return { score, crashed: false, situations };
}
