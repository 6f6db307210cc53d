// The More menu: rare settings, the user's own maze or graph, and exports.

import { html, nothing } from 'lit/html.js';
import { setEditing, setIfSound } from '../actions.js';
import { ALGORITHMS, otherReadings, PANELS, THEMES } from '../attributes.js';
import { CONVENTIONS, conventionOf } from '../conventions.js';
import { downloadPng, exportText } from '../exports.js';
import { button, checkbox, field, select } from './controls.js';

/** @import { Session } from '../session.js' */

/** @type {(session: Session, panel: string) => void} */
export function togglePanel(session, panel) {
  const shown = PANELS.filter((it) => session.shows(it) !== (it === panel));
  session.set({ panels: shown.join(' ') });
}

/** @type {(session: Session, prefix: string, values: string[]) => string[][]} */
const named = (session, prefix, values) =>
  values.map((value) => [value, session.words.text(`${prefix}.${value || 'none'}`)]);

/** @param {Session} session */
function searchSettings(session) {
  const { text } = session.words;
  /** @type {(name: string, fallback: string, options: string[][]) => unknown} */
  const choice = (name, fallback, options) =>
    select(text(`label.${name}`), session.get(name) || fallback, options, (value) =>
      session.set({ [name]: value || null }, { play: true }),
    );
  const common = [
    choice('algorithm', 'dfs', named(session, 'algorithm', ALGORITHMS)),
    session.mode === 'watch'
      ? choice('compare', '', named(session, 'algorithm', ['', ...ALGORITHMS]))
      : checkbox(text('label.strict'), session.flag('strict'), (on) =>
          session.set({ strict: on ? 'true' : null }),
        ),
  ];
  if (session.lesson === 'graph') {
    /** @param {boolean} on */
    const direct = (on) => {
      const others = otherReadings(session.get('reading'), 'directed');
      setIfSound(session, { directed: String(on), reading: others.join(' ') || null });
    };
    return [
      common,
      choice('order', 'listed', named(session, 'order', ['listed', 'reversed', 'sorted'])),
      checkbox(text('label.directed'), !!session.view?.outline.directed, direct),
    ];
  }
  const conventions = named(session, 'convention', Object.keys(CONVENTIONS));
  return [
    common,
    select(text('label.convention'), conventionOf(session), conventions, (name) =>
      session.set(CONVENTIONS[name], { play: true }),
    ),
    field(session, 'order', ''),
    html`<p class="hint">${text('hint.order')}</p>`,
    session.get('source')
      ? nothing
      : checkbox(text('showCarving'), session.get('phase') !== 'search', (on) =>
          session.set({ phase: on ? null : 'search' }),
        ),
  ];
}

/** @param {Session} session */
export function more(session) {
  const { text } = session.words;
  const { lesson } = session;
  const panels = PANELS.slice(1, lesson === 'brick' ? -1 : undefined);
  const exports = lesson === 'maze' ? ['svg', 'python', 'text'] : ['svg'];
  const own = () => html`<div class="choices">
    ${button(text(`open.${lesson}`), () => session.open('open'))}
    ${session.mode === 'watch' ? button(text(`edit.${lesson}`), () => setEditing(session, true)) : nothing}
    ${button(text('check.title'), () => session.open('check'))}
  </div><hr>${searchSettings(session)}<hr>`;
  return html`${lesson === 'brick' ? nothing : own()}
    <div class="choices" role="group" aria-label=${text('label.panels')}>${panels.map((panel) =>
      checkbox(text(`panel.${panel}`), session.shows(panel), () => togglePanel(session, panel)),
    )}</div>
    ${select(text('label.theme'), session.get('theme') || 'auto', named(session, 'theme', THEMES), (theme) => session.set({ theme }))}
    <hr><div class="choices" role="group" aria-label=${text('export')}>
      <span class="hint">${text('export')}</span>${button('PNG', () => downloadPng(session))}
      ${exports.map((kind) => button(text(`export.${kind}`), () => exportText(session, kind)))}
    </div>`;
}
