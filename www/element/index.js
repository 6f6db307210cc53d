// Defines <dfs-lab>. This file is its public face; `session.js` does the work.

import { ATTRIBUTES, labError } from './attributes.js';
import { Session } from './session.js';
import styles from './styles/index.css';
import { toolkit } from './toolkit.js';

/** @import { Settings } from './types.js' */

// An adopted sheet, because a host's Content Security Policy may forbid <style>.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

class DfsLab extends HTMLElement {
  static observedAttributes = ATTRIBUTES;
  /** For the project's own pages. Not part of the public interface. */
  static toolkit = toolkit;

  #session = new Session(this, this.attachShadow({ mode: 'open' }));

  constructor() {
    super();
    this.#session.root.adoptedStyleSheets = [sheet];
  }

  connectedCallback() {
    this.#session.connect();
  }

  disconnectedCallback() {
    this.#session.disconnect();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(name, before, now) {
    // Playback moves on from these two, so setting the same value again means "go back there".
    if (before !== now || name === 'step' || name === 'gate') this.#session.onAttribute(name);
  }

  /** The session, with every attribute set so far applied. */
  get #current() {
    this.#session.loader.flush();
    return this.#session;
  }

  get ready() {
    this.#session.loader.start();
    return this.#session.loader.ready;
  }

  get playing() {
    return this.#current.playing;
  }

  get step() {
    return this.#current.step;
  }

  get steps() {
    return this.#current.steps;
  }

  get state() {
    const state = this.#current.engine?.lab.state();
    if (state) return JSON.parse(state);
    return { phase: 'search', current: null, frontier: [], visitedCount: 0, path: [] };
  }

  /** Gives the lesson the keyboard. */
  focus() {
    /** @type {HTMLElement | null} */
    const frame = this.#session.root.querySelector('.frame');
    frame?.focus({ preventScroll: true });
  }

  play() {
    this.#current.setPlaying(true);
  }

  pause() {
    this.#current.setPlaying(false);
  }

  /** @param {number} step */
  seek(step) {
    if (typeof step !== 'number' || Math.floor(step) !== step) {
      throw labError('bad-step', { field: 'step', value: String(step) });
    }
    this.#current.seek(step);
  }

  /** For the project's own pages, as are the two methods below. */
  get settings() {
    return this.#current.onScreen();
  }

  /** @param {Settings} settings */
  configure(settings) {
    this.#session.configure(settings);
  }

  openChecker() {
    this.#session.open('check');
  }
}

customElements.define('dfs-lab', DfsLab);
