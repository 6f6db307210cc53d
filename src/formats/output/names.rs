//! Output about a graph: node names. A name may itself hold a space, a hyphen or a comma, so the
//! graph's own names decide where one entry ends.

use super::{Entry, Value, blame, is_quote, is_separator, label_end, narrow, numbered_lines};
use crate::message::{Result, Template};
use rustc_hash::FxHashMap;

static NO_NAMES: Template = Template::new(
    "output-not-nodes",
    "Line {line}, \"{text}\", names no node of this graph. Print names such as \"{example}\".",
);
static OPEN_QUOTE: Template =
    Template::new("output-open-quote", "Line {line} has a quote that is never closed: {text}");

/// A name in more pieces than this must be quoted. The bound keeps reading linear.
const MOST_PIECES: usize = 16;

pub fn read<'a>(text: &'a str, names: &[String]) -> Result<Vec<Entry<'a>>> {
    let known = Known::new(names);
    let mut entries = Vec::new();
    for (line, text) in numbered_lines(text) {
        known.read_line(line, text.trim(), &mut entries)?;
    }
    let is_unknown = |entry: &Entry| entry.value == Value::Name(None);
    match entries[..] {
        // `ABDC`, from "".join(order).
        [only] if is_unknown(&only) => entries = known.letters(only).unwrap_or(entries),
        // `Visiting A`, `Visiting B`: the same word before every name is a label.
        [first, _, _, _, ..]
            if is_unknown(&first)
                && entries.chunks(2).all(|pair| pair.len() == 2 && pair[0].text == first.text) =>
        {
            entries = entries.into_iter().skip(1).step_by(2).collect();
        }
        _ => {}
    }
    match entries.first() {
        Some(first) if entries.iter().all(is_unknown) => {
            let example = names.first().map_or("", String::as_str);
            Err(blame(&NO_NAMES, first.line, first.text).with("example", example))
        }
        _ => Ok(entries),
    }
}

/// The places in `text` where a name could end: on either side of each separator, and at its end.
fn piece_ends(text: &str) -> impl Iterator<Item = usize> {
    let mut follows_separator = false;
    let inner = text.char_indices().filter_map(move |(place, c)| {
        let is_break = is_separator(c);
        let is_end = std::mem::replace(&mut follows_separator, is_break) || is_break;
        (is_end && place > 0).then_some(place)
    });
    inner.chain([text.len()])
}

struct Known<'n> {
    nodes: FxHashMap<&'n str, u32>,
    most_pieces: usize,
}

impl<'n> Known<'n> {
    fn new(names: &'n [String]) -> Self {
        let nodes = (0..names.len() as u32).rev().map(|node| (&*names[node as usize], node));
        let most_pieces = names.iter().map(|name| piece_ends(name).take(MOST_PIECES).count()).max();
        Self { nodes: nodes.collect(), most_pieces: most_pieces.unwrap_or(1) }
    }

    fn node(&self, name: &str) -> Option<u32> {
        let node = self.nodes.get(name).copied();
        if node.is_some() || name.is_ascii() {
            return node;
        }
        self.nodes.get(&*name.chars().map(narrow).collect::<String>()).copied()
    }

    /// The length and the node of the longest name that `text` begins with.
    fn longest(&self, text: &str) -> Option<(usize, u32)> {
        let ends = piece_ends(text).take(self.most_pieces);
        ends.filter_map(|end| Some((end, self.node(&text[..end])?))).last()
    }

    fn read_line<'a>(&self, line: u32, text: &'a str, entries: &mut Vec<Entry<'a>>) -> Result<()> {
        let label = label_end(text);
        let is_label = label > 0 && self.longest(text).is_none_or(|(length, _)| length < label);
        let mut rest = if is_label { &text[label..] } else { text };
        while let Some(first) = rest.chars().next() {
            let after_first = &rest[first.len_utf8()..];
            let (name, node);
            if let Some((length, known)) = self.longest(rest) {
                (name, rest) = rest.split_at(length);
                node = Some(known);
            } else if is_separator(first) {
                rest = after_first;
                continue;
            } else if is_quote(first) {
                let is_double = |quote| matches!(narrow(quote), '"' | '“' | '”');
                let closes = |c| is_quote(c) && is_double(c) == is_double(first);
                (name, rest) =
                    after_first.split_once(closes).ok_or_else(|| blame(&OPEN_QUOTE, line, rest))?;
                node = self.node(name);
            } else {
                (name, rest) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
                // A full stop may end the list.
                node = self.node(name.trim_end_matches(['.', '。'])).filter(|_| rest.is_empty());
            }
            entries.push(Entry { line, text: name, value: Value::Name(node) });
        }
        Ok(())
    }

    /// One entry for each character of a word, if each is a name.
    fn letters<'a>(&self, word: Entry<'a>) -> Option<Vec<Entry<'a>>> {
        let entry = |text| Some(Entry { text, value: Value::Name(Some(self.node(text)?)), ..word });
        word.text.split_inclusive(|_| true).map(entry).collect()
    }
}
