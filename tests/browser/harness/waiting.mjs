// Tests wait for conditions, never for a time.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MILLISECONDS = 60_000;

/** Repeats a check until it passes. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const becomes = (read, expected) =>
  eventually(async () => assert.deepEqual(await read(), expected));
export const says = (locator, pattern) =>
  eventually(async () => assert.match(await locator.innerText(), pattern));
