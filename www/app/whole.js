// What the page does once dfs-lab.js has come: other lessons, and the heavy dialogs.

import { until } from 'lit/directives/until.js';
import { html } from 'lit/html.js';
import { isWhole, loadWhole } from '../core/whole.js';
import { openDialog, problem } from './dialog.js';
import { explain, sayOfLesson } from './words/index.js';

/** @type {(() => unknown) | undefined} */
let wanted;

/** Whoever has chosen something else since no longer wants what was waited for. */
export function stopWaiting() {
  wanted = undefined;
  document.body.classList.remove('waiting');
}

/**
 * Does `action` as soon as the page is whole, or says why it cannot be. Of several clicks made
 * while waiting, the last counts.
 * @param {() => unknown} action It may `import()` what only dfs-lab.js has.
 */
export async function whenWhole(action) {
  if (isWhole()) return action();
  wanted = action;
  document.body.dataset.loading = sayOfLesson('loading');
  document.body.classList.add('waiting');
  const outcome = await loadWhole().then(
    () => action,
    (error) => () => openDialog('cannotLoad', () => problem(explain(error))),
  );
  if (wanted !== action) return;
  stopWaiting();
  outcome();
}

/** A view that needs the whole, with a word in its place until then. @param {() => unknown} view */
export const onceWhole = (view) =>
  isWhole()
    ? view()
    : until(
        loadWhole().then(view, (error) => problem(explain(error))),
        html`<p role="status">${sayOfLesson('loading')}</p>`,
      );
