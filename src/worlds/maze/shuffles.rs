//! What Python's `random.shuffle` makes of up, down, left, right, one cell after another.
//!
//! A shuffle draws below 4, 3 and 2, and each draw throws words away until one fits. No processor
//! can predict those retries, so they are run in batches, through a table and without a branch.

use super::{Direction, Directions};
use crate::worlds::random::Random;

const BATCH: usize = 256;

/// A draw is named by the shift to its byte in an entry of [`NEXT`].
const BELOW_4: u8 = 0;
const BELOW_3: u8 = 8;
const BELOW_2: u8 = 16;

/// Which draw is due after a word, by the word's top three bits. Only the first draw uses all three.
static NEXT: [u32; 8] = {
    let fits_all = u32::from_le_bytes([BELOW_3, BELOW_2, BELOW_4, 0]);
    let fits_second = u32::from_le_bytes([BELOW_4, BELOW_2, BELOW_2, 0]);
    let fits_none = u32::from_le_bytes([BELOW_4, BELOW_3, BELOW_2, 0]);
    [fits_all, fits_all, fits_all, fits_all, fits_second, fits_second, fits_none, fits_none]
};

/// The order that each three draws give, less each set of directions.
static ORDERS: [[Directions; 16]; 24] = {
    let mut orders = [[Directions::UDLR; 16]; 24];
    let mut entry = 0;
    while entry < 16 * orders.len() {
        let (draws, left_out) = (entry / 16, entry % 16);
        let mut order = Direction::ALL;
        order.swap(3, draws / 6);
        order.swap(2, draws / 2 % 3);
        order.swap(1, draws % 2);
        orders[draws][left_out] = Directions::except(order, left_out as u8);
        entry += 1;
    }
    orders
};

/// One cell's shuffle, and the directions that are left of it.
pub struct Shuffle {
    draws: u8,
    pub left: Directions,
}

impl Shuffle {
    /// Leaves all the directions but those with a bit in `left_out`.
    #[inline(always)]
    pub fn leave_out(&mut self, left_out: u8) {
        self.left = ORDERS[usize::from(self.draws)][usize::from(left_out % 16)];
    }
}

impl Iterator for Shuffle {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        self.left.next()
    }
}

pub struct Shuffles {
    /// After the last shuffle it stands where Python's does: no batch draws past that.
    pub random: Random,
    undrawn: usize,
    /// The top three bits of each word that fitted.
    batch: [[u8; 3]; BATCH],
    used: usize,
}

impl Shuffles {
    pub fn new(random: Random, count: usize) -> Self {
        Self { random, undrawn: count, batch: [[0; 3]; BATCH], used: BATCH }
    }

    /// The next of the `count` shuffles, without the directions that have a bit in `left_out`.
    #[inline(always)]
    pub fn take(&mut self, left_out: u8) -> Shuffle {
        if self.used == BATCH {
            self.refill();
        }
        let [first, second, third] = self.batch[self.used];
        self.used += 1;
        let draws = first * 6 + second / 2 * 2 + third / 2;
        let mut shuffle = Shuffle { draws, left: Directions::UDLR };
        shuffle.leave_out(left_out);
        shuffle
    }

    #[inline(never)]
    fn refill(&mut self) {
        let wanted = self.undrawn.min(BATCH);
        let draws = self.batch[..wanted].as_flattened_mut();
        let (mut words, mut due, mut filled) = ([0; 3 * BATCH], BELOW_4, 0);
        while filled < draws.len() {
            // Each draw takes a word at least, so none of these is left over.
            let words = &mut words[filled..draws.len()];
            self.random.fill(words);
            for word in words {
                let bits = *word as usize >> 29;
                let next = (NEXT[bits] >> due) as u8;
                draws[filled] = bits as u8;
                filled += usize::from(next != due);
                due = next;
            }
        }
        self.undrawn -= wanted;
        self.used = 0;
    }
}
