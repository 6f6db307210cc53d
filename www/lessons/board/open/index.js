// Opening a maze or graph from text, and saying how it was read.

import { html, nothing } from 'lit/html.js';
import { core } from '../../../core/wasm.js';
import { labError } from '../../../element/errors.js';
import { changed, forCore, words } from '../../../element/settings/values.js';
import { button } from '../../../element/views/controls.js';
import { textBox } from '../../../element/views/dialogs.js';
import readings from '../../../i18n/readings.js';
import { PARTICULARS } from '../edits.js';
import { isCarvingPractice } from '../modes.js';

/** @import { Dialog, Model, Outline } from '../types.js' */

const MOST_TEXT_BYTES = 16 << 20;
/** @type {Record<string, string>} */
const SAMPLES = {
  maze: '#######\n#S  # #\n# #   #\n#   #G#\n#######',
  graph: 'A B\nA C\nB D\nC D',
};

/** @param {Model} model */
const draftName = (model) => `source.${model.lessonName}`;

/** @type {(reading: string | undefined, guess: string) => string[]} Its words, less those on one guess. */
export const otherReadings = (reading, guess) =>
  words(reading).filter((token) => !token.startsWith(`${guess}=`));

/** @type {(model: Model, source: string) => void} */
function openText(model, source) {
  const { act } = model;
  act.draft({ [draftName(model)]: source });
  if (!source.trim()) return act.show({ menu: 'open', refusal: labError('nothing-to-open') });
  act.open('open');
  const practice = isCarvingPractice(model) ? { practice: 'search' } : null;
  const guesses = { reading: null, wall: null, directed: null };
  // A text box gives its line ends as \n, whatever they were.
  const lines = (/** @type {string} */ text) => text.replace(/\r\n?/g, '\n');
  const isSame = lines(source) === lines(model.settings.source ?? '');
  if (act.changeIfSound(isSame ? {} : { ...PARTICULARS, ...guesses, ...practice, source })) {
    act.draft({ [draftName(model)]: undefined });
  }
}

/** @type {(model: Model, file?: File) => Promise<void>} */
export async function openFile(model, file) {
  if (!file) return;
  try {
    // One byte past the limit is enough for the core to refuse it.
    const bytes = await file.slice(0, MOST_TEXT_BYTES + 1).arrayBuffer();
    openText(model, core().decode_text(new Uint8Array(bytes)));
  } catch (refusal) {
    model.act.show({ menu: 'open', refusal });
  }
}

/** @type {Dialog} */
export const OPEN_DIALOG = {
  title: ({ words, lessonName }) => words.text(`open.${lessonName}`),
  content(model, refusal) {
    const { text } = model.words;
    const [name, source] = [draftName(model), model.settings.source ?? ''];
    /** @param {Event} event */
    const onFile = (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      openFile(model, input.files?.[0]);
      input.value = '';
    };
    return html`<p class="hint">${text(`open.help.${model.lessonName}`)}</p>
      ${textBox(model, name, source, text('label.source'), SAMPLES[model.lessonName])}${refusal}
      <div class="actions"><label class="file"><input type="file" class="unseen" @change=${onFile}>${text('open.file')}</label>
      ${button(text('open.go'), () => openText(model, model.ui.drafts[name] ?? source), 'accent')}</div>`;
  },
};

/**
 * Reads the same text in another way. Edits stay if the grid keeps its shape, and ends if they fit.
 * @type {(model: Model, reading: string) => void}
 */
export function reread(model, reading) {
  const { act, settings } = model;
  const bare = { reading: reading || null, edits: null, start: null, goal: null };
  if (act.objectionTo(bare)) return void act.changeIfSound(bare);
  const shape = core().ask_lesson(forCore(changed(settings, bare)), 'shape', '');
  const edited = { ...bare, edits: settings.edits ?? null };
  const fitting = shape === model.ask('shape') ? [{ reading: bare.reading }, edited] : [];
  const changes = fitting.find((it) => !act.objectionTo(it)) ?? bare;
  act.changeIfSound(changes);
  if (changes === bare && settings.edits) act.cue(model.words.text('edits.dropped'));
}

/** @type {(model: Model, outline: Outline) => unknown} */
export function readingNote(model, { format, notices, rows, cols, names, directed }) {
  const { words, ui, settings } = model;
  if (!format || !settings.source || !model.shows('settings')) return nothing;
  /** @param {string} token */
  const choose = (token) =>
    reread(model, [...otherReadings(settings.reading, token.split('=')[0]), token].join(' '));
  const kind = format === 'graph' ? (directed ? 'directed' : 'undirected') : format;
  const refusal = ui.menu || !ui.refusal ? '' : words.message(ui.refusal);
  // A maze's guesses change its answer, so they are shown unasked.
  return html`<details class="note" .open=${!!cols && notices.some((it) => it.alternatives.length)}>
    <summary>${words.text(`read.${kind}`, { rows, cols, nodes: names.length })}
      ${notices.length ? words.text('read.guesses') : ''}</summary>
    ${notices.map(
      (notice) =>
        html`<p>${words.message(notice)} ${notice.alternatives.map((token) =>
          button(readings[words.lang][token], () => choose(token), 'link'),
        )}</p>`,
    )}${refusal ? html`<p class="fault" role="alert">${refusal}</p>` : nothing}
  </details>`;
}
