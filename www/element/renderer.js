// When the element's words and controls are rendered, and how much of them. No frame does it all:
// the picture comes first, and the panels follow.

import { render } from 'lit/html.js';
import { languageOf, translator } from '../i18n/index.js';
import { focusStage } from './actions.js';
import { layout } from './views/layout.js';

/** @import { Session } from './session.js' */
/** @import { Parts } from './views/layout.js' */

const MOST_FRAMES_PANELS_WAIT = 2;

export class Renderer {
  #isDue = false;
  #hasShownLesson = false;
  /** How many frames of playback the panels are behind. */
  #panelsWaited = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  schedule() {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => this.#isDue && this.renderAll());
  }

  renderAll() {
    const { session } = this;
    this.#isDue = false;
    if (!session.screen) return;
    session.words = translator(languageOf(session.host));
    session.view = session.engine?.view();
    session.fields.clear();
    const isOpening = !this.#hasShownLesson && !!session.view;
    if (isOpening) setTimeout(() => this.schedule());
    this.#hasShownLesson ||= isOpening;
    this.#render({ toolbar: true, step: true, panels: !isOpening });
    // Out of view there are no frames, yet the host page may still be printed.
    if (!session.screen.visible) session.engine?.lab.paint();
    session.experiments.refresh();
  }

  /**
   * A frame of playback along one timeline. While the turtle only glides, no word changes.
   * @param {boolean} isNewStep
   */
  renderPlayback(isNewStep) {
    if (isNewStep) {
      this.session.view = this.session.engine?.view();
      this.#render({ step: true, panels: ++this.#panelsWaited > MOST_FRAMES_PANELS_WAIT });
    } else if (this.#panelsWaited) {
      this.#render({ panels: true });
    }
  }

  /** @param {Parts} parts */
  #render(parts) {
    const { session } = this;
    if (parts.panels) this.#panelsWaited = 0;
    const hadFocus = session.root.activeElement;
    render(layout(session, parts), session.root);
    // If the control with the focus has gone, the next key must not go to the host.
    if (hadFocus && !session.root.activeElement) focusStage(session);
    session.screen?.adopt();
  }
}
