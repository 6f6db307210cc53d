// The keyboard. Keys count only while the element has focus, and those it uses go no further:
// slide decks turn the page on arrows, even from inside a text field.

import { answer, moveEnd, moveNode, pilot, setEditing, steer, toggleWall } from '../actions.js';
import { beside, DELTAS } from '../places.js';

/** @import { Session } from '../session.js' */
/** @import { View } from '../types.js' */
/** @typedef {(() => void) | undefined} Command */

/** @type {Record<string, string>} */
const WAYS = { ArrowUp: 'U', ArrowDown: 'D', ArrowLeft: 'L', ArrowRight: 'R' };
const PAN_PIXELS = 80;
const NODE_NUDGE = 25;

/** @type {(session: Session, way: string) => void} */
export function panTowards(session, way) {
  session.engine?.lab.pan(-DELTAS[way][1] * PAN_PIXELS, -DELTAS[way][0] * PAN_PIXELS);
}

/** @type {(session: Session, event: KeyboardEvent) => Command} */
function playerKey(session, { key, shiftKey }) {
  if (WAYS[key] && shiftKey && session.zoom > 1) return () => panTowards(session, WAYS[key]);
  /** @param {number} by */
  const step = (by) => () => session.stopAt(session.step + by);
  /** @type {Record<string, Command>} */
  const commands = {
    ' ': () => session.setPlaying(!session.playing),
    ArrowRight: step(1),
    ArrowDown: step(1),
    PageDown: step(1),
    ArrowLeft: step(-1),
    ArrowUp: step(-1),
    PageUp: step(-1),
    Home: () => session.stopAt(0),
    End: () => session.stopAt(Infinity),
    '+': () => session.zoomBy(2),
    '=': () => session.zoomBy(2),
    '-': () => session.zoomBy(0.5),
  };
  return commands[key];
}

/** @type {(session: Session, view: View, way: string) => Command} */
function cursorKey(session, { outline, report }, way) {
  const from = session.pointed ?? report.sides[0].current ?? outline.start;
  return way ? () => session.pointAt(beside(outline, from, way) ?? from) : undefined;
}

/** @type {(session: Session, view: View, event: KeyboardEvent) => Command} */
function practiceKey(session, view, { key }) {
  const { algorithm, current } = view.report.sides[0];
  if (key === 'Backspace') return () => answer(session, 'back');
  if (key.toLowerCase() === 'h') return () => answer(session, 'hint');
  if (key === 'Enter' || key === ' ') {
    return () => session.pointed === undefined || answer(session, session.pointed);
  }
  // A depth-first turtle only ever walks, so in a maze the arrows move it directly.
  const walks = view.outline.cols && (algorithm === 'dfs' || algorithm === 'carve');
  if (!walks || !WAYS[key]) return cursorKey(session, view, WAYS[key]);
  const next = beside(view.outline, current ?? 0, WAYS[key]);
  return () => next === undefined || answer(session, next);
}

/** @type {(session: Session, view: View, event: KeyboardEvent) => Command} */
function editKey(session, view, { key, shiftKey }) {
  const { outline } = view;
  const [node, way] = [session.pointed ?? outline.start, WAYS[key]];
  /** @param {() => void} edit */
  const undoable = (edit) => () => {
    session.work.checkpoint();
    edit();
  };
  if (key === 'Escape') return () => setEditing(session, false);
  if (key.toLowerCase() === 's') return () => moveEnd(session, 'start', node);
  if (key.toLowerCase() === 'g') return () => moveEnd(session, 'goal', node);
  if (outline.blocks && (key === 'Enter' || key === ' ')) {
    return undoable(() => toggleWall(session, node, ''));
  }
  if (!way || !shiftKey || outline.blocks) return cursorKey(session, view, way);
  if (outline.cols) {
    const isInner = beside(outline, node, way) !== undefined;
    return isInner ? undoable(() => toggleWall(session, node, way)) : () => {};
  }
  const [[x, y], [down, across]] = [outline.places[node], DELTAS[way]];
  const place = [x + across * NODE_NUDGE, y + down * NODE_NUDGE].map((it) => Math.max(0, it));
  return undoable(() => moveNode(session, node, place));
}

/** @type {(session: Session, event: KeyboardEvent, target: Element) => Command} */
function commandFor(session, event, target) {
  const { key } = event;
  const view = session.engine?.view();
  if (event.ctrlKey || event.metaKey) {
    const isUndo = key.toLowerCase() === 'z' && !event.shiftKey;
    return /^[zy]$/i.test(key) ? () => session.work.travel(isUndo) : undefined;
  }
  if (!view || event.altKey) return undefined;
  const { game } = view.report;
  if (game?.crashed && (key === ' ' || key === 'Enter')) return () => pilot(session, 'restart');
  const steers = game?.manual ? ['[', ']', 'ArrowLeft', 'ArrowRight'] : ['[', ']'];
  if (game && steers.includes(key)) return () => steer(session, steers.indexOf(key) % 2 === 0);
  const isOnTimeline = target.matches('[type=range], .primary');
  if (session.mode === 'practice' && !isOnTimeline) {
    return practiceKey(session, view, event) ?? playerKey(session, event);
  }
  const edit = session.editing && !isOnTimeline ? editKey(session, view, event) : undefined;
  return edit ?? playerKey(session, event);
}

/** @type {(session: Session, event: KeyboardEvent) => void} */
export function onKey(session, event) {
  const target = /** @type {Element} */ (event.target);
  if (event.key === 'Escape' && session.menu) {
    event.stopPropagation();
    /** @type {HTMLElement | null} */
    const opener = session.root.querySelector('.menu.open > button');
    opener?.focus();
    return session.open('');
  }
  const isTyping = target.matches(
    'input[type=text], input[type=radio], textarea, select, dialog *',
  );
  const presses =
    /^( |Enter)$/.test(event.key) && target.matches('button, summary, [type=checkbox]');
  const scrolls = target.matches('.scrolls') && /^(Arrow(Up|Down)|Home|End)$/.test(event.key);
  if (isTyping || presses || scrolls) {
    if (event.key !== 'Tab') event.stopPropagation();
    return;
  }
  const command = commandFor(session, event, target);
  if (!command) return;
  event.stopPropagation();
  event.preventDefault();
  command();
}
