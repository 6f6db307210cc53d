// The black stage: the canvas that the core draws on, with its counters and legend.

import { html, nothing } from 'lit/html.js';
import { panTowards } from '../input/keys.js';
import { iconButton, typed } from './controls.js';
import { depthWarning, searchCounters } from './counters.js';
import { gameCounters } from './game.js';

/** @import { Session } from '../session.js' */
/** @import { View } from '../types.js' */

/** @type {(session: Session, view: View) => string[]} */
function legendItems(session, { report, outline }) {
  if (report.game) return report.game.manual ? [] : ['safe', 'crash', 'scores', 'stack'];
  const { sides, feedback } = report;
  if (feedback?.review?.path) return ['path'];
  if (session.get('practice') === 'carve') return ['stack'];
  // It goes by the settings, not the step, so that the stage keeps its size during playback.
  const racers = session.racers.slice(0, sides.length);
  const recurses = racers.includes('dfs');
  const waits = racers.some((algorithm) => algorithm !== 'dfs');
  const queues = racers.includes('bfs');
  const carves = outline.chapters[0]?.[0] === 'carve';
  const items = [(recurses || carves) && 'stack', waits && (queues ? 'queue' : 'pushed')];
  items.push(waits || !outline.cols ? 'visited' : 'dead');
  if (outline.goals.length) items.push(recurses && session.mode === 'watch' && 'ans', 'path');
  if (!outline.cols && recurses && session.mode === 'watch') {
    items.push('tree', 'back', outline.directed && 'forward', outline.directed && 'cross', 'times');
  }
  return items.filter((item) => typeof item === 'string');
}

/** @param {Session} session */
function viewButtons(session) {
  const { text } = session.words;
  const isFull = !!document.fullscreenElement;
  const fullscreen = () => {
    // Otherwise the presenter's next Space would press this button again.
    session.host.focus();
    return isFull ? document.exitFullscreen() : session.host.requestFullscreen();
  };
  /** @type {['left' | 'up' | 'down' | 'right', string][]} */
  const pans = [
    ['left', 'L'],
    ['up', 'U'],
    ['down', 'D'],
    ['right', 'R'],
  ];
  const whenZoomed = () => [
    pans.map(([name, way]) => iconButton(name, text(`pan.${way}`), () => panTowards(session, way))),
    iconButton('fit', text('zoom.fit'), () => session.zoomBy(0)),
  ];
  return html`<div class="view-buttons">
    ${session.zoom > 1 ? whenZoomed() : nothing}
    ${iconButton('minus', text('zoom.out'), () => session.zoomBy(0.5), '', session.zoom === 1)}
    ${iconButton('plus', text('zoom.in'), () => session.zoomBy(2))}
    ${document.fullscreenEnabled ? iconButton('fullscreen', text('fullscreen'), fullscreen) : nothing}
  </div>`;
}

/** @param {Session} session */
function studentPrompt(session) {
  const { words } = session;
  const { error } = session.loader;
  const begin = () => {
    session.set({ student: session.drafts.student ?? '' });
    if (!session.loader.error) session.host.focus();
  };
  return html`<div class="cover"><div class="prompt">
    <label class="field"><span>${words.text('student.ask')}</span><input type="text" inputmode="numeric"
      .value=${session.drafts.student ?? ''}
      @input=${(/** @type {Event} */ event) => Object.assign(session.drafts, { student: typed(event).trim() })}
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && begin()}></label>
    <button type="button" class="accent" @click=${begin}>${words.text('student.begin')}</button>
    ${error ? html`<p class="fault" role="alert">${words.message({ ...error, message: error.message.replace('seed', words.text('label.student')), values: { ...error.values, field: 'student' } })}</p>` : nothing}
  </div></div>`;
}

/** What stands in front of the picture while it is not that of the settings. @param {Session} session */
function cover(session) {
  const { words } = session;
  const { error } = session.loader;
  const field = error?.values?.field ?? '';
  if (session.needsStudent || (session.get('seed') === 'student' && field === 'seed')) {
    return studentPrompt(session);
  }
  if (error) {
    const alert = html`<p class="fault" role="alert">${words.message(error)}</p>`;
    return html`<div class="cover see-through">${session.fields.has(field) ? nothing : alert}</div>`;
  }
  if (session.view) return nothing;
  const progress = session.engine?.progress;
  if (progress === undefined) return html`<div class="cover"></div>`;
  return html`<div class="cover"><label>${words.text('recording')}<progress .value=${progress}></progress></label></div>`;
}

/** @type {(session: Session) => string} */
function description({ view, words, lesson }) {
  const { rows = 0, cols = 0, names = [] } = view?.outline ?? {};
  const key = ['graph', 'brick'].includes(lesson) ? lesson : 'maze';
  return words.text(`picture.${key}`, { rows, cols, nodes: names.length });
}

/** @param {Session} session */
export function stage(session) {
  const { view, words, pointer } = session;
  const { sides = [], game = null } = view?.report ?? {};
  const { rows = 0, cols = 0 } = view?.outline ?? {};
  const isRace = sides.length > 1;
  const aspect = (game ? 1.05 : rows / cols || 0.7) / (isRace ? 2 : 1);
  const grabs = session.editing || session.zoom > 1 || game?.manual;
  const seed = session.lesson === 'graph' || view?.outline.format ? '' : session.seedInUse;
  const active = {
    handleEvent: (/** @type {Event} */ event) => pointer.handleEvent(event),
    passive: false,
  };
  const tally = game
    ? gameCounters(session, game)
    : sides.map(
        (side, index) =>
          html`<div>${isRace ? html`<b>${words.text(`short.${session.racers[index]}`)}</b>` : nothing}${searchCounters(session, side)}</div>`,
      );
  return html`<div class="theatre ${isRace || cols > 1.5 * rows || session.lesson === 'graph' ? 'banded' : ''} ">
    <div class="screen" .style=${`--aspect:${Math.max(0.4, Math.min(aspect, 1.4))}`}>
      <canvas class="stage ${grabs ? 'grabs' : ''}" tabindex="0" aria-label=${description(session)}
        role=${session.editing || session.mode === 'practice' || game?.manual ? 'application' : 'img'}
        aria-describedby="sentence" @pointerdown=${pointer} @pointermove=${pointer} @pointerup=${pointer}
        @pointercancel=${pointer} @pointerleave=${pointer} @touchstart=${active} @wheel=${active}></canvas>
    </div>
    <div class="tally ${isRace ? 'race' : ''}">${tally}${depthWarning(session, sides)}</div>
    <div class="key"><ul aria-label=${words.text('legend')}>${(
      view ? legendItems(session, view) : []
    ).map(
      (item) =>
        html`<li class=${sides[0].phase === 'carve' && item !== 'stack' ? 'later' : ''}><i class=${item}></i>${words.text(`legend.${item}`)}</li>`,
    )}${seed && !session.fields.has('seed') ? html`<li>${words.text('label.seed')} ${seed}</li>` : nothing}</ul></div>
    ${session.cued ? html`<p class="warning cue">${words.text(session.cued)}</p>` : nothing}
    ${viewButtons(session)}${cover(session)}
  </div>`;
}
