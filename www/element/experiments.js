// The figures behind the Brick lesson's chart: what each choice of switches costs from here.

/** @import { Session } from './session.js' */
/** @import { Outcome } from './types.js' */

const ARTICLE = { algorithm: 'dfs', idle: false, alternate: true, memo: false };

export const CHOICES = {
  memo: { ...ARTICLE, memo: true },
  article: ARTICLE,
  left: { ...ARTICLE, alternate: false },
  idle: { ...ARTICLE, idle: true },
  bfs: { ...ARTICLE, algorithm: 'bfs' },
  bfsMemo: { ...ARTICLE, algorithm: 'bfs', memo: true },
};

export class Experiments {
  /** @type {([Outcome, number] | null)[]} In the order of `CHOICES`, as far as measured. */
  results = [];
  gate = 0;
  #position = '';
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #next;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** Measures again if the brick has moved. Not in flight: these searches would make it stutter. */
  refresh() {
    const { session } = this;
    const game = session.view?.report.game;
    if (!game || !session.shows('settings') || !session.loader.isCurrent) return this.cancel();
    const position = `${session.given().seed} ${game.gate} ${game.from}`;
    if (position === this.#position) return;
    this.cancel();
    if ((session.playing || game.crashed) && this.results.length) return;
    [this.#position, this.gate, this.results] = [position, game.gate, []];
    this.#next = setTimeout(() => this.#measure());
  }

  /** One search to a task, so that the page never freezes. */
  #measure() {
    const choice = Object.values(CHOICES)[this.results.length];
    const lab = this.session.engine?.lab;
    if (!choice || !lab) return;
    const on = Object.entries(choice).map(([name, it]) => (it === true ? name : it));
    this.results.push(JSON.parse(lab.ask('try-out', on.join(' ')) ?? ''));
    this.#next = setTimeout(() => this.#measure());
    this.session.update();
  }

  cancel() {
    clearTimeout(this.#next);
    this.#position = '';
  }
}
