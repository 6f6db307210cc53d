//! Edge lists: `a b`, `a-b`, `a,b` and `a -> b`.

use super::builder::check_edges;
use super::names::{Link, has_arrow, split, split_arrow, split_list};
use super::{Builder, Opened, counts};
use crate::formats::literal::unquote;
use crate::formats::text::{Line, is_number, unbracket};
use crate::message::{Result, Template};

static BAD_EDGE: Template = Template::new(
    "bad-edge",
    "Line {line}, \"{text}\", is not an edge. Write two names, as in A B or A -> B, or a node and its neighbours, as in A: B C.",
);

const DASHES: [char; 3] = ['-', '–', '—'];

/// What one line says.
#[derive(Default)]
pub struct Entry<'a> {
    pub edges: Vec<(&'a str, Link, &'a str)>,
    pub lone: Option<&'a str>,
    has_arrow: bool,
    has_weight: bool,
}

impl<'a> Entry<'a> {
    /// A line that `is_alone` in its file may list two edges where others have two names.
    pub fn parse(line: Line<'a>, is_alone: bool) -> Result<Self> {
        let text = line.text.trim().trim_end_matches([',', ';']);
        let inner = unbracket(text);
        let text = if inner.contains(['(', '[', '{']) { text } else { inner };
        let text = text
            .rsplit_once(" [")
            .filter(|cut| cut.1.starts_with("label="))
            .map_or(text, |cut| cut.0);
        // NetworkX follows an edge with its attributes.
        let (text, attributes) = text
            .strip_suffix('}')
            .and_then(|text| text.split_once(" {").or(text.split_once("\t{")))
            .filter(|cut| split_list(cut.0).len() == 2 && !has_arrow(cut.0))
            .unwrap_or((text, ""));
        let mut entry = Self { has_weight: !attributes.is_empty(), ..Self::default() };
        let understood = if has_arrow(text) {
            let pieces = text.split([',', ';']);
            match pieces.clone().all(has_arrow) {
                true => pieces.into_iter().all(|piece| entry.add_arrows(piece)),
                false => entry.add_arrows(text),
            }
        } else {
            entry.add_plain(text, is_alone)
        };
        if understood { Ok(entry) } else { Err(line.blame(&BAD_EDGE)) }
    }

    /// `a -> b -> c` is a path, and `a -> b, c` and `a -> [b, c]` are two edges from `a`.
    fn add_arrows(&mut self, text: &'a str) -> bool {
        let Some((from, mut link, mut rest)) = split_arrow(text) else { return false };
        // The weight may be on the arrow, as in `a -5-> b`.
        let on_arrow = from.rsplit_once('-').filter(|(name, weight)| {
            name.trim_end_matches('-').ends_with(' ') && is_number(unbracket(weight))
        });
        self.has_weight |= on_arrow.is_some();
        let mut from = unquote(on_arrow.map_or(from, |cut| cut.0.trim_end_matches('-')));
        self.has_arrow = true;
        while let Some((to, next, after)) = split_arrow(rest) {
            self.edges.push((from, link, unquote(to)));
            (from, link, rest) = (unquote(to), next, after);
        }
        let listed =
            rest.trim().strip_prefix(['[', '{']).and_then(|list| list.strip_suffix([']', '}']));
        if let Some(list) = listed.filter(|_| !from.starts_with(['[', '{'])) {
            self.edges.extend(split_list(list).into_iter().map(|to| (from, link, to)));
            self.lone = Some(from).filter(|_| self.edges.is_empty());
            return !from.is_empty();
        }
        let mut targets = split(self.without_weight(rest), &['\t', ',', ';']);
        if matches!(targets[..], [only] if only.split(' ').all(|word| word.len() == 1 || is_number(word)))
        {
            targets = split(targets[0], &[' ']);
        }
        self.edges.extend(targets.iter().map(|&to| (from, link, to)));
        !targets.is_empty()
    }

    /// Takes the weight off `b 5` and `b: 5`. In `b, 5` and `2 3 4` the number is a node.
    fn without_weight(&mut self, text: &'a str) -> &'a str {
        let labelled =
            text.trim().strip_suffix([')', ']']).and_then(|text| text.rsplit_once(['(', '[']));
        let labelled = labelled
            .filter(|cut| cut.0.ends_with(' '))
            .map(|(name, weight)| (name, weight.rsplit([' ', '=']).next().unwrap_or(weight)));
        match labelled.or(text.trim().rsplit_once([' ', '\t', ':'])) {
            Some((name, weight))
                if is_number(weight) && !name.trim_matches([':', ' ']).contains([',', ' ']) =>
            {
                self.has_weight = true;
                name.trim_end_matches([':', ' '])
            }
            _ => text,
        }
    }

    fn add_plain(&mut self, text: &'a str, is_alone: bool) -> bool {
        let names = split_list(text);
        let is_dashed = |name: &&str| name.trim_matches(DASHES).contains(DASHES);
        let is_dash = |name: &&str| name.trim_matches(DASHES).is_empty();
        if names.iter().all(is_dashed) && (names.len() != 2 || is_alone && text.contains(',')) {
            return !names.is_empty()
                && names.iter().all(|path| self.add_path(&split(path, &DASHES)));
        }
        if names.iter().any(is_dash) && !text.contains([',', '\t']) {
            let text =
                if names.len() == 4 && is_number(names[3]) { self.drop_last(text) } else { text };
            let spaced = [" - ", " -- ", " – ", " — "].into_iter().find(|dash| text.contains(dash));
            return spaced.is_some_and(|dash| {
                self.add_path(&text.split(dash).map(unquote).collect::<Vec<_>>())
            });
        }
        match names[..] {
            [lone] => self.lone = Some(lone),
            [path, weight] if is_dashed(&path) && is_number(weight) && !weight.starts_with('-') => {
                self.has_weight = true;
                return self.add_path(&split(path, &DASHES));
            }
            [from, to] => self.edges.push((from, Link::Both, to)),
            [from, to, weight] if weight.rsplit('=').next().is_some_and(is_number) => {
                self.has_weight = true;
                self.edges.push((from, Link::Both, to));
            }
            _ => return false,
        }
        true
    }

    fn drop_last(&mut self, text: &'a str) -> &'a str {
        self.has_weight = true;
        text.trim_end().rsplit_once(' ').map_or(text, |(edge, _)| edge)
    }

    fn add_path(&mut self, names: &[&'a str]) -> bool {
        self.edges.extend(names.windows(2).map(|pair| (pair[0], Link::Both, pair[1])));
        names.len() > 1
    }
}

pub fn read(builder: &mut Builder, lines: &[Line]) -> Result<Opened> {
    let lines = counts::read(builder, lines)?;
    add_all(builder, lines)?;
    builder.finish_edges()
}

/// Adds the rows of an array such as `[(0, 1), (1, 2)]`, each of which must be an edge.
pub fn add_pairs(builder: &mut Builder, rows: &[Line]) -> Result<()> {
    let width = |row: &Line| split_list(row.text).len();
    let expected = rows.first().map_or(2, width).max(2);
    match rows.iter().find(|row| width(row) != expected) {
        Some(row) => Err(row.blame(&BAD_EDGE)),
        None => add_all(builder, rows),
    }
}

pub fn add_all(builder: &mut Builder, lines: &[Line]) -> Result<()> {
    let mut count = 0;
    for &line in lines {
        builder.line = line.number;
        let entry = Entry::parse(line, lines.len() == 1)?;
        count += entry.edges.len();
        check_edges(count, line.number)?;
        builder.has_arrows |= entry.has_arrow;
        if entry.has_weight {
            builder.ignore_weight();
        }
        if let Some(name) = entry.lone {
            builder.node(name)?;
        }
        for (left, link, right) in entry.edges {
            if left.is_empty() || right.is_empty() {
                return Err(line.blame(&BAD_EDGE));
            }
            // A spreadsheet doubles the quotes inside a name.
            let mut node = |name: &str| {
                if name.contains("\"\"") {
                    builder.node(&name.replace("\"\"", "\""))
                } else {
                    builder.node(name)
                }
            };
            let (left, right) = (node(left)?, node(right)?);
            let (from, to) = if link == Link::Backward { (right, left) } else { (left, right) };
            builder.arc(from, to, link == Link::Both)?;
        }
    }
    Ok(())
}
