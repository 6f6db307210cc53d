// The whole element: the stage with its controls, and the panels beside or below it.

import { html, noChange, nothing } from 'lit/html.js';
import { openFile } from '../actions.js';
import { onKey } from '../input/keys.js';
import { codePanel } from './code.js';
import { dialog } from './dialogs.js';
import { experiments } from './game.js';
import { insidePanels } from './inside.js';
import { notes } from './notes.js';
import { sentence } from './sentence.js';
import { stage } from './stage.js';
import { toolbar } from './toolbar.js';
import { transport } from './transport.js';

/** @import { Session } from '../session.js' */

/** @typedef {{ toolbar?: boolean, step?: boolean, panels?: boolean }} Parts */

/**
 * @param {Session} session
 * @param {Parts} parts What to render. The rest stays as it is.
 */
export function layout(session, parts) {
  /** @type {(part: keyof Parts, view: (session: Session) => unknown) => unknown} */
  const show = (part, view) => (parts[part] ? view(session) : noChange);
  const game = session.view?.report.game;
  const hasPanels = ['code', 'stack', 'tree', 'route'].some((panel) => session.shows(panel));
  /** @param {DragEvent} event */
  const onDrag = (event) => {
    const opensFiles = session.shows('settings') && session.lesson !== 'brick';
    if (!opensFiles || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') openFile(session, event.dataTransfer.files[0]);
  };
  /** @param {KeyboardEvent} event */
  const keepTyping = (event) => {
    if (/** @type {Element} */ (event.target).matches('input, textarea')) event.stopPropagation();
  };
  return html`<div class="frame" lang=${session.words.lang === 'zh' ? 'zh-Hans' : 'en'}
    data-theme=${session.get('theme') ?? 'auto'} tabindex="-1"
    @keydown=${(/** @type {KeyboardEvent} */ event) => onKey(session, event)}
    @keypress=${keepTyping} @keyup=${keepTyping} @dragover=${onDrag} @drop=${onDrag}>
    <div class="lab ${hasPanels ? 'with-panels' : ''}">
      <div class="card main">
        ${session.shows('settings') ? show('toolbar', toolbar) : nothing}${show('step', stage)}
        <div class="below">${show('step', sentence)}${show('step', notes)}${show('step', transport)}</div>
        ${game && session.shows('settings') ? show('toolbar', () => experiments(session, game)) : nothing}
      </div>
      ${hasPanels ? html`<div class="side"><div>${show('panels', codePanel)}${show('panels', insidePanels)}</div></div>` : nothing}
    </div>${dialog(session)}
  </div>`;
}
