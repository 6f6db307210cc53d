//! Values as Python would write them, cut to fit.

use super::heap::{Heap, Kind, Value};
use std::fmt::Write;

/// Deeper than this, as in a list that holds itself, there is only an ellipsis.
const DEEPEST: usize = 5;

/// At most `room` characters, and an ellipsis if there were more.
pub fn repr(heap: &Heap, value: Value, step: u32, room: usize) -> String {
    // Up to four bytes make a character.
    let mut writer = Writer { heap, step, text: String::new(), most_bytes: 4 * room };
    writer.value(value, 0);
    cut(writer.text, room)
}

pub fn cut(mut text: String, room: usize) -> String {
    if let Some((end, _)) = text.char_indices().nth(room) {
        text.truncate(end);
        text.push('…');
    }
    text
}

struct Writer<'a> {
    heap: &'a Heap,
    step: u32,
    text: String,
    most_bytes: usize,
}

impl Writer<'_> {
    fn value(&mut self, value: Value, depth: usize) {
        let (heap, length) = (self.heap, self.heap.len(value, self.step));
        let (kind, text) = (heap.kind(value), heap.text(value));
        let (open, close) = match kind {
            _ if value >= 0 => return self.text.push_str(&value.to_string()),
            Kind::String => return self.string(text),
            Kind::Atom | Kind::Function | Kind::Frame(_) => return self.text.push_str(text),
            Kind::List => ("[", "]"),
            Kind::Tuple if length == 1 => ("(", ",)"),
            Kind::Tuple | Kind::Instance => ("(", ")"),
            Kind::Set if length == 0 => ("set(", ")"),
            Kind::Set | Kind::Dict => ("{", "}"),
            Kind::Deque => ("deque([", "])"),
        };
        self.text.extend([text, open]);
        for (index, item) in heap.items(value, self.step).enumerate() {
            if depth == DEEPEST || self.text.len() > self.most_bytes {
                self.text.push('…');
                break;
            }
            self.text.push_str(match (kind, index % 2) {
                _ if index == 0 => "",
                (Kind::Dict, 1) => ": ",
                (Kind::Instance, 1) => "=",
                _ => ", ",
            });
            if kind == Kind::Instance && index % 2 == 0 {
                self.text.push_str(heap.text(item));
            } else {
                self.value(item, depth + 1);
            }
        }
        self.text.push_str(close);
    }

    fn string(&mut self, text: &str) {
        let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
        self.text.push(quote);
        for letter in text.chars().take(self.most_bytes) {
            match letter {
                '\n' | '\r' | '\t' | '\\' => self.text.extend(letter.escape_default()),
                _ if letter == quote => self.text.extend(['\\', quote]),
                _ if letter.is_control() => _ = write!(self.text, "\\x{:02x}", letter as u32),
                _ => self.text.push(letter),
            }
        }
        self.text.push(quote);
    }
}
