//! Python and JSON dictionaries from each node to a list, a set or a dictionary of neighbours.

use super::matrix::repeated_node;
use super::names::closing_quote;
use super::{Builder, ParsedGraph};
use crate::formats::array::UNCLOSED;
use crate::formats::text::Line;
use crate::message::{Error, Result, Template};

static UNEXPECTED: Template = Template::new(
    "bad-dictionary",
    "Line {line}: \"{value}\" is out of place. A dictionary gives each node a list of its neighbours, as in \"A\": [\"B\", \"C\"].",
);
static BAD_STRING: Template = Template::new(
    "bad-string",
    "Line {line} has a quote that is never closed, or a broken \\u escape.",
);

/// Whether the literal that starts on the first line is a dictionary, not an array in braces.
pub fn starts_at(lines: &[Line]) -> bool {
    let mut text = lines.iter().flat_map(|line| line.text.chars());
    let rest = text.by_ref().skip_while(|&c| c != '{').skip(1);
    lines.iter().take(2).any(|line| line.text.contains('{'))
        && rest.into_iter().find(|c| matches!(c, ':' | '}')) == Some(':')
}

#[derive(PartialEq)]
enum Token {
    Mark(char),
    Quoted(String),
    Bare(String),
}

struct Tokens<'a> {
    lines: std::slice::Iter<'a, Line<'a>>,
    rest: &'a str,
    line: usize,
    opened_on: usize,
}

impl Tokens<'_> {
    fn next(&mut self) -> Result<Token> {
        loop {
            self.rest = self.rest.trim_start();
            let mut chars = self.rest.chars();
            let Some(c) = chars.next().filter(|&c| c != '#' && !self.rest.starts_with("//")) else {
                let line =
                    self.lines.next().ok_or_else(|| UNCLOSED.with("line", self.opened_on))?;
                (self.rest, self.line) = (line.text, line.number);
                continue;
            };
            let is_mark = |c| "{}[](),:".contains(c);
            let token = if is_mark(c) {
                Token::Mark(c)
            } else if let Some(quote) = closing_quote(c) {
                let name = unescape(&mut chars, quote);
                Token::Quoted(name.ok_or_else(|| BAD_STRING.with("line", self.line))?)
            } else {
                let end = self.rest.find(|c: char| is_mark(c) || c.is_whitespace());
                let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
                chars = rest.chars();
                Token::Bare(word.to_owned())
            };
            self.rest = chars.as_str();
            return Ok(token);
        }
    }

    fn unexpected(&self, token: Token) -> Error {
        let error = UNEXPECTED.with("line", self.line);
        match token {
            Token::Mark(mark) => error.with("value", mark),
            Token::Quoted(name) | Token::Bare(name) => error.with("value", name),
        }
    }

    fn expect(&mut self, mark: char) -> Result<()> {
        let token = self.next()?;
        if token == Token::Mark(mark) { Ok(()) } else { Err(self.unexpected(token)) }
    }

    fn name(&self, token: Token) -> Result<String> {
        match token {
            Token::Quoted(name) | Token::Bare(name) if !name.is_empty() => Ok(name),
            _ => Err(self.unexpected(token)),
        }
    }

    /// Calls `item` with the first token of each item, up to `closer`. It returns the token after.
    fn items(
        &mut self,
        closer: char,
        item: &mut dyn FnMut(&mut Self, Token) -> Result<Token>,
    ) -> Result<()> {
        loop {
            let after = match self.next()? {
                Token::Mark(mark) if mark == closer => return Ok(()),
                first => item(self, first)?,
            };
            match after {
                Token::Mark(',') => {}
                Token::Mark(mark) if mark == closer => return Ok(()),
                _ => return Err(self.unexpected(after)),
            }
        }
    }

    /// Skips a weight: a number, or attributes such as `{'weight': 5}`.
    fn skip_weight(&mut self) -> Result<()> {
        match self.next()? {
            Token::Bare(_) => Ok(()),
            Token::Mark('{') => self.items('}', &mut |tokens, _| {
                tokens.expect(':')?;
                let value = tokens.next()?;
                tokens.name(value)?;
                tokens.next()
            }),
            token => Err(self.unexpected(token)),
        }
    }

    /// Reads one node's value, and gives `add` each neighbour and whether it has a weight.
    fn neighbours(&mut self, add: &mut dyn FnMut(&str, bool, usize) -> Result<()>) -> Result<()> {
        let mut opening = self.next()?;
        let is_call = matches!(&opening, Token::Bare(word) if ["set", "list", "frozenset"].contains(&word.as_str()));
        if is_call {
            self.expect('(')?;
            opening = self.next()?;
        }
        let closer = match &opening {
            Token::Mark(')') if is_call => return Ok(()),
            Token::Bare(word) if word == "None" || word == "null" => return Ok(()),
            _ => closer_of(&opening).ok_or_else(|| self.unexpected(opening))?,
        };
        self.items(closer, &mut |tokens, first| {
            let pair_closer = closer_of(&first);
            let first = if pair_closer.is_some() { tokens.next()? } else { first };
            let (name, line) = (tokens.name(first)?, tokens.line);
            let mut after = tokens.next()?;
            let has_weight = after == Token::Mark(if pair_closer.is_some() { ',' } else { ':' });
            if has_weight && (pair_closer.is_some() || closer == '}') {
                tokens.skip_weight()?;
                pair_closer.map_or(Ok(()), |closer| tokens.expect(closer))?;
                after = tokens.next()?;
            } else if pair_closer.is_some() {
                return Err(tokens.unexpected(after));
            }
            add(&name, has_weight, line)?;
            Ok(after)
        })?;
        if is_call { self.expect(')') } else { Ok(()) }
    }
}

fn closer_of(token: &Token) -> Option<char> {
    match token {
        Token::Mark('[') => Some(']'),
        Token::Mark('{') => Some('}'),
        Token::Mark('(') => Some(')'),
        _ => None,
    }
}

/// Reads a string up to its closing quote. Python's `json.dumps` writes Chinese as `\u` escapes.
fn unescape(chars: &mut std::str::Chars, quote: char) -> Option<String> {
    let mut units = Vec::new();
    loop {
        let c = match chars.next()? {
            c if c == quote => return String::from_utf16(&units).ok(),
            '\\' => match chars.next()? {
                'u' => {
                    let unit =
                        (0..4).try_fold(0, |unit, _| Some(unit * 16 + chars.next()?.to_digit(16)?));
                    units.push(unit? as u16);
                    continue;
                }
                'n' => '\n',
                't' => '\t',
                c => c,
            },
            c => c,
        };
        units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
    }
}

pub fn read(mut builder: Builder, lines: &[Line]) -> Result<ParsedGraph> {
    // The first pass takes only the keys, so that nodes are in the dictionary's order.
    for wants_edges in [false, true] {
        let mut lines = lines.iter();
        let opening = lines.find_map(|line| Some((line.text.split_once('{')?.1, line.number)));
        let (rest, line) = opening.unwrap_or(("", 1));
        let mut tokens = Tokens { lines, rest, line, opened_on: line };
        tokens.items('}', &mut |tokens, key| {
            let (name, known) = (tokens.name(key)?, builder.node_count());
            builder.line = tokens.line;
            let from = builder.node(&name)?;
            if !wants_edges && builder.node_count() == known {
                return Err(repeated_node(tokens.line, &name));
            }
            tokens.expect(':')?;
            tokens.neighbours(&mut |name, has_weight, line| {
                if !wants_edges {
                    return Ok(());
                }
                builder.line = line;
                if has_weight {
                    builder.ignore_weight();
                }
                let to = builder.node(name)?;
                builder.arc(from, to, false)
            })?;
            tokens.next()
        })?;
    }
    builder.finish_lists()
}
