// What the search for a path does alike in a maze and in a graph.

import { nothing } from 'lit/html.js';
import { deadEndButton } from '../element/views/transport.js';
import { CHECK_DIALOG, CHECK_WORDS } from './check/index.js';
import en from './en.js';
import { holdsTouch, press } from './gestures.js';
import { key } from './keys.js';
import { modeOf } from './modes.js';
import { notes } from './notes.js';
import enOpen from './open/en.js';
import { doubtNotes, OPEN_DIALOG, openFile } from './open/index.js';
import zhOpen from './open/zh.js';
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
  { en: enOpen, zh: zhOpen },
  { en: enSentences, zh: zhSentences },
  CHECK_WORDS,
];

/** @type {Omit<import('./types.js').Lesson, 'toolbar'>} */
export const BOARD = {
  stage,
  captions,
  sentence,
  notes,
  doubts: doubtNotes,
  listing,
  key,
  press,
  holdsTouch,
  trailing: algorithms,
  transport: answerButtons,
  extras: (model, view) => (view.feedback ? nothing : deadEndButton(model)),
  panels: PANELS,
  dialogs: { open: OPEN_DIALOG, check: CHECK_DIALOG },
  onFile: openFile,
  label: (view, node) => labelOf(view.outline, node),
  isPractice: (settings) => modeOf(settings) === 'practice',
  isEditable: (settings) => modeOf(settings) === 'watch',
  opensAt: (model) => (modeOf(model.settings) === 'review' ? Infinity : undefined),
  searchBegins: endOfCarving,
};
