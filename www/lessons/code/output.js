// What the program has printed so far.

import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { html, nothing } from 'lit/html.js';
import { Runner } from './runner.js';

/** @import { Model, View } from './types.js' */

const CLEARS = ['\x1b[H', '\x1b[2J', '\x1bc'];

/** @type {(model: Model, view?: View) => import('../../sandbox/terminal.js').Span[]} */
export const printed = (model, view) =>
  model.local(Runner).python?.onTerminal(view?.report.output ?? []) ?? [];

/** @param {Element | undefined} box */
const showEnd = (box) => queueMicrotask(() => box?.scrollTo(0, box.scrollHeight));

/** @type {(model: Model, view?: View) => unknown} */
export function output(model, view) {
  const { words } = model;
  const { output: pieces = [], outputIsCut } = view?.report ?? {};
  const content = () =>
    html`<pre class="scrolls" tabindex="0" role="group" aria-label=${words.text('py.output')} ${ref((box) => showEnd(box))}>${
      outputIsCut ? html`<span class="hint">${words.text('py.outputCut')}\n</span>` : nothing
    }${printed(model, view).map(({ stream, style, text }) => html`<span class=${stream} .style=${style}>${text}</span>`)}</pre>`;
  // A program that clears the screen draws pictures on it, which need the room.
  const draws = pieces.some(([, text]) => CLEARS.some((control) => text.includes(control)));
  return html`<div class="card printed ${draws ? 'draws' : ''}"><b class="hint">${words.text('py.output')}</b>${guard([words, pieces.join()], content)}</div>`;
}
