// What a press on a maze or graph does.

import { carryEnd, Hand, moveEnd, moveNode, turnWalls } from './edits.js';
import { isWatching, seeksPath } from './modes.js';
import { makeMove } from './practice.js';

/** @import { Gesture, Hit, Model, Outline, Spot, View } from './types.js' */

/** @type {(model: Model, outline: Outline, hit: Hit | undefined) => boolean} */
function isOnEnd({ ui, settings }, { cols, blocks, start, goals }, hit) {
  const isOnWall = ui.editing && !blocks && hit?.side;
  return !!cols && seeksPath(settings) && !isOnWall && [start, ...goals].includes(hit?.node ?? -1);
}

/** Whether nodes can be dragged. In a forest, where they stand means something. @type {(model: Model, outline: Outline) => boolean} */
const isLoose = (model, { cols }) => !cols && model.value('view') !== 'forest';

/**
 * A stroke only draws or only erases: it does to each wall what it did to the first.
 * @type {(model: Model, outline: Outline, pressed: Hit | undefined) => Gesture}
 */
function stroke(model, outline, pressed) {
  /** @type {boolean | undefined} */
  let closes;
  let hasTurned = false;
  return {
    tap() {
      const [cell, side] = [pressed?.node ?? null, outline.blocks ? '' : pressed?.side];
      if (cell !== null && typeof side === 'string') turnWalls(model, outline, [cell + side]);
    },
    drag(to, from) {
      const [[fromX, fromY], [toX, toY]] = [from, to].map(({ at }) =>
        model.worldAt(at).map((cells) => Math.round(cells * 1000)),
      );
      const touched = model.ask('stroke', fromX, fromY, toX, toY) ?? [];
      closes ??= touched[0]?.[1];
      const walls = new Set(touched.flatMap(([wall, isOpen]) => (isOpen === closes ? [wall] : [])));
      hasTurned = turnWalls(model, outline, [...walls], hasTurned) || hasTurned;
    },
    cancel: () => hasTurned && model.act.undo(),
  };
}

/** @type {(model: Model, node: number) => Gesture} */
function dragNode(model, node) {
  let hasMoved = false;
  return {
    drag({ hit }) {
      if (hit && moveNode(model, node, hit.place, hasMoved)) hasMoved = true;
    },
    cancel: () => hasMoved && model.act.undo(),
  };
}

/** @type {(model: Model, outline: Outline, held: number, to: Hit | undefined) => void} */
function putDown(model, outline, held, to) {
  if (typeof to?.node === 'number') carryEnd(model, outline, held, to.node);
}

/** @type {(model: Model, outline: Outline, node: number | undefined) => void} */
function tapNode(model, outline, node) {
  const hand = model.local(Hand);
  if (model.ui.editing) {
    hand.held = node;
    return model.act.pointAt(node);
  }
  const faulty = model.load.error?.values?.field;
  const end =
    faulty === 'start' || faulty === 'goal'
      ? faulty
      : seeksPath(model.settings)
        ? hand.nextEnd
        : 'start';
  if (node !== undefined && moveEnd(model, outline, end, node)) {
    model.act.cue(model.words.text(`moved.${end}`));
  }
}

/** @type {(model: Model, view: View, spot: Spot) => Gesture} */
export function press(model, { outline }, { hit }) {
  const node = hit?.node ?? undefined;
  if (model.isPractice) return { tap: () => node === undefined || makeMove(model, node) };
  if (!isWatching(model)) return { tap: () => model.act.pointAt(node) };
  const hand = model.local(Hand);
  const held = model.ui.editing ? hand.held : undefined;
  hand.held = undefined;
  if (held !== undefined && hit) return { tap: () => putDown(model, outline, held, hit) };
  const tap = () => tapNode(model, outline, node);
  if (node !== undefined && isOnEnd(model, outline, hit)) {
    return { tap, drop: (to) => putDown(model, outline, node, to.hit) };
  }
  if (node !== undefined && isLoose(model, outline)) return { tap, ...dragNode(model, node) };
  return model.ui.editing && outline.cols ? stroke(model, outline, hit) : { tap };
}

/** @type {(model: Model, view: View, hit?: Hit) => boolean} */
export const holdsTouch = (model, { outline }, hit) =>
  isWatching(model) &&
  typeof hit?.node === 'number' &&
  (model.ui.editing || isLoose(model, outline) || isOnEnd(model, outline, hit));
