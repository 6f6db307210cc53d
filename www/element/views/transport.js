// Play, step and scrub.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { readSpeed } from '../attributes.js';
import { button, iconButton, select, typed } from './controls.js';
import { pilotButtons } from './game.js';
import { practiceButtons } from './practice.js';

/** @import { Session } from '../session.js' */

const SPEEDS = ['0.05', '0.25', '0.5', '1', '2', '4', '16', '64', 'max'];

/** @param {Session} session */
function timeline(session) {
  const { step, steps, words } = session;
  const chapters = (session.view?.outline.chapters ?? []).map(([name, last], index, all) => {
    const first = all[index - 1]?.[1] ?? 0;
    const done = Math.max(0, Math.min(1, (step - first) / (last - first || 1)));
    return { name, first, done, style: `flex-grow:${(1000 * (last - first)) / steps || 1}` };
  });
  return html`<div class="timeline">
    <div class="track">${chapters.map(
      ({ style, done }) =>
        html`<div .style=${style}><i .style=${`width:${100 * done}%`}></i></div>`,
    )}</div>
    <input type="range" min="0" max=${steps} .value=${live(String(step))} aria-label=${words.text('timeline')}
      aria-valuetext=${session.playing ? words.text('playing') : words.text('stepOf', { step, steps })}
      @input=${(/** @type {Event} */ event) => session.stopAt(Number(typed(event)))}>
    <div class="chapters">${chapters.map(
      ({ name, first, style }) =>
        html`<div .style=${style}>${button(words.text(`chapter.${name}`), () => session.seek(first))}</div>`,
    )}</div>
  </div>`;
}

/** @param {Session} session */
function speed(session) {
  const { text } = session.words;
  const value = session.get('speed') || '1';
  /** @type {Record<string, string>} */
  const names = { 0.05: text('speed.slowest'), max: text('speed.fastest') };
  const options = [...new Set([...SPEEDS, value])].map((it) => [it, names[it] ?? `${it}×`]);
  return select(text('label.speed'), value, options, (it) => session.set({ speed: it }), 'speed');
}

/** @param {Session} session */
function speedByHand(session) {
  const value = Math.max(0.25, Math.min(1, readSpeed(session.get('speed'))));
  const options = ['0.25', '0.5', '1'].map((it) => [it, `${it}×`]);
  /** @param {string} speed */
  const choose = (speed) => {
    session.set({ speed });
    session.host.focus();
  };
  return select(session.words.text('label.speed'), String(value), options, choose);
}

/** @param {Session} session */
export function transport(session) {
  const { text } = session.words;
  const { game, feedback } = session.view?.report ?? {};
  if (session.mode === 'practice' && !feedback?.done && session.step === session.steps) {
    return html`<div class="transport">${practiceButtons(session)}</div>`;
  }
  const playing = session.playing ? 'pause' : 'play';
  const play = iconButton(
    playing,
    text(playing),
    () => session.setPlaying(!session.playing),
    'primary',
  );
  if (game?.manual)
    return html`<div class="transport">${play}${pilotButtons(session, game)}${speedByHand(session)}</div>`;
  const deadEnd = () => session.stopAt(Number(session.engine?.lab.ask('dead-end', '') ?? Infinity));
  return html`<div class="transport">
    <div class="steppers">
      ${iconButton('first', text('first'), () => session.stopAt(0))}
      ${iconButton('left', text('back'), () => session.stopAt(session.step - 1))}${play}
      ${iconButton('right', text('forward'), () => session.stopAt(session.step + 1))}
      ${iconButton('last', text('last'), () => session.stopAt(Infinity))}
    </div>
    ${timeline(session)}
    <div class="extras">
      ${game ? pilotButtons(session, game) : nothing}
      ${feedback ? nothing : button(text('deadEnd'), deadEnd, 'dead-end')}${speed(session)}
    </div>
  </div>`;
}
