//! Adjacency lists, one node to a line: `a: b c`.

use super::names::{split_arrow, split_list, unquote};
use super::{Builder, ParsedGraph};
use crate::formats::text::{Line, unbracket};
use crate::message::{Result, Template};

static BAD_LINE: Template = Template::new(
    "bad-list-line",
    "Line {line}, \"{text}\", should be a node, a colon and its neighbours, as in A: B C.",
);

/// A name may have a colon, as `9:00` does, so one with a space after it is preferred.
fn split_head(text: &str) -> Option<(&str, &str)> {
    let spaced = text.split_once(": ").or_else(|| text.split_once(":\t"));
    let spaced = spaced.or_else(|| Some((text.strip_suffix(':')?, "")));
    let tight = || {
        text.split_once(':')
            .filter(|(head, rest)| !rest.contains(':') && !head.trim().contains([' ', ',']))
    };
    spaced.or_else(tight).filter(|(head, _)| split_arrow(head).is_none())
}

pub fn is_listed(lines: &[Line]) -> bool {
    let sample = &lines[..lines.len().min(64)];
    let lists = sample.iter().filter(|line| split_head(line.text).is_some()).count();
    let is_edge = |line: &&Line| {
        split_head(line.text).is_none() && line.text.trim().contains([' ', '\t', ',', '-'])
    };
    lists > 0 && lists >= sample.iter().filter(is_edge).count()
}

pub fn read(mut builder: Builder, lines: &[Line]) -> Result<ParsedGraph> {
    // Heads come first, so that nodes are in the order of their lines.
    let mut heads = Vec::new();
    for line in lines {
        builder.line = line.number;
        let lone = Some((line.text, "")).filter(|_| split_list(line.text).len() == 1);
        let entry = split_head(line.text).or(lone).filter(|(head, _)| !unquote(head).is_empty());
        let (head, list) = entry.ok_or_else(|| line.blame(&BAD_LINE))?;
        heads.push((builder.node(unquote(head))?, list));
    }
    for (line, (from, list)) in lines.iter().zip(heads) {
        builder.line = line.number;
        let list = unbracket(list.trim().trim_end_matches([',', ';']));
        let is_one_name = builder.knows(unquote(list));
        let names = if is_one_name { vec![unquote(list)] } else { split_list(list) };
        // Textbooks draw the list as linked: `a: b -> c`.
        for name in names.iter().flat_map(|name| name.split("->")).filter(|name| !name.is_empty()) {
            let to = builder.node(name)?;
            builder.arc(from, to, false)?;
        }
    }
    builder.finish_lists()
}
