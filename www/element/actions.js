// What the user can do, whether by button, key or pointer.

import { core } from '../core/wasm.js';
import { forCore, labError, words } from './attributes.js';
import { endOfCarving, endText } from './places.js';

/** @import { Session } from './session.js' */
/** @import { Changes, Settings } from './types.js' */

const MOST_TEXT_BYTES = 16 << 20;

/** @type {Changes} What belongs to one maze or graph, and means nothing on the next. */
export const PARTICULARS = { start: null, goal: null, edits: null, layout: null, output: null };

/** @param {Session} session */
export function newMaze(session) {
  const leavesFile = session.get('source') ? { ...PARTICULARS, source: null } : null;
  const gate = session.lesson === 'brick' ? { gate: null } : null;
  session.set(
    { ...leavesFile, ...gate, seed: core().fresh_seed() },
    { play: true, undoable: true },
  );
}

/**
 * @param {Session} session
 * @param {string} end `start` or `goal`
 * @param {number} node
 */
export function moveEnd(session, end, node) {
  if (!session.view) return;
  session.nextEnd = end === 'start' ? 'goal' : 'start';
  session.set({ [end]: endText(session.view.outline, node) }, { play: true, undoable: true });
}

/**
 * Opens or closes the wall on one side of a cell, or in a maze of blocks the cell itself.
 * @param {Session} session
 * @param {number} cell
 * @param {string} side
 */
export function toggleWall(session, cell, side) {
  const outline = session.view?.outline;
  if (!outline || (outline.blocks && [outline.start, ...outline.goals].includes(cell))) return;
  session.set({ edits: [...words(session.get('edits')), cell + side].join(' ') }, { play: false });
}

/** @type {(session: Session, node: number, place: number[]) => void} */
export function moveNode(session, node, place) {
  const others = session.get('layout')?.split(' ') ?? [];
  const kept = others.filter((entry) => entry && !entry.startsWith(`${node}:`));
  session.set({ layout: [...kept, `${node}:${place}`].join(' ') });
}

/** @type {(session: Session, editing: boolean) => void} */
export function setEditing(session, editing) {
  session.editing = editing;
  session.open('');
  session.pointAt(editing ? session.view?.outline.start : undefined);
  if (!editing) return;
  session.stopAt(endOfCarving(session.view?.outline));
  focusStage(session);
}

/** @param {Session} session */
export function focusStage(session) {
  /** @type {HTMLElement | null} */
  const stage = session.root.querySelector('canvas.stage');
  stage?.focus({ preventScroll: true });
}

/**
 * A student's move: to a node, a return, or a request for a hint.
 * @type {(session: Session, move: number | 'back' | 'hint') => void}
 */
export function answer(session, move) {
  if (!session.loader.isCurrent || session.needsStudent) return;
  // A move made while looking back at the replay would be judged against another position.
  if (session.step < session.steps) return session.stopAt(session.steps);
  if (session.engine?.view()?.report.feedback?.done) return;
  const { pointed } = session;
  const node = typeof move === 'number' ? move : undefined;
  session.set({ moves: core().with_move(session.get('moves') ?? '', node, move === 'hint') });
  session.pointAt(pointed);
  const { done, score } = session.engine?.view()?.report.feedback ?? {};
  if (done && score) session.emit('dfs-score', { score: score.score, max: score.max });
}

/**
 * Applies changes only if the core accepts them. Otherwise the lesson and the user's text stay,
 * and the dialog says why.
 * @type {(session: Session, changes: Changes) => boolean}
 */
export function setIfSound(session, changes) {
  const merged = Object.entries({ ...session.given(), ...changes }).filter((it) => it[1] !== null);
  try {
    core().check_settings(forCore(/** @type {Settings} */ (Object.fromEntries(merged))));
  } catch (error) {
    session.refusal = error;
    session.update();
    return false;
  }
  session.open('');
  session.set(changes, { play: true, undoable: true });
  return true;
}

/** @type {(session: Session, source: string) => void} */
export function openText(session, source) {
  session.drafts.source = source;
  if (session.menu !== 'open') session.open('open');
  if (!source.trim()) {
    session.refusal = labError('nothing-to-open', {});
    return session.update();
  }
  const practice = session.get('practice') === 'carve' ? { practice: 'search' } : null;
  const guesses = { reading: null, wall: null, directed: null };
  if (setIfSound(session, { ...PARTICULARS, ...guesses, ...practice, source })) {
    delete session.drafts.source;
  }
}

/** @type {(session: Session, file: File | undefined) => Promise<void>} */
export async function openFile(session, file) {
  if (!file) return;
  try {
    // One byte past the limit is enough for the core to refuse it.
    const bytes = await file.slice(0, MOST_TEXT_BYTES + 1).arrayBuffer();
    openText(session, core().decode_text(new Uint8Array(bytes)));
  } catch (error) {
    session.open('open');
    session.refusal = error;
  }
}

/** @type {(session: Session, left: boolean) => void} */
export function steer(session, left) {
  const lab = session.engine?.lab;
  const game = session.engine?.view()?.report.game;
  if (!lab || !game || !session.loader.isCurrent) return;
  // Keys are still being pressed at the moment of a crash, and must not wipe out the score.
  if (game.crashed) return;
  if (!game.manual) lab.command('take-over', '');
  lab.command('steer', left ? 'left' : 'right');
  session.setPlaying(true);
}

/** @type {(session: Session, command: 'take_over' | 'hand_back' | 'restart') => void} */
export function pilot(session, command) {
  session.engine?.lab.command(command.replace('_', '-'), '');
  // A person gets time to find the keys; the autopilot needs none.
  const isManual = session.engine?.view()?.report.game?.manual;
  session.setPlaying(!isManual);
  if (isManual) focusStage(session);
}
