//! Splits a line into names, which may hold any text.

use crate::formats::text::{is_number, is_separator};

/// Longer arrows first, since the shorter are parts of them.
const ARROWS: [(&str, Link); 10] = [
    ("<-->", Link::Both),
    ("<->", Link::Both),
    ("↔", Link::Both),
    ("-->", Link::Forward),
    ("->", Link::Forward),
    ("=>", Link::Forward),
    ("→", Link::Forward),
    ("<--", Link::Backward),
    ("<-", Link::Backward),
    ("←", Link::Backward),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Forward,
    Backward,
    Both,
}

/// The text before the first arrow, the arrow, and the text after it.
pub fn split_arrow(text: &str) -> Option<(&str, Link, &str)> {
    text.match_indices(['<', '-', '=', '↔', '→', '←']).find_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        ARROWS.iter().find_map(|&(arrow, link)| Some((before, link, rest.strip_prefix(arrow)?)))
    })
}

pub fn has_arrow(text: &str) -> bool {
    split_arrow(text).is_some()
}

pub fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

/// A name without the spaces and the pair of quotes around it.
pub fn unquote(name: &str) -> &str {
    let name = name.trim();
    let mut chars = name.chars();
    let closing = chars.next().and_then(closing_quote);
    let inner = closing.and_then(|quote| chars.as_str().strip_suffix(quote));
    inner.filter(|inner| !inner.is_empty()).unwrap_or(name)
}

/// The names between `separators`. Quotes protect separators, and a lone quote is just text.
pub fn split<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let (mut names, mut rest, mut may_close) = (Vec::new(), text.trim_start(), true);
    while let Some(first) = rest.chars().next() {
        let mut protected = 0;
        if let Some(quote) = closing_quote(first).filter(|_| may_close) {
            let closing = rest.match_indices(quote).find(|&(at, _)| at > 0);
            let end = closing.map_or(0, |(at, _)| at + quote.len_utf8());
            // After one failure, searching again from each later quote would take quadratic time.
            may_close = end > 0 && rest[end..].chars().next().is_none_or(is_separator);
            protected = if may_close { end } else { 0 };
        }
        let length = rest[protected..].find(separators).map_or(rest.len(), |at| protected + at);
        names.extend(Some(unquote(&rest[..length])).filter(|name| !name.is_empty()));
        let mut after = rest[length..].chars();
        after.next();
        rest = after.as_str().trim_start();
    }
    names
}

/// Splits at tabs, commas or semicolons if there are any, so that names may have spaces.
pub fn split_list(text: &str) -> Vec<&str> {
    let text = text.trim_matches(is_separator);
    // `a;b;1,5` has a decimal comma.
    let has_weight = text.splitn(3, ';').nth(2).is_some_and(is_number);
    let separators = [('\t', !text.contains(",\t")), (',', !has_weight), (';', true)];
    for (separator, _) in separators.into_iter().filter(|&(c, may)| may && text.contains(c)) {
        let names = split(text, &[separator]);
        if names.len() > 1 {
            return names;
        }
    }
    split(text, &[' '])
}
