// Undoes tools/pack: LZMA with lc = 3, lp = 0 and pb = 0. The browser's own gzip leaves the wasm
// a sixth larger, and a general decoder would give a third of that back.

// Where each group of probabilities begins. Some depend on the state, which is 0 to 11.
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_OLDER = 24;
const IS_LONG = 36;
const IS_THIRD = 48;
const IS_FOURTH = 60;
const SLOTS = 72;
const NEAR = SLOTS + 4 * 64;
const ALIGNED = NEAR + 128;
const MATCH_LENGTHS = ALIGNED + 16;
const REPEAT_LENGTHS = MATCH_LENGTHS + 274;
const LITERALS = REPEAT_LENGTHS + 274;

class RangeDecoder {
  probabilities = new Uint16Array(LITERALS + 8 * 768).fill(1024);
  // Two unsigned 32-bit numbers, which a typed array holds without boxing: the range and the code.
  registers = Uint32Array.of(2 ** 32 - 1, 0);
  position = 9;

  /** @param {Uint8Array} input */
  constructor(input) {
    this.input = input;
    this.registers[1] = new DataView(input.buffer).getUint32(5);
  }

  /** @param {number} index of the bit's probability, or -1 for even odds */
  bit(index) {
    const { registers, probabilities } = this;
    const odds = index < 0 ? 0 : probabilities[index];
    const bound = index < 0 ? registers[0] >>> 1 : Math.imul(registers[0] >>> 11, odds) >>> 0;
    const bit = registers[1] < bound ? 0 : 1;
    if (bit) registers[1] -= bound;
    registers[0] = bit && index >= 0 ? registers[0] - bound : bound;
    if (index >= 0) probabilities[index] += bit ? -(odds >> 5) : (2048 - odds) >> 5;
    if (registers[0] < 1 << 24) {
      registers[0] <<= 8;
      registers[1] = (registers[1] << 8) | this.input[this.position++];
    }
    return bit;
  }

  /**
   * @param {number} tree
   * @param {number} bits
   */
  number(tree, bits, lowestFirst = false) {
    let node = 1;
    let reversed = 0;
    for (let place = 0; place < bits; place++) {
      node = 2 * node + this.bit(tree + node);
      reversed |= (node & 1) << place;
    }
    return lowestFirst ? reversed : node - (1 << bits);
  }

  /**
   * @param {number} previous the byte before
   * @param {number} expected the byte that would have continued the last match, or -1
   */
  literal(previous, expected) {
    const tree = LITERALS + 768 * (previous >> 5);
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      node = 2 * node + this.bit(tree + node + (expected < 0 ? 0 : 256 << guess));
      if ((node & 1) !== guess) expected = -1;
    }
    return node & 255;
  }

  /** @param {number} group */
  length(group) {
    if (!this.bit(group)) return 2 + this.number(group + 2, 3);
    return this.bit(group + 1) ? 18 + this.number(group + 18, 8) : 10 + this.number(group + 10, 3);
  }

  /** @param {number} length */
  distance(length) {
    const slot = this.number(SLOTS + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    let base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + this.number(NEAR + base - slot, bits, true) + 1;
    for (let place = bits - 1; place >= 4; place--) base += this.bit(-1) << place;
    return base + this.number(ALIGNED, 4, true) + 1;
  }
}

/** @param {string} base64 */
export function unpack(base64) {
  const text = atob(base64);
  const input = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) input[index] = text.charCodeAt(index);
  const output = new Uint8Array(new DataView(input.buffer).getUint32(0, true));
  const decoder = new RangeDecoder(input);
  // The last four distances, newest first.
  const recent = [1, 1, 1, 1];
  let state = 0;
  for (let at = 0; at < output.length; ) {
    const afterLiteral = state < 7;
    if (!decoder.bit(IS_MATCH + state)) {
      output[at] = decoder.literal(
        at && output[at - 1],
        afterLiteral ? -1 : output[at - recent[0]],
      );
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    let age = 3;
    let distance;
    if (decoder.bit(IS_REPEAT + state)) {
      age = decoder.bit(IS_OLDER + state);
      if (age && decoder.bit(IS_THIRD + state)) age = 2 + decoder.bit(IS_FOURTH + state);
      if (age || decoder.bit(IS_LONG + state)) length = decoder.length(REPEAT_LENGTHS);
      distance = recent[age];
      state = afterLiteral ? (length > 1 ? 8 : 9) : 11;
    } else {
      length = decoder.length(MATCH_LENGTHS);
      distance = decoder.distance(length);
      state = afterLiteral ? 7 : 10;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1];
    recent[0] = distance;
    for (const end = at + length; at < end; at++) output[at] = output[at - distance];
  }
  return output;
}
