// One plain sentence for each step of a task, and for each move of a student.

import { html } from 'lit/html.js';
import { someNames } from '../../../board/places.js';
import { feedbackSentence } from '../../../board/practice.js';
import shared from './en.js';

/** @import { Feedback, Model, Task, View } from './types.js' */

const LONGEST_LIST = 13;

/** @type {(view: View) => string[]} From the most exact description of the step to the least. */
function casesOf({ outline, report: { progress, sides } }) {
  const { event, trees } = progress;
  const [{ edge, other, visited }] = sides;
  if (event === 'root' && trees === 1) return ['root.first', 'root'];
  if (event === 'seen') return [`seen.${edge}`, 'seen'];
  if (event === 'end' && trees === 1) return ['end.one', 'end'];
  if (event !== 'return' || other) return [event];
  return [...(visited < outline.names.length ? [] : ['return.last']), 'return.root', 'return'];
}

/**
 * The most exact sentence for this step among `own` that begin `say.<prefix>`, else a shared one.
 * @type {(view: View, prefix: string, own: Record<string, string>) => string}
 */
export const sentenceKey = (view, prefix, own) =>
  [prefix, 'any']
    .flatMap((owner) => casesOf(view).map((name) => `say.${owner}.${name}`))
    .find((key) => key in own || key in shared) ?? '';

/** @type {(model: Model, view: View, task: Task) => unknown} */
function stepSentence({ words }, view, task) {
  const { names, roots, start, directed } = view.outline;
  const { progress, sides } = view.report;
  const { cycle, postorder, rows, time, trees } = progress;
  /** @type {(nodes: number[], between: string) => string} */
  const spell = (nodes, between) => {
    const all = nodes.map((node) => names[node]);
    if (all.length > LONGEST_LIST) all.splice(8, all.length - 11, '…');
    return all.join(between);
  };
  const [from, to] = progress.crossing?.map((node) => names[node]) ?? [];
  const unvisited = roots.filter((node) => rows[node].discovery === null);
  // A sentence may name any column, for its value at the step's node.
  const variables = Object.entries(progress.columns).map(([name, column]) => [
    name,
    column?.[progress.node ?? -1] ?? '',
  ]);
  return words.rich(task.stepKey?.(view) ?? sentenceKey(view, task.name, task.words.en), {
    ...Object.fromEntries(variables),
    ...{ at: sides[0].at, other: sides[0].other, start: names[start], time, trees },
    ...{ from, to, plain: view.outline.plainTrees },
    rest: someNames(
      words,
      unvisited.map((node) => names[node]),
    ),
    cycle: spell([...cycle, ...cycle.slice(0, 1)], directed ? ' → ' : ' – '),
    order: spell([...postorder].reverse(), ', '),
  });
}

/** @type {(model: Model, view: View, task: Task, feedback: Feedback) => unknown} */
function moveSentence(model, view, task, feedback) {
  const { names, start } = view.outline;
  const { kind, node, done } = feedback;
  const key = !done && task.practice?.moveKey(view, kind);
  if (!key) return feedbackSentence(model, view, feedback);
  return model.words.rich(key, { start: names[start], node: node === null ? '' : names[node] });
}

/** @type {(model: Model, view: View, task: Task) => unknown} */
export function sentence(model, view, task) {
  const [{ misfit }, { feedback }] = [view.outline, view.report];
  if (misfit?.blocks) return html`<p>${model.words.message(misfit.why)}</p>`;
  return html`<p>${feedback ? moveSentence(model, view, task, feedback) : stepSentence(model, view, task)}</p>`;
}
