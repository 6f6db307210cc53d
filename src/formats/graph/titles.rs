//! Tells a title or a row of column names from the graph below it.
//!
//! `My graph` has the shape of an edge, so a title must be unlike the lines below, and none of
//! its words may be a node there.

use super::Builder;
use super::edges::Entry;
use super::listed::{has_colons, split_head};
use super::matrix::Table;
use super::names::has_arrow;
use crate::formats::Reading;
use crate::formats::text::{Line, fields, is_among, is_number, sample};

const MOST_LINES: usize = 4;
const TITLE_WORDS: &str = "graph digraph directed undirected tree edges list matrix example sample input problem \
    source from target weight vertices nodes node1 起点 终点";

/// The lines without the titles above them and the totals below.
pub fn skip<'a>(builder: &mut Builder, lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let (titles, chosen) = (count(lines), builder.notes.reading.title);
    let skip = chosen.unwrap_or(titles > 0) && lines.len() > 1;
    if skip || titles > 0 {
        let is_edge = Entry::parse(lines[0], false).is_ok() && !lines[0].text.ends_with(':');
        lines[0].note_title(&mut builder.notes, skip, is_edge && !has_title_word(lines[0].text));
    }
    let (above, mut lines) = lines.split_at(if skip { titles.max(1) } else { 0 });
    above.iter().for_each(|line| builder.hear(line.text));
    let is_total = |line: &Line| {
        let has = |known| words(line.text).any(|word| is_among(word, known));
        (has("total nodes edges vertices") && words(line.text).any(is_number))
            || (has("DFS BFS traversal order output path") && line.text.contains(':'))
    };
    let fewest = lines.len().saturating_sub(MOST_LINES).max(2);
    while let [rest @ .., last] = lines
        && chosen != Some(false)
        && rest.len() >= fewest
        && is_total(last)
        && !shares_a_name(Line { text: last.text.split(':').next().unwrap_or(""), ..*last }, rest)
    {
        last.note_title(&mut builder.notes, true, false);
        lines = rest;
    }
    lines
}

/// How many lines at the top are not part of the graph.
fn count(lines: &[Line]) -> usize {
    let mut titles = 0;
    for place in 0..(lines.len() - 1).min(MOST_LINES) {
        let (line, below) = (lines[place], &lines[place + 1..]);
        let table = Table::find(&lines[place..], &Reading::default());
        if table.is_some_and(|table| table.has_names()) && !has_title_word(line.text) {
            return place;
        }
        if !line.text.contains(is_letter) || has_arrow(line.text) || shares_a_name(line, below) {
            break;
        }
        // What stands above a row of column names is a title, whatever it looks like.
        let names_columns = words(line.text).filter(|word| has_title_word(word)).count() > 1;
        if names_columns || (titles == place && is_unlike(line, sample(below))) {
            titles = place + 1;
        }
    }
    titles
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || c > '\u{33ff}'
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    fields(text).flat_map(|field| field.split([':', '-', '>', '[', ']']))
}

fn has_title_word(text: &str) -> bool {
    words(text).take(8).any(|word| is_among(word, TITLE_WORDS))
        || text.trim_end_matches(':').ends_with(['图', '树', '表'])
}

fn shares_a_name(line: Line, below: &[Line]) -> bool {
    // `a` may be an article, so a title of many words is judged by its longer ones.
    let shortest =
        if words(line.text).nth(3).is_some() && has_title_word(line.text) { 2 } else { 1 };
    let is_name = |word: &&str| word.len() >= shortest && word.contains(is_letter);
    let names: Vec<_> = words(line.text).filter(is_name).take(8).collect();
    below.iter().flat_map(|line| words(line.text)).any(|word| names.contains(&word))
}

fn is_unlike(line: Line, below: &[Line]) -> bool {
    let text = line.text.trim();
    if has_colons(below) {
        return match text.split_once(':').or(split_head(text)) {
            Some((head, rest)) => {
                has_title_word(head) && (rest.is_empty() || is_among(head, "nodes edges vertices"))
            }
            None => text.contains(' ') || has_title_word(text),
        };
    }
    let is_above_numbers =
        below[below.len() / 2..].iter().all(|line| !line.text.contains(is_letter))
            && text.len() > 3
            && fields(text).all(|word| !is_number(word) && !word.contains(['<', '-']));
    has_title_word(text)
        || text.ends_with(':')
        || is_above_numbers
        || Entry::parse(line, false).is_err()
}
