//! What Python's `random.shuffle` makes of up, down, left, right, one cell after another.
//!
//! A shuffle draws below 4, 3 and 2, and each draw throws words away until one fits. No processor
//! can predict those retries, so they are run in batches, through a table and without a branch.

use super::{Direction, Directions};
use crate::worlds::random::Random;

const BATCH: usize = 256;

/// A state is the draws made so far: 0 for none, then 4 states for one draw, 12 for two and 24 for
/// all three, which is a finished shuffle.
const ONE_DRAW: usize = 1;
const TWO_DRAWS: usize = ONE_DRAW + 4;
const FINISHED: usize = TWO_DRAWS + 12;

/// The state after one more word, by the word's top three bits.
const NEXT: [[u8; 8]; FINISHED + 24] = {
    let mut next = [[0; 8]; FINISHED + 24];
    let mut entry = 0;
    while entry < 8 * next.len() {
        let (state, three_bits, two_bits) = (entry / 8, entry % 8, entry % 8 / 2);
        next[state][three_bits] = match state {
            0 | FINISHED.. if three_bits < 4 => ONE_DRAW + three_bits,
            0 | FINISHED.. => 0,
            ONE_DRAW..TWO_DRAWS if two_bits < 3 => TWO_DRAWS + (state - ONE_DRAW) * 3 + two_bits,
            TWO_DRAWS.. if two_bits < 2 => FINISHED + (state - TWO_DRAWS) * 2 + two_bits,
            _ => state,
        } as u8;
        entry += 1;
    }
    next
};

/// The order that each finished state stands for, less each set of directions.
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

pub struct Shuffles {
    /// After the last shuffle it stands where Python's does: no batch draws past that.
    pub random: Random,
    undrawn: usize,
    batch: [u8; BATCH],
    used: usize,
}

impl Shuffles {
    pub fn new(random: Random, count: usize) -> Self {
        Self { random, undrawn: count, batch: [0; BATCH], used: BATCH }
    }

    /// The next of the `count` shuffles, without the directions that have a bit in `left_out`.
    #[inline(always)]
    pub fn take(&mut self, left_out: u8) -> Directions {
        if self.used == BATCH {
            self.refill();
        }
        self.used += 1;
        ORDERS[usize::from(self.batch[self.used - 1]) - FINISHED][usize::from(left_out % 16)]
    }

    #[inline(never)]
    fn refill(&mut self) {
        let wanted = self.undrawn.min(BATCH);
        let (mut state, mut filled) = (0, 0);
        while filled < wanted {
            state = NEXT[usize::from(state)][self.random.word() as usize >> 29];
            self.batch[filled] = state;
            filled += usize::from(usize::from(state) >= FINISHED);
        }
        self.undrawn -= wanted;
        self.used = 0;
    }
}
