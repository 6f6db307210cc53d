// The student's side: what the judge said, the buttons for answering, and the summary.

import { html, nothing } from 'lit/html.js';
import { answer, focusStage } from '../actions.js';
import { pick, RESULT } from '../attributes.js';
import { writeLink } from '../links.js';
import { ARROWS, labelOf } from '../places.js';
import { button, typed } from './controls.js';
import { copyable } from './copyable.js';

/** @import { Session } from '../session.js' */
/** @import { Feedback, Findings, Score, View } from '../types.js' */

const RIGHT_MOVES = ['called', 'returned', 'added', 'taken'];

/** @type {(view: View) => string} What the student is being: carve, dfs, bfs or stack. */
const roleOf = ({ report }) => report.sides[0].algorithm.split('-')[0];

/** @type {(session: Session, feedback: Feedback, findings: Findings, values: Record<string, string>) => unknown} */
function reviewSentence({ words }, { kind, resembles }, findings, values) {
  const { path, right, total, line, text, shortest } = findings;
  const all = { ...values, right, total, line, text, moves: right - 1, shortest: shortest ?? 0 };
  if (kind === 'replaying') return words.rich('review.replaying', all);
  const other = resembles && words.text(`algorithm.${resembles}`);
  const resemblance = other ? [' ', words.rich('review.resembles', { other })] : nothing;
  if (kind === 'right') {
    const pathKey = shortest === right - 1 ? 'review.shortest' : 'review.longer';
    return words.rich(path ? pathKey : 'review.right', all);
  }
  const isPathOwn = path && ['revisit', 'not-adjacent', 'stopped-early'].includes(kind);
  const where =
    kind === 'stopped-early'
      ? nothing
      : [words.rich('review.where', { ...all, entry: right + 1 }), ' '];
  return html`<span class="wrong">${where}${words.rich(`${isPathOwn ? 'path' : 'why'}.${kind}`, all)}</span>${resemblance}`;
}

/** @type {(session: Session, view: View, feedback: Feedback) => unknown} */
export function feedbackSentence(session, view, feedback) {
  const { words } = session;
  const { kind, review, resembles } = feedback;
  /** @param {number | null} node */
  const label = (node) => labelOf(view.outline, node);
  const values = {
    ...{ node: label(feedback.node), at: label(feedback.at), witness: label(feedback.witness) },
    start: label(roleOf(view) === 'carve' ? 0 : view.outline.start),
  };
  if (review) return reviewSentence(session, feedback, review, values);
  if (feedback.done) return words.rich('practice.done', { ...feedback.score, mistakes: '' });
  if (kind === 'begin') return words.rich(`begin.${roleOf(view)}`, values);
  if (RIGHT_MOVES.includes(kind) || kind.startsWith('hint'))
    return words.rich(`did.${kind}`, values);
  const other = resembles && words.text(`short.${resembles}`);
  return html`<span class="wrong">${words.rich(`why.${kind}`, values)}</span>${other ? words.rich('practice.resembles', { other }) : nothing}${words.text('practice.again')}`;
}

/** @param {Session} session */
const restartButton = (session) =>
  button(session.words.text('practice.restart'), () => {
    session.set({ moves: '' });
    focusStage(session);
  });

/** @param {Session} session */
function leaveButton(session) {
  const leave = () => session.set({ practice: null, moves: null, output: null, check: null });
  return session.shows('settings') ? button(session.words.text('practice.leave'), leave) : nothing;
}

/** @param {Session} session */
export function practiceButtons(session) {
  const { view, words } = session;
  const score = view?.report.feedback?.score;
  if (!view || !score || session.needsStudent) return nothing;
  const returns = ['dfs', 'carve'].includes(roleOf(view));
  return html`${returns ? button(words.text('practice.return'), () => answer(session, 'back'), 'accent') : nothing}
    ${button(words.text('practice.hint'), () => answer(session, 'hint'))}
    <span class="grow">${words.text('practice.score', { score: score.score, max: score.max })}</span>
    ${restartButton(session)}${leaveButton(session)}`;
}

/** @type {(session: Session, view: View) => unknown} */
function orderNote(session, view) {
  const { words } = session;
  const { route, sides } = view.report;
  const isStrict = session.flag('strict') || roleOf(view) === 'stack';
  if (!isStrict) return words.text('order.any');
  const letters =
    session.get('order') || (roleOf(view) === 'carve' || view.outline.format ? 'UDLR' : '');
  if (view.outline.cols && letters && !session.get('edits')) {
    const order = [...letters.toUpperCase()].map((letter) => ARROWS[letter]).join(' ');
    return words.rich('order.fixed', { order });
  }
  const order = route?.neighbours.map(([, label]) => label).join(', ') ?? '';
  return words.rich('order.here', {
    at: labelOf(view.outline, route?.node ?? sides[0].current),
    order,
  });
}

/** @type {(session: Session, score: Score) => unknown} */
function summary(session, { hints, mistakes }) {
  const { text } = session.words;
  const handedIn = pick(session.given(), RESULT);
  const link = `${location.href.split('#')[0]}#${writeLink(handedIn)}`;
  const counts = mistakes.map(([kind, count]) => `${text(`mistake.${kind}`)} × ${count}`);
  if (hints) counts.push(`${text('practice.hint')} × ${hints}`);
  const name = html`<label class="field"><span>${text('practice.name')}</span><input type="text"
    .value=${session.get('student') ?? ''}
    @change=${(/** @type {Event} */ event) => session.set({ student: typed(event).trim() || null })}></label>`;
  return html`<div class="note summary">
    <p>${counts.length ? counts.join(' · ') : text('practice.clean')}
      <span class="hint">${text('practice.send')}</span></p>
    ${session.get('seed') === 'student' ? nothing : name}${copyable(session, text('practice.link'), link)}
    ${restartButton(session)}${leaveButton(session)}
  </div>`;
}

/** @type {(session: Session, view: View, feedback: Feedback) => unknown} */
export function practiceNotes(session, view, { done, score, review }) {
  const { text } = session.words;
  if (review) {
    const slips = review.slips.map((slip) => text(`slip.${slip}`)).join(' ');
    return html`<div class="note"><p>${slips || text('check.title')}</p>
      ${button(text('check.again'), () => session.open('check'))}${leaveButton(session)}</div>`;
  }
  if (done && score) return summary(session, score);
  const walks = view.outline.cols && ['dfs', 'carve'].includes(roleOf(view));
  return html`<div class="note"><p>${orderNote(session, view)}
    <span class="keys">${text(walks ? 'keys.walk' : 'keys.cursor')}</span></p></div>`;
}
