//! From a student's number or name to the seed of their own maze. The rule is frozen, because
//! results that were handed in are judged by it.

use crate::formats::narrow;
use crate::limits::MAX_SEED;

/// A number that is a seed is its own. Any other text is hashed, ignoring case and spaces.
pub(crate) fn seed_of(student: &str) -> u64 {
    let text: String = student.chars().map(narrow).collect();
    text.trim().parse().ok().filter(|&seed| seed <= MAX_SEED).unwrap_or_else(|| {
        let folded = text.split_whitespace().collect::<String>().to_ascii_lowercase();
        // FNV-1a.
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        folded.bytes().fold(0xcbf2_9ce4_8422_2325, mix) & MAX_SEED
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_that_was_always_accepted_keeps_its_maze() {
        assert_eq!(
            ["1001", " 007 ", "１２", "9007199254740991"].map(seed_of),
            [1001, 7, 12, MAX_SEED]
        );
    }

    #[test]
    fn other_text_has_a_frozen_seed() {
        let students = [
            "s1234567",
            " S 1234567",
            "jsmith",
            "110101199003071234",
            "110101199003071235",
            "张三",
        ];
        assert_eq!(
            students.map(seed_of),
            [
                1265765691172430,
                1265765691172430,
                8566504767531816,
                1653154664141912,
                1654254175770123,
                1947394555867195
            ]
        );
    }
}
