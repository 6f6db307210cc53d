//! A student's moves, and their spelling in a result link.
//!
//! Each move is a number: 0 for `Back`, 1 for `Hint`, and 2 more than the node for `Go`. It is
//! written in base 31, its last digit from the first half of `DIGITS` and the others from the
//! second half, so that moves need nothing between them. Starting again adds a `_`, so that earlier
//! attempts are handed in too.

use crate::limits::in_range;
use crate::message::{Result, Template};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = 31;
const AGAIN: char = '_';
/// Each is played from the start, which takes a while in a large maze.
const MOST_ATTEMPTS: u64 = 1000;

static BAD_MOVES: Template = Template::new(
    "bad-moves",
    "{field} cannot be replayed: move {index}, \"{value}\", is not a move of this exercise.",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Point at a node.
    Go(u32),
    /// Return to the caller.
    Back,
    Hint,
}

/// The moves as letters and digits.
pub fn write_moves(moves: &[Move]) -> String {
    let mut text = String::new();
    for &step in moves {
        let number = match step {
            Move::Back => 0,
            Move::Hint => 1,
            Move::Go(node) => u64::from(node) + 2,
        };
        for power in (0..=number.max(1).ilog(BASE)).rev() {
            let half = if power == 0 { 0 } else { BASE };
            text.push(DIGITS[(half + number / BASE.pow(power) % BASE) as usize].into());
        }
    }
    text
}

/// The same moves with a new attempt begun, unless the last has no move yet.
pub fn start_again(text: &str) -> String {
    let is_fresh = text.is_empty() || text.ends_with(AGAIN);
    if is_fresh { text.to_owned() } else { format!("{text}{AGAIN}") }
}

/// The moves of each attempt, for a network of `node_count` nodes.
pub fn read_attempts(text: &str, node_count: usize) -> Result<Vec<Vec<Move>>> {
    in_range("moves.attempts", text.split(AGAIN).count() as u64, 1..=MOST_ATTEMPTS)?;
    text.split(AGAIN).map(|attempt| read_moves(attempt, node_count)).collect()
}

fn read_moves(text: &str, node_count: usize) -> Result<Vec<Move>> {
    let mut moves = Vec::new();
    let (mut number, mut begin) = (0, 0);
    for (place, letter) in text.char_indices() {
        let end = place + letter.len_utf8();
        let bad = || {
            let error = BAD_MOVES.with("field", "moves").with("index", moves.len() + 1);
            error.with("value", &text[begin..end])
        };
        let digit = DIGITS.iter().position(|&digit| char::from(digit) == letter);
        let digit = digit.ok_or_else(bad)? as u64;
        number = number * BASE + digit % BASE;
        let is_last_digit = digit < BASE;
        if number >= node_count.min(u32::MAX as usize) as u64 + 2
            || (!is_last_digit && end == text.len())
        {
            return Err(bad());
        }
        if is_last_digit {
            moves.push(match number {
                0 => Move::Back,
                1 => Move::Hint,
                _ => Move::Go((number - 2) as u32),
            });
            (number, begin) = (0, end);
        }
    }
    Ok(moves)
}
