// What the search for a path does alike in a maze and in a graph.

import { nothing } from 'lit/html.js';
import { deadEndButton } from '../element/views/transport.js';
import en from './en.js';
import { holdsTouch, press } from './gestures.js';
import { key } from './keys.js';
import { tools } from './later.js';
import { modeOf } from './modes.js';
import { notes } from './notes.js';
import { listing, PANELS } from './panels.js';
import { endOfCarving, labelOf } from './places.js';
import { answerButtons } from './practice.js';
import { sentence } from './sentence.js';
import enSentences from './sentences.en.js';
import zhSentences from './sentences.zh.js';
import { captions, stage } from './stage.js';
import { algorithms } from './toolbar.js';
import zh from './zh.js';

export const BOARD_WORDS = [
  { en, zh },
  { en: enSentences, zh: zhSentences },
];

/** @type {Omit<import('./types.js').Lesson, 'toolbar'>} */
export const BOARD = {
  stage,
  captions,
  sentence,
  notes,
  doubts: (model, view) => tools.doubtNotes?.(model, view),
  listing,
  key,
  press,
  holdsTouch,
  trailing: algorithms,
  transport: answerButtons,
  extras: (model, view) => (view.feedback ? nothing : deadEndButton(model)),
  panels: PANELS,
  dialogs: { open: () => tools.OPEN_DIALOG, check: () => tools.CHECK_DIALOG },
  onFile: (model, file) => model.act.whenWhole(() => tools.openFile?.(model, file)),
  label: (view, node) => labelOf(view.outline, node),
  isPractice: (settings) => modeOf(settings) === 'practice',
  isEditable: (settings) => modeOf(settings) === 'watch',
  opensAt: (model) => (modeOf(model.settings) === 'review' ? Infinity : undefined),
  searchBegins: endOfCarving,
};
