// Mouse, pen and touch on the stage. A press becomes a gesture, which ends with its pointer.

import { answer, moveEnd, moveNode, steer, toggleWall } from '../actions.js';
import { beside } from '../places.js';

/** @import { Session } from '../session.js' */
/** @import { Hit, Outline } from '../types.js' */

/**
 * @typedef {object} Gesture
 * @property {(hit: Hit | null, by: number[]) => void} [drag]
 * @property {(hit: Hit | null) => void} [drop] After a drag.
 * @property {() => void} [tap] If it never became a drag.
 */

const DRAG_FROM_PIXELS = 6;

/**
 * Where an event is on its canvas, in the canvas's own CSS pixels however the host has scaled it.
 * @param {Event} event
 * @param {{ clientX: number, clientY: number }} at
 * @returns {[number, number]}
 */
export function canvasPoint(event, { clientX, clientY }) {
  const canvas = /** @type {HTMLElement} */ (event.currentTarget);
  const box = canvas.getBoundingClientRect();
  const scale = parseFloat(getComputedStyle(canvas).width) / box.width;
  return [(clientX - box.left) * scale, (clientY - box.top) * scale];
}

export class StagePointer {
  /** @type {{ gesture: Gesture, from: number[], last: number[], moved: boolean } | undefined} */
  #press;
  /** @type {number | undefined} While editing, the node or end that a tap has picked up. */
  #held;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @type {(at: [number, number]) => Hit | null} */
  #hit(at) {
    return JSON.parse(this.session.engine?.lab.hit(...at) ?? 'null');
  }

  /** @type {(outline: Outline, hit: Hit | null) => string | undefined} */
  #endAt(outline, hit) {
    if (!outline.cols || (this.session.editing && !outline.blocks && hit?.side)) return undefined;
    if (hit?.node === outline.start) return 'start';
    return outline.goals.includes(hit?.node ?? -1) ? 'goal' : undefined;
  }

  /** @type {(outline: Outline, pressed: Hit | null) => Gesture} */
  #paint(outline, pressed) {
    const { session } = this;
    const done = new Set();
    /** @param {Hit | null} hit */
    const toggle = (hit) => {
      const [cell, side] = [hit?.node ?? -1, outline.blocks ? '' : hit?.side];
      if (cell < 0 || typeof side !== 'string') return;
      // A wall has two sides, and one stroke turns it only once.
      const wall = String([cell, side ? beside(outline, cell, side) : cell].sort());
      if (done.has(wall)) return;
      if (!done.size) session.work.checkpoint();
      done.add(wall);
      toggleWall(session, cell, side);
    };
    toggle(pressed);
    return { drag: toggle };
  }

  /** @type {(outline: Outline, hit: Hit | null) => Gesture} */
  #gesture(outline, hit) {
    const { session } = this;
    const node = hit?.node ?? undefined;
    /** @type {Gesture['drag']} */
    const pan = (_, [x, y]) => session.zoom > 1 && session.engine?.lab.pan(x, y);
    if (session.mode === 'practice') {
      return { drag: pan, tap: () => node === undefined || answer(session, node) };
    }
    if (session.mode !== 'watch') return { drag: pan, tap: () => session.pointAt(node) };
    const held = session.editing ? this.#held : undefined;
    this.#held = undefined;
    if (held !== undefined && hit) return { tap: () => this.#putDown(outline, held, hit) };
    const tap = () => {
      if (!session.editing && node !== undefined) session.cue(`moved.${session.nextEnd}`);
      if (!session.editing) return node === undefined || moveEnd(session, session.nextEnd, node);
      this.#held = node;
      return session.pointAt(node);
    };
    if (node !== undefined && this.#endAt(outline, hit)) {
      return { tap, drop: (to) => to && this.#putDown(outline, node, to) };
    }
    if (node !== undefined && !outline.cols) {
      let hasMoved = false;
      /** @param {Hit | null} to */
      const drag = (to) => {
        if (!hasMoved) session.work.checkpoint();
        hasMoved = true;
        if (to) moveNode(session, node, to.place);
      };
      return { tap, drag };
    }
    return session.editing && outline.cols ? this.#paint(outline, hit) : { tap, drag: pan };
  }

  /** @type {(outline: Outline, held: number, to: Hit) => void} */
  #putDown(outline, held, to) {
    if (!outline.cols) {
      this.session.work.checkpoint();
      moveNode(this.session, held, to.place);
    } else if (to.node !== null) {
      moveEnd(this.session, held === outline.start ? 'start' : 'goal', to.node);
    }
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { session } = this;
    const { view } = session;
    if (!view || event.button) return;
    const canvas = /** @type {HTMLElement} */ (event.currentTarget);
    const at = canvasPoint(event, event);
    const isLeft = at[0] < canvas.clientWidth / 2;
    if (view.report.game?.manual) return steer(session, isLeft);
    // A finger that only scrolls past must not take the controls, so this waits for the tap.
    const takesOver = view.report.game && session.playing;
    const gesture = takesOver
      ? { tap: () => steer(session, isLeft) }
      : this.#gesture(view.outline, this.#hit(at));
    this.#press = { gesture, from: at, last: at, moved: false };
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    // The button was let go somewhere that we never heard of.
    if (!event.buttons) this.#press = undefined;
    const [press, at] = [this.#press, canvasPoint(event, event)];
    const hit = this.#hit(at);
    if (press) {
      press.moved ||= Math.hypot(at[0] - press.from[0], at[1] - press.from[1]) > DRAG_FROM_PIXELS;
      if (!press.moved) return;
      press.gesture.drag?.(hit, [at[0] - press.last[0], at[1] - press.last[1]]);
      press.last = at;
    }
    this.session.pointAt(hit?.node);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    this.#press = undefined;
    if (press?.moved) press.gesture.drop?.(this.#hit(canvasPoint(event, event)));
    else press?.gesture.tap?.();
  }

  /**
   * The page scrolls under a finger, unless it has landed on something that can be dragged.
   * @param {TouchEvent} event
   */
  #touch(event) {
    const { view, mode, editing } = this.session;
    const hit = this.#hit(canvasPoint(event, event.changedTouches[0]));
    if (!view || mode !== 'watch' || typeof hit?.node !== 'number') return;
    // Even where it cannot scroll, a quick stroke would start a fling that swallows the next tap.
    if (editing || !view.outline.cols || this.#endAt(view.outline, hit)) event.preventDefault();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // A plain wheel scrolls the host page, until the user has zoomed in.
    if (!event.ctrlKey && !event.metaKey && this.session.zoom === 1) return;
    event.preventDefault();
    const notches = Math.max(-1, Math.min(1, -event.deltaY / 60));
    this.session.zoomBy(1.4 ** notches, canvasPoint(event, event));
  }

  /** @param {Event} event */
  handleEvent(event) {
    if (event instanceof WheelEvent) return this.#wheel(event);
    if (event.type === 'touchstart') return this.#touch(/** @type {TouchEvent} */ (event));
    const pointer = /** @type {PointerEvent} */ (event);
    if (event.type === 'pointerdown') return this.#down(pointer);
    if (event.type === 'pointermove') return this.#move(pointer);
    if (event.type === 'pointerup') return this.#up(pointer);
    if (event.type === 'pointercancel') this.#press = undefined;
    else if (pointer.pointerType === 'mouse') this.session.pointAt(undefined);
  }
}
