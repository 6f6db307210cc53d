// A Backtracking exercise in a few words.

import { say, sayOfLesson } from '../words/index.js';

/** @param {import('../types.js').Settings} settings */
export function describePuzzle(settings) {
  const { puzzle = 'queens', size = '4', rows = '20', cols = '20', seed, items, target } = settings;
  const carved = [
    `${rows} × ${cols}`,
    seed === 'student' ? say('ownMaze') : say('seedIs', { seed }),
  ];
  const sum = target ? [`${sayOfLesson('label.target')} ${target}`] : [];
  const particulars = {
    paths: settings.source ? [say('mazeFromText')] : carved,
    subsets: [items ?? size, ...sum],
  }[puzzle];
  return [sayOfLesson(`puzzle.${puzzle}`), ...(particulars ?? [size])].join(' · ');
}
