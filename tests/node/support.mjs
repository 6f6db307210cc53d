import assert from 'node:assert/strict';
import { read } from '../../tools/lib/shell.mjs';

export const reference = (name) => JSON.parse(read(`tests/reference/${name}.json`));

/** Checks that `call` throws a DfsLabError with this code, whose message has all these words. */
export function refuses(call, code, ...words) {
  assert.throws(call, (error) => {
    assert.deepEqual([error.name, error.code], ['DfsLabError', code], `${call}: ${error}`);
    for (const word of words) assert(error.message.includes(word), `No ${word} in: ${error}`);
    assert.doesNotMatch(error.message, /\{\w+\}/);
    return true;
  });
}
