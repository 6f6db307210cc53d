//! Finds the entries in output about a maze: pairs of numbers, moves, and numbers on their own.

use super::tokens::{Kind, Token};
use super::{Entry, Item, UNREAD, Value, narrow};
use crate::worlds::maze::Direction;

/// In the order of [`Direction::ALL`].
const MOVES: [&[&str]; 4] = [
    &["up", "north", "上", "北", "↑"],
    &["down", "south", "下", "南", "↓"],
    &["left", "west", "左", "西", "←"],
    &["right", "east", "右", "东", "→"],
];
const ALPHABETS: [&str; 2] = ["UDLR", "NSWE"];
const ROW_WORDS: [&str; 6] = ["row", "r", "x", "i", "行", "first"];
const COLUMN_WORDS: [&str; 7] = ["col", "column", "c", "y", "j", "列", "second"];

pub fn items<'a>(text: &'a str, tokens: &[Token]) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    for line in lines(tokens) {
        let has_numbers = line.iter().any(|token| matches!(token.kind, Kind::Number(_)));
        let mut reader = Reader { text, line, items: &mut items };
        let mut place = 0;
        while place < line.len() {
            place = reader.numbers(place).unwrap_or_else(|| {
                reader.word_or_mark(place, has_numbers);
                place + 1
            });
        }
    }
    items
}

/// Lines, except that one goes on after `[` or `[0,`, as a pair does in indented JSON.
fn lines(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    let mut numbers_since_bracket = None;
    tokens.split_inclusive(move |token| {
        match token.kind {
            Kind::Mark('[' | '{') => numbers_since_bracket = Some(0),
            Kind::Mark(']' | '}' | '(') => numbers_since_bracket = None,
            Kind::Number(_) => numbers_since_bracket = numbers_since_bracket.map(|count| count + 1),
            _ => {}
        }
        token.kind == Kind::Mark('\n') && numbers_since_bracket.is_none_or(|count| count > 2)
    })
}

struct Reader<'a, 'b> {
    text: &'a str,
    line: &'b [Token],
    items: &'b mut Vec<Item<'a>>,
}

/// A number, and the word that says whether it is a row or a column.
struct Coordinate<'a> {
    value: i32,
    axis: Option<&'a str>,
    first: usize,
    last: usize,
}

impl<'a> Reader<'a, '_> {
    fn kind(&self, place: usize) -> Option<Kind> {
        self.line.get(place).map(|token| token.kind)
    }

    fn is_mark(&self, place: usize, marks: &str) -> bool {
        matches!(self.kind(place), Some(Kind::Mark(mark)) if marks.contains(mark))
    }

    fn text(&self, first: usize, last: usize) -> &'a str {
        &self.text[self.line[first].start..self.line[last].end]
    }

    fn push(&mut self, first: usize, last: usize, value: Value) {
        let (line, text) = (self.line[first].line, self.text(first, last));
        self.items.push(Item::Entry(Entry::new(line, text, value)));
    }

    fn skip(&self, place: usize, marks: &str) -> usize {
        (place..place + 8).find(|&place| !self.is_mark(place, marks)).unwrap_or(place)
    }

    /// `3`, `r3`, `row=3`, `"row": 3` or `第3行`.
    fn coordinate(&self, first: usize) -> Option<Coordinate<'a>> {
        let word = (self.kind(first)? == Kind::Word).then(|| self.text(first, first));
        let at = if word.is_some() { self.skip(first + 1, "=:\"'") } else { first };
        let Kind::Number(value) = self.kind(at)? else { return None };
        let unit = self.kind(at + 1).map(|_| self.text(at + 1, at + 1));
        match word {
            None | Some("第") if matches!(unit, Some("行" | "列")) => {
                Some(Coordinate { value, axis: unit, first, last: at + 1 })
            }
            Some(word) if !is_among(word, &ROW_WORDS) && !is_among(word, &COLUMN_WORDS) => None,
            axis => Some(Coordinate { value, axis, first, last: at }),
        }
    }

    /// Reads the numbers that stand together from `place`, and gives the place after them.
    fn numbers(&mut self, place: usize) -> Option<usize> {
        let opens = self.is_mark(place, "([{<");
        let mut group = vec![self.coordinate(self.skip(place + usize::from(opens), "\n\"'"))?];
        loop {
            let after = group[group.len() - 1].last + 1;
            let is_index =
                opens && group.len() == 1 && self.is_mark(after, "]") && self.is_index(after + 1);
            let between = if opens { ",;|/_\n\"'" } else { ",;|/_-=>→\"'" };
            let next = if is_index {
                after + 2
            } else if self.is_mark(after, ":") && self.is_glued_number(after + 1) {
                after + 1
            } else {
                self.skip(after, between)
            };
            match self.coordinate(next) {
                Some(next) if next.axis.is_some() == group[0].axis.is_some() => group.push(next),
                _ => break,
            }
        }
        let after = group[group.len() - 1].last + 1;
        let close = self.skip(after, "\n\"'");
        if let [row, col] = &group[..]
            && opens
            && self.is_mark(close, ")]}>")
        {
            self.push(place, close, position(row, col));
            return Some(close + 1);
        }
        self.items.extend((place..group[0].first).map(|mark| Item::of(self.text, self.line[mark])));
        if opens && group.len() == 1 && self.is_mark(after, ",") && !self.is_mark(after + 1, "([") {
            self.items.push(Item::Mark(UNREAD));
        }
        // A flat list in brackets may be pairs, or may not.
        let is_paired = |pair: &[Coordinate]| self.is_mark(pair[0].last + 1, ",_");
        let is_spaced = |pair: &[Coordinate]| !self.is_mark(pair[1].last + 1, ",");
        let is_flat = opens && !group.chunks_exact(2).all(|it| is_paired(it) && is_spaced(it));
        if group.len() % 2 == 0 && (!is_flat || group[0].axis.is_some()) {
            for pair in group.chunks(2) {
                self.push(pair[0].first, pair[1].last, position(&pair[0], &pair[1]));
            }
        } else {
            for it in &group {
                self.push(it.first, it.last, Value::Name(u32::try_from(it.value).ok()));
            }
        }
        Some(after)
    }

    fn is_glued_number(&self, place: usize) -> bool {
        matches!(self.kind(place), Some(Kind::Number(_)))
            && self.line[place - 1].end == self.line[place].start
    }

    /// The second half of `[0][1]`.
    fn is_index(&self, place: usize) -> bool {
        self.is_mark(place, "[") && self.is_mark(place + 2, "]")
    }

    /// Between numbers an arrow is no move, and `S` or `E` names an end.
    fn word_or_mark(&mut self, place: usize, has_numbers: bool) {
        let (token, word) = (self.line[place], self.text(place, place));
        let is_beside =
            |is_it: &dyn Fn(usize) -> bool| is_it(place + 1) || is_it(place.wrapping_sub(1));
        let is_word =
            |place| self.kind(place) == Some(Kind::Word) && self.text(place, place).len() > 1;
        let is_unfit = match token.kind {
            Kind::Word => is_beside(&|place| self.is_mark(place, "#*█…")),
            _ => has_numbers || is_beside(&is_word),
        };
        // `2R`, `right 2` and `R x2` may be two moves.
        let is_number = |place| matches!(self.kind(place), Some(Kind::Number(_)));
        let is_counted = is_beside(&is_number)
            || is_number(place + 2) && is_among(self.text(place + 1, place + 1), &["x", "×", ":"]);
        let named = MOVES.iter().position(|names| is_among(word, names));
        if let Some(way) = named.filter(|_| !is_unfit) {
            self.items.extend(is_counted.then_some(Item::Mark(UNREAD)));
            return self.push(place, place, Value::Step(Direction::ALL[way]));
        }
        // `see` and `new` are words first.
        let is_lower = word.contains(|c: char| c.is_lowercase());
        let alphabets =
            &ALPHABETS[..if is_lower && (has_numbers || is_beside(&is_word)) { 1 } else { 2 }];
        let spelled = alphabets.iter().find_map(|alphabet| {
            let letters = word.split_inclusive(|_| true).zip(word.chars());
            let entry = |(text, c)| {
                let way = Direction::ALL[alphabet.find(narrow(c).to_ascii_uppercase())?];
                Some(Item::Entry(Entry::new(token.line, text, Value::Step(way))))
            };
            letters.map(entry).collect::<Option<Vec<_>>>()
        });
        match spelled.filter(|_| !is_unfit && token.kind == Kind::Word) {
            Some(_) if self.is_glued_number(place + 1) => self.items.push(Item::Mark(UNREAD)),
            Some(moves) => {
                self.items.extend((is_counted && moves.len() == 1).then_some(Item::Mark(UNREAD)));
                self.items.extend(moves);
            }
            None => self.items.push(Item::of(self.text, token)),
        }
    }
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// `col=1, row=0` says which is which. `y` may mean either, so it is left where it stands.
fn position(first: &Coordinate, second: &Coordinate) -> Value {
    match first.axis {
        Some(axis) if is_among(axis, &["col", "column", "c", "列"]) => {
            Value::Position(second.value, first.value)
        }
        _ => Value::Position(first.value, second.value),
    }
}
