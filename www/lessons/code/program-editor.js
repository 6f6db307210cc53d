// What is in the editor. Text that has been run is the `code` setting; text that has only been
// typed is kept beside it, in the student's sheet.

import { core } from '../../core/wasm.js';
import { Runner } from './runner.js';

/** @import { Editor, Marks } from '../../sandbox/editor.js' */
/** @import { Changes } from '../../element/types.js' */
/** @import { Model } from './types.js' */

/** The editor has one kind of line break. @param {string} text */
const unix = (text) => text.replace(/\r\n?/g, '\n');

export class ProgramEditor {
  /** Holds the editor from one rendering to the next. */
  element = Object.assign(document.createElement('div'), { className: 'editor' });
  /** @type {Editor | undefined} */
  #editor;
  /** What the editor was last known to hold. @type {string | undefined} */
  #shown;
  /** What the student has answered to `input()` in this run, which the next asks for again. */
  #answers = '';

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.runner = model.local(Runner);
  }

  get text() {
    return this.model.book?.sheet.typed.code ?? this.runner.program;
  }

  /** Whether the timeline is of some other text than the editor's. */
  get isEdited() {
    if (!this.runner.python) return false;
    const [{ text }, { program }] = [this, this.runner];
    return text !== program && text !== unix(program);
  }

  get hasAnswered() {
    return !!this.#answers;
  }

  /** @param {string} text */
  #onType(text) {
    this.#shown = text;
    this.model.act.type(text === unix(this.runner.program) ? {} : { code: text });
    this.model.act.setPlaying(false);
  }

  /** Runs what is in the editor, from fresh input and with fresh random numbers. */
  run() {
    if (!this.runner.python) return this.model.act.reload();
    const { stdin = '' } = this.model.settings;
    const given = stdin.endsWith(this.#answers) ? stdin.length - this.#answers.length : undefined;
    this.runner.opensAtEnd = true;
    this.#begin({
      code: this.isEdited ? this.text : this.runner.program,
      stdin: stdin.slice(0, given) || null,
    });
  }

  /** Puts another program in the editor, and runs it. @param {string | null} code */
  open(code) {
    this.model.act.setAside();
    this.#begin({ code, stdin: null });
    this.model.act.open('');
  }

  /** @param {Changes} changes */
  #begin(changes) {
    const { act } = this.model;
    const objection = act.objectionTo(changes);
    if (objection) return act.cue(this.model.words.message(objection));
    this.#answers = '';
    const seed = /random/.test(`${changes.code}`) ? core().fresh_seed() : null;
    act.change({ ...changes, seed }, { play: false });
    if (this.model.isCurrent || this.model.load.error) act.reload();
  }

  /** Runs the same again, with one more line of input. @param {string} line */
  answer(line) {
    const { stdin = '' } = this.model.settings;
    const added = `${/[^\n]$/.test(stdin) ? '\n' : ''}${line}\n`;
    this.#answers += added;
    this.runner.opensAtEnd = true;
    this.model.act.change({ stdin: stdin + added }, { play: false });
  }

  /** Brings the editor up to date, once its element is in the page. @param {Marks} marks */
  show(marks) {
    const [root, { python }] = [this.element.getRootNode(), this.runner];
    if (!python || !(root instanceof ShadowRoot)) return;
    if (!this.#editor) {
      const listener = { onType: this.#onType.bind(this), onRun: this.run.bind(this) };
      this.#editor = new python.editor.Editor(root, listener);
      this.element.append(this.#editor.element);
    }
    const { text } = this;
    if (text !== this.#shown) this.#editor.set(text);
    this.#shown = text;
    this.#editor.mark(marks);
  }

  close() {
    this.#editor?.destroy();
  }
}
