//! Finds the entries in output about a graph. A name may hold a space, a hyphen or a comma, so the
//! graph's own names decide where one entry ends.

use super::tokens::{Kind, Token, tokens};
use super::{Entry, FIGURE, Item, Value, narrow, topics};
use rustc_hash::FxHashMap;

/// The bound on a name's tokens keeps reading linear.
const MOST_TOKENS: usize = 64;

pub fn items<'a>(text: &'a str, tokens: &[Token], names: &[String]) -> Vec<Item<'a>> {
    let known = Known::new(names);
    let mut items = Vec::new();
    for line in tokens.split_inclusive(|token| token.kind == Kind::Mark('\n')) {
        let reader = Reader { text, line, known: &known };
        let mut place = 0;
        while place < line.len() {
            place += reader.read(place, &mut items);
        }
    }
    items
}

struct Known<'n> {
    nodes: FxHashMap<&'n str, u32>,
    most_tokens: usize,
    has_numbers: bool,
}

impl<'n> Known<'n> {
    fn new(names: &'n [String]) -> Self {
        let nodes = (0..names.len() as u32).rev().map(|node| (names[node as usize].trim(), node));
        let most_tokens = names.iter().map(|name| tokens(name).len() - 1).max().unwrap_or(1);
        Self {
            nodes: nodes.collect(),
            most_tokens: most_tokens.min(MOST_TOKENS),
            has_numbers: names.iter().any(|name| name.parse::<i64>().is_ok()),
        }
    }

    fn node(&self, name: &str) -> Option<u32> {
        let node = self.nodes.get(name).copied();
        if node.is_some() || name.is_ascii() {
            return node;
        }
        self.nodes.get(&*name.chars().map(narrow).collect::<String>()).copied()
    }
}

struct Reader<'a, 'b> {
    text: &'a str,
    line: &'b [Token],
    known: &'b Known<'b>,
}

impl<'a> Reader<'a, '_> {
    fn text(&self, place: usize) -> &'a str {
        self.line.get(place).map_or("", |token| &self.text[token.start..token.end])
    }

    fn is_word(&self, place: usize) -> bool {
        self.line.get(place).is_some_and(|token| token.kind == Kind::Word)
    }

    /// The longest name at `place`: its number of tokens, its text and its node.
    fn name(&self, place: usize) -> Option<(usize, &'a str, u32)> {
        let start = self.line.get(place)?.start;
        let without_break = &self.line[place..self.line.len() - 1];
        let last_tokens = without_break.iter().take(self.known.most_tokens).enumerate();
        last_tokens.rev().find_map(|(more, last)| {
            let text = &self.text[start..last.end];
            Some((more + 1, text, self.known.node(text)?))
        })
    }

    /// Adds the items at `place`, and says how many tokens they took.
    fn read(&self, place: usize, items: &mut Vec<Item<'a>>) -> usize {
        let (token, word) = (self.line[place], self.text(place));
        let entry = |text, node| Item::Entry(Entry::new(token.line, text, Value::Name(node)));
        let is_number = matches!(token.kind, Kind::Number(_));
        let is_variable = self.text(place + 1) == "=" && !matches!(self.text(place + 2), ">" | "=");
        // The letters of a prompt such as `C:\Users\A>` name no node.
        let is_in_path =
            [place.wrapping_sub(1), place + 2].iter().any(|&near| self.text(near) == "\\");
        if (is_number && self.is_measure(place))
            || (token.kind == Kind::Word && (is_variable || is_in_path))
        {
            items.push(if is_number { Item::Mark(FIGURE) } else { Item::Word(word) });
        } else if let Some((count, text, node)) = self.name(place) {
            items.push(entry(text, Some(node)));
            return count;
        } else if let Some(letters) = self.letters(place) {
            items.extend(letters.into_iter().map(|(text, node)| entry(text, Some(node))));
        } else if let Kind::Number(number) = token.kind {
            let node = self.known.node(&number.to_string());
            items.push(if self.known.has_numbers { entry(word, node) } else { Item::Mark(FIGURE) });
        } else if self.is_word(place) && self.is_listed(place, items) {
            items.push(entry(word, None));
        } else {
            items.push(Item::of(self.text, token));
        }
        1
    }

    /// The numbers of `step 3`, `depth=2`, `#4` and `7 nodes` name no node.
    fn is_measure(&self, place: usize) -> bool {
        let before = |by: usize| self.text(place.wrapping_sub(by));
        let word = if matches!(before(1), "=" | "#") { before(2) } else { before(1) };
        let is_numbering = before(1) == "#" && place == 1;
        let after = self.text(place + 1);
        let ends_list = place > 0 && matches!(self.line[place - 1].kind, Kind::Number(_));
        is_numbering || topics::measures_next(word) || (!ends_list && topics::measures_last(after))
    }

    /// `ABDC`, from `"".join(order)`: capitals, or the last word of a line, with a name for each character.
    fn letters(&self, place: usize) -> Option<Vec<(&'a str, u32)>> {
        let word = self.text(place);
        let is_last =
            self.line[place + 1..].iter().take(3).all(|it| matches!(it.kind, Kind::Mark(_)))
                || word.chars().all(char::is_uppercase);
        let is_long = 2 * word.len() >= self.known.nodes.len().min(8) && word.len() > 2
            || place == 0 && self.line.len() == 2;
        if !is_last || !is_long || topics::algorithm(&format!(" {}", word.to_lowercase())).is_some()
        {
            return None;
        }
        word.split_inclusive(|_| true).map(|text| Some((text, self.known.node(text)?))).collect()
    }

    /// Whether a word that names no node stands in a list all the same: it follows a name, and is
    /// quoted, or is one letter, or has commas and names on both sides.
    fn is_listed(&self, place: usize, items: &[Item]) -> bool {
        let is_gap = |item: &&Item| matches!(item, Item::Mark(mark) if !":\n([{".contains(*mark));
        let follows_name =
            matches!(items.iter().rev().take(8).find(|it| !is_gap(it)), Some(Item::Entry(_)));
        let (before, after) = (self.text(place.wrapping_sub(1)), self.text(place + 1));
        let is_quoted =
            matches!(before, "'" | "\"") && before == after && self.text(place + 2) != ":";
        let is_between = before == "," && after == "," && self.name(place + 2).is_some();
        let is_letter = self.text(place).len() == 1
            && after != ":"
            && !after.starts_with(|c: char| c.is_ascii_digit())
            && (!self.is_word(place + 1) || self.name(place + 1).is_some());
        follows_name && (is_quoted || is_between || is_letter)
    }
}
