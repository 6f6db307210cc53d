// The code panel, with the line of the current step lit.

import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { html, nothing } from 'lit/html.js';
import { LANGUAGES, listing, tokens } from '../../listings/index.js';
import { exportText } from '../exports.js';
import { iconButton, toggle } from './controls.js';

/** @import { Session } from '../session.js' */
/** @import { Side } from '../types.js' */

/** @type {Map<string, { lit: string[], spans: unknown[] }[]>} There are only so many listings. */
const known = new Map();

/** @param {Parameters<typeof listing>[0]} request */
function highlighted(request) {
  const key = JSON.stringify(request);
  const lines =
    known.get(key) ??
    listing(request).map(({ text, lit }) => ({
      lit,
      spans: tokens(text, request.language).map(
        (it) => html`<span class=${it.kind}>${it.text}</span>`,
      ),
    }));
  known.set(key, lines);
  return lines;
}

/**
 * Scrolls the listing, and never the host page, to bring the lit line into view.
 * @param {Element | undefined} code
 */
function revealLit(code) {
  queueMicrotask(() => {
    const line = /** @type {HTMLElement | null | undefined} */ (code?.querySelector('.lit'));
    if (!code || !line) return;
    const lowest = line.offsetTop + 1.5 * line.offsetHeight - code.clientHeight;
    code.scrollTop = Math.max(lowest, Math.min(code.scrollTop, line.offsetTop - line.offsetHeight));
  });
}

/** @type {(session: Session, side: Side) => unknown} */
function listingView(session, side) {
  const { codeLanguage: language, words, view } = session;
  const world = view?.report.game ? 'brick' : view?.outline.cols ? 'maze' : 'graph';
  const isFollowing = session.mode === 'watch' || session.mode === 'game';
  /** @type {Record<string, string>} */
  const interludes = isFollowing ? { loop: 'loops', pen: 'path' } : {};
  // A flight lasts under a second, and swapping listings at that rate would only flicker.
  const algorithm =
    (world === 'brick' && session.playing ? undefined : interludes[side.kind]) ?? side.algorithm;
  const kind =
    side.algorithm === 'carve' && side.kind === 'return' && !side.other ? 'return-done' : side.kind;
  const request = /** @type {Parameters<typeof listing>[0]} */ ({
    world,
    algorithm,
    language,
    lang: words.lang,
    tactics: session.tactics,
  });
  const lines = highlighted(request);
  return guard([lines, kind], () => {
    const rows = lines.map(
      ({ lit, spans }) =>
        html`<div class=${lit.includes(kind) ? 'lit' : ''}>${guard([spans], () => spans)}</div>`,
    );
    return html`<div class="code scrolls" tabindex="0" role="group" aria-label=${words.text('panel.code')}
      ${ref((code) => revealLit(code))}>${rows}</div>`;
  });
}

/** @param {Session} session */
export function codePanel(session) {
  if (!session.shows('code')) return nothing;
  const { text } = session.words;
  const sides = session.view?.report.sides ?? [];
  const side = sides[session.codeSide] ?? sides[0];
  const racers = sides.map((_, index) =>
    toggle(text(`short.${session.racers[index]}`), side === sides[index], () => {
      session.codeSide = index;
      session.update();
    }),
  );
  /** @param {string} language */
  const choose = (language) => () => {
    session.codeLanguage = language;
    session.update();
  };
  const download = iconButton(
    'download',
    text('downloadPython'),
    () => exportText(session, 'python'),
    'quiet',
  );
  return html`<div class="card code-card">
    <div class="tabs">${LANGUAGES.map((it) => toggle(text(`code.${it}`), it === session.codeLanguage, choose(it)))}
      ${session.lesson === 'maze' ? download : nothing}</div>
    ${sides.length > 1 ? html`<div class="tabs switches">${racers}</div>` : nothing}
    ${side ? listingView(session, side) : nothing}
  </div>`;
}
