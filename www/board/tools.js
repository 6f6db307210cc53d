// What a maze or graph has for text: opening one, and checking a program's output. It is not in
// the light build.

import { addLook } from '../element/subjects.js';
import messages from '../i18n/zh/formats.js';
import { CHECK_WORDS } from './check/index.js';
import en from './open/en.js';
import styles from './open/styles.css';
import zh from './open/zh.js';

export { CHECK_DIALOG } from './check/index.js';
export { verdictNotes, verdictSentence } from './check/verdict.js';
export { doubtNotes, OPEN_DIALOG, openFile, readingNote } from './open/index.js';

addLook({ words: [{ en, zh, messages }, CHECK_WORDS], styles: [styles] });
