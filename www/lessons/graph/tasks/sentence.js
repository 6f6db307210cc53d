// One plain sentence for each step of a task, and for each move of a student.

import { html } from 'lit/html.js';
import { someNames } from '../../../board/places.js';
import { feedbackSentence } from '../../../board/practice.js';
import en from './en.js';

/** @import { Feedback, Model, View } from './types.js' */

const LONGEST_LIST = 13;

/**
 * The task's own sentence for the most exact of these cases, else the one that the tasks share.
 * @type {(task: string, cases: string[]) => string}
 */
const sentenceKey = (task, cases) =>
  [task, 'any']
    .flatMap((it) => cases.map((name) => `say.${it}.${name}`))
    .find((key) => key in en) ?? '';

/** @type {(view: View) => string[]} From the most exact description of the step to the least. */
function casesOf({ outline, report: { progress, sides } }) {
  const { event, trees } = progress;
  const [{ edge, other, visited }] = sides;
  if (event === 'root' && trees === 1) return ['root.first', 'root'];
  if (event === 'seen') return [`seen.${edge}`, 'seen'];
  // A last step that refutes a common belief says so.
  if (event === 'end' && outline.task === 'topological' && progress.crossing) return ['end.unlike'];
  if (event === 'end' && outline.task === 'strong' && outline.plainTrees < trees)
    return ['end.unlike'];
  if (event === 'end' && trees === 1) return ['end.one', 'end'];
  if (event !== 'return' || other) return [event];
  return [...(visited < outline.names.length ? [] : ['return.last']), 'return.root', 'return'];
}

/** @type {(view: View) => string} */
function stepKey(view) {
  const { progress, sides } = view.report;
  const { task } = view.outline;
  if (task === 'forest' && progress.event === 'seen') {
    return `edge.${sides[0].edge === 'reverse' ? 'again' : sides[0].edge}`;
  }
  const isFirstSearch = task === 'strong' && (progress.reversed || progress.event === 'ready');
  return sentenceKey(isFirstSearch ? 'reversed' : task, casesOf(view));
}

/** @type {(model: Model, view: View) => unknown} */
function stepSentence({ words }, view) {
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
  return words.rich(stepKey(view), {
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

/** @type {(model: Model, view: View, feedback: Feedback) => unknown} */
function moveSentence(model, view, feedback) {
  const { words } = model;
  const { names, start, task } = view.outline;
  const { kind, node, done } = feedback;
  const isBetweenTrees = task === 'forest' && !view.report.sides[0].frontierSize && !done;
  const values = { start: names[start], node: node === null ? '' : names[node] };
  if (kind === 'begin' && !done) {
    return words.rich(isBetweenTrees ? 'begin.alone' : `begin.${task}`, values);
  }
  if (isBetweenTrees && ['returned', 'rooted'].includes(kind))
    return words.rich('did.tree-done', {});
  if (!done && ['rooted', 'placed', 'choose-root'].includes(kind))
    return words.rich(`did.${kind}`, values);
  return feedbackSentence(model, view, feedback);
}

/** @type {(model: Model, view: View) => unknown} */
export function sentence(model, view) {
  const [{ misfit }, { feedback }] = [view.outline, view.report];
  if (misfit?.blocks) return html`<p>${model.words.message(misfit.why)}</p>`;
  return html`<p>${feedback ? moveSentence(model, view, feedback) : stepSentence(model, view)}</p>`;
}
