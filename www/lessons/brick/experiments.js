// The switches of the brick's search, and a chart of what each choice of them costs from here.

import { html } from 'lit/html.js';
import { checkbox } from '../../element/views/controls.js';

/** @import { Model, Outcome, View } from './types.js' */

const ARTICLE = { algorithm: 'dfs', idle: false, alternate: true, memo: false };

const CHOICES = {
  memo: { ...ARTICLE, memo: true },
  article: ARTICLE,
  left: { ...ARTICLE, alternate: false },
  idle: { ...ARTICLE, idle: true },
  bfs: { ...ARTICLE, algorithm: 'bfs' },
  bfsMemo: { ...ARTICLE, algorithm: 'bfs', memo: true },
};

/** @param {Model} model */
export const tacticsOf = (model) => ({
  idle: model.flag('idle'),
  alternate: model.flag('alternate'),
  memo: model.flag('memo'),
});

export class Experiments {
  /** @type {[Outcome, number][]} In the order of `CHOICES`, as far as measured. */
  results = [];
  gate = 0;
  #position = '';
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #next;

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
  }

  /**
   * Measures again if the brick has moved. Not in flight: these searches would make it stutter.
   * @param {View | undefined} view
   */
  refresh(view) {
    const { model } = this;
    if (!view || !model.shows('settings') || !model.isCurrent) return this.close();
    const { game } = view.report;
    const position = `${game.gate} ${game.from}`;
    if (position === this.#position) return;
    this.close();
    if ((model.playing || game.crashed) && this.results.length) return;
    [this.#position, this.gate, this.results] = [position, game.gate, []];
    this.#next = setTimeout(() => this.#measure());
  }

  /** One search to a task, so that the page never freezes. */
  #measure() {
    const choice = Object.values(CHOICES)[this.results.length];
    const on = Object.entries(choice ?? {}).map(([name, it]) => (it === true ? name : it));
    const result = choice && this.model.ask('try-out', on.join(' '));
    if (!result) return;
    this.results.push(JSON.parse(result));
    this.#next = setTimeout(() => this.#measure());
    this.model.act.refresh();
  }

  onWorld() {
    this.close();
    this.results = [];
  }

  close() {
    clearTimeout(this.#next);
    this.#position = '';
  }
}

/** @type {(model: Model, view: View) => unknown} */
export function experiments(model, { report: { game } }) {
  const { act } = model;
  const { text, number } = model.words;
  const { results, gate } = model.local(Experiments);
  const switches = { ...tacticsOf(model), predictions: model.flag('predictions') };
  /** @type {Record<string, unknown>} */
  const now = { algorithm: model.value('algorithm'), ...switches };
  const bars = Object.entries(CHOICES).map(([name, choice], index) => {
    const [outcome, tried = 1] = results[index] ?? [];
    const entries = Object.entries(choice);
    const choose = () =>
      act.change(Object.fromEntries(entries.map(([key, it]) => [key, String(it)])));
    const share = Math.log(Math.max(tried, 1)) / Math.log(game.budget);
    const count = outcome === 'gave-up' ? text('chart.over') : number(tried);
    return html`<button type="button" aria-pressed=${entries.every(([key, it]) => now[key] === it)} @click=${choose}>
      <span>${text(`choice.${name}`)}</span><b>${outcome ? count : '…'}</b>
      <div><i class=${outcome ?? ''} .style=${`width:${100 * share}%`}></i></div></button>`;
  });
  return html`<div class="experiments" role="group" aria-label=${text('experiments')}>
    <div>${Object.entries(switches).map(([name, isOn]) =>
      checkbox(text(`label.${name}`), isOn, (on) => act.change({ [name]: String(on) })),
    )}</div>
    <div class="chart"><b>${text('chart.title', { gate })}</b>${bars}
      <p>${text(model.playing ? 'chart.pause' : 'chart.scale')}</p></div>
  </div>`;
}
