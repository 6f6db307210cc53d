// What is in the editor. Text that has been run is the `code` setting; text that has only been
// typed is kept here, over the program that it was typed into.

import { core } from '../../core/wasm.js';
import { parseStored, storage, tabStorage } from '../../element/keeping/storage.js';
import { fingerprint } from '../../element/settings/links.js';
import { Runner } from './runner.js';

/** @import { Editor, Marks } from '../../sandbox/editor.js' */
/** @import { Changes } from '../../element/types.js' */
/** @import { Model } from './types.js' */

/** The editor has one kind of line break. @param {string} text */
const unix = (text) => text.replace(/\r\n?/g, '\n');

export class Desk {
  /** Holds the editor from one rendering to the next. */
  element = Object.assign(document.createElement('div'), { className: 'editor' });
  /** @type {Editor | undefined} */
  #editor;
  /** For when storage is refused. @type {Map<string, string>} */
  #drafts = new Map();
  /** @type {{ settings?: object, key: string }} */
  #base = { key: '' };
  /** What the editor was last known to hold. @type {string | undefined} */
  #shown;
  /** What the student has answered to `input()` in this run, which the next asks for again. */
  #answers = '';

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.runner = model.local(Runner);
  }

  /** Names the program that the settings stand for. */
  get #key() {
    const { settings } = this.model;
    if (this.#base.settings !== settings) {
      const { exercise = '', code = '' } = settings;
      this.#base = { settings, key: `draft:${fingerprint({ exercise, code })}` };
    }
    return this.#base.key;
  }

  get #typedKey() {
    return `typed:${this.model.value('exercise')}`;
  }

  /** What was last typed for this exercise, on any visit and over any program. */
  get lastTyped() {
    return parseStored(storage.get(this.#typedKey));
  }

  /** What was last typed, if another program has taken its place in the editor. */
  get displaced() {
    const typed = this.lastTyped?.text?.slice(1);
    return typed && this.runner.python && typed !== this.text ? typed : undefined;
  }

  get text() {
    const key = this.#key;
    if (!this.#drafts.has(key)) {
      const { over, text = '' } = this.lastTyped ?? {};
      this.#drafts.set(key, tabStorage.get(key) ?? (over === key ? text : ''));
    }
    // A draft begins with a mark, so that an emptied editor is one too.
    return this.#drafts.get(key) ? `${this.#drafts.get(key)}`.slice(1) : this.runner.program;
  }

  /** Whether the timeline is of some other text than the editor's. */
  get isEdited() {
    // Until there is an editor, the core that names a draft may not have started either.
    if (!this.runner.python) return false;
    const [{ text }, { program }] = [this, this.runner];
    return text !== program && text !== unix(program);
  }

  get hasAnswered() {
    return !!this.#answers;
  }

  /** @param {string} draft */
  #keep(draft) {
    this.#drafts.set(this.#key, draft);
    tabStorage.set(this.#key, draft);
  }

  /** @param {string} text */
  #onType(text) {
    this.#shown = text;
    this.#keep(`=${text}`);
    storage.set(this.#typedKey, JSON.stringify({ over: this.#key, text: `=${text}` }));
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
    this.#begin({ code, stdin: null });
    this.model.act.open('');
  }

  /** @param {Changes} changes */
  #begin(changes) {
    const { act } = this.model;
    const objection = act.objectionTo(changes);
    if (objection) return act.cue(this.model.words.message(objection));
    const typed = this.lastTyped;
    this.#answers = '';
    this.#keep('');
    const seed = /random/.test(`${changes.code}`) ? core().fresh_seed() : null;
    act.change({ ...changes, seed }, { play: false });
    this.#keep('');
    if (typed) storage.set(this.#typedKey, JSON.stringify({ text: typed.text }));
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
