// The autopilot's search, timed at every gate of ten games.

import assert from 'node:assert/strict';
import { replay } from '../../../tests/node/replay.mjs';
import { loadLibrary, ms, percentile, time, within } from '../measure.mjs';

export default async function brickRows() {
  const { planBrick, playBrick } = await loadLibrary();
  const games = Array.from({ length: 10 }, (_, seed) => playBrick({ seed, gates: 1000 }));
  const situations = games.flatMap((game) => replay(game).situations);
  const times = situations.map((situation) =>
    time(() => assert.equal(planBrick({ ...situation, memo: true }).outcome, 'found')),
  );
  return [
    within('Brick search, 99th percentile of 10,000 gates', percentile(times, 0.99), 4),
    { work: 'Brick search, median', measured: ms(percentile(times, 0.5)) },
  ];
}
