//! Decodes LZMA with lc = 3, lp = 0 and pb = 0. The browser's own gzip leaves the wasm a sixth
//! larger, and a general decoder would give a third of that back.

use core::hint::select_unpredictable;

// Where each group of probabilities begins. Some depend on the state, which is 0 to 11.
const IS_MATCH: usize = 0;
const IS_REPEAT: usize = 12;
const IS_OLDER: usize = 24;
const IS_LONG: usize = 36;
const IS_THIRD: usize = 48;
const IS_FOURTH: usize = 60;
const SLOTS: usize = 72;
const NEAR: usize = SLOTS + 4 * 64;
const ALIGNED: usize = NEAR + 128;
const MATCH_LENGTHS: usize = ALIGNED + 16;
const REPEAT_LENGTHS: usize = MATCH_LENGTHS + 274;
const LITERALS: usize = REPEAT_LENGTHS + 274;

/// Fills `output`.
pub fn decode(input: &[u8], output: &mut [u8]) {
    let mut decoder = Decoder {
        input: &input[5..],
        range: u32::MAX,
        code: u32::from_be_bytes([input[1], input[2], input[3], input[4]]),
        probabilities: [1024; LITERALS + 8 * 768],
        state: 0,
        recent: [1; 4],
    };
    let mut place = 0;
    while place < output.len() {
        place += decoder.step(output, place);
    }
}

struct Decoder<'a> {
    input: &'a [u8],
    range: u32,
    code: u32,
    probabilities: [u16; LITERALS + 8 * 768],
    state: usize,
    /// The last four distances, newest first.
    recent: [usize; 4],
}

impl Decoder<'_> {
    /// Writes a literal or a match, and returns its length.
    // As a function of its own, the browser can swap it for optimised code between two steps.
    #[inline(never)]
    fn step(&mut self, output: &mut [u8], place: usize) -> usize {
        let (state, after_literal) = (self.state, self.state < 7);
        if !self.flag(IS_MATCH + state) {
            let previous = output[place.saturating_sub(1)];
            let expected = (!after_literal).then(|| output[place - self.recent[0]]);
            output[place] = self.literal(previous, expected);
            self.state = state.saturating_sub(if state < 10 { 3 } else { 6 });
            return 1;
        }
        let (mut length, mut age) = (1, 3);
        if self.flag(IS_REPEAT + state) {
            let older = [IS_OLDER, IS_THIRD, IS_FOURTH].iter();
            age = older.take_while(|&group| self.flag(group + state)).count();
            if age > 0 || self.flag(IS_LONG + state) {
                length = self.length(REPEAT_LENGTHS);
            }
            self.state = if after_literal { 8 + usize::from(length == 1) } else { 11 };
        } else {
            length = self.length(MATCH_LENGTHS);
            self.recent[age] = self.distance(length) + 1;
            self.state = if after_literal { 7 } else { 10 };
        }
        for newer in (0..age).rev() {
            self.recent.swap(newer, newer + 1);
        }
        for place in place..place + length {
            output[place] = output[place - self.recent[0]];
        }
        length
    }

    /// `expected` is the byte that would have continued the last match.
    fn literal(&mut self, previous: u8, mut expected: Option<u8>) -> u8 {
        let (tree, mut node) = (LITERALS + 768 * usize::from(previous >> 5), 1);
        for place in (0..8).rev() {
            let guess = expected.map(|byte| usize::from(byte >> place & 1));
            let bit = self.bit(tree + node + guess.map_or(0, |guess| 256 << guess));
            expected = expected.filter(|_| guess == Some(bit));
            node = 2 * node + bit;
        }
        node as u8
    }

    fn length(&mut self, group: usize) -> usize {
        let (least, bits) = match self.flag(group) {
            false => (2, 3),
            true if !self.flag(group + 1) => (10, 3),
            true => (18, 8),
        };
        least + self.number(group + least, bits)
    }

    fn distance(&mut self, length: usize) -> usize {
        let slot = self.number(SLOTS + 64 * (length - 2).min(3), 6);
        if slot < 4 {
            return slot;
        }
        let bits = slot as u32 / 2 - 1;
        let mut base = (2 | slot & 1) << bits;
        let (tree, low_bits) = if slot < 14 { (NEAR + base - slot, bits) } else { (ALIGNED, 4) };
        for place in (low_bits..bits).rev() {
            base += self.even_bit() << place;
        }
        base + (self.number(tree, low_bits).reverse_bits() >> (usize::BITS - low_bits))
    }

    #[inline(never)]
    fn number(&mut self, tree: usize, bits: u32) -> usize {
        (0..bits).fold(1, |node, _| 2 * node + self.bit(tree + node)) - (1 << bits)
    }

    #[inline(never)]
    fn flag(&mut self, index: usize) -> bool {
        self.bit(index) == 1
    }

    #[inline(always)]
    fn bit(&mut self, index: usize) -> usize {
        let odds = self.probabilities[index];
        let bound = (self.range >> 11) * u32::from(odds);
        let is_one = self.code >= bound;
        self.range = select_unpredictable(is_one, self.range - bound, bound);
        self.code -= bound * u32::from(is_one);
        self.probabilities[index] =
            select_unpredictable(is_one, odds - (odds >> 5), odds + ((2048 - odds) >> 5));
        self.refill();
        is_one.into()
    }

    fn even_bit(&mut self) -> usize {
        self.range >>= 1;
        let is_one = self.code >= self.range;
        self.code -= self.range * u32::from(is_one);
        self.refill();
        is_one.into()
    }

    #[inline(always)]
    fn refill(&mut self) {
        if self.range < 1 << 24
            && let Some(&byte) = self.input.split_off_first()
        {
            (self.range, self.code) = (self.range << 8, self.code << 8 | u32::from(byte));
        }
    }
}
