//! Takes the edges out of a table with other columns, or out of lines with a tag, as in DIMACS.

use super::Builder;
use super::names::split_all;
use crate::formats::literal::unquote;
use crate::formats::text::{Line, Rewritten, fields, is_among, is_number, sample};
use crate::message::Template;

static IGNORED: Template = Template::new(
    "columns-ignored",
    "Edges were read from the columns \"{from}\" and \"{to}\". The others were ignored.",
);

const FROM: &str = "source from src start origin parent u node1 起点";
const TO: &str = "target to dst dest destination end child v node2 终点";

pub fn edges(builder: &mut Builder, lines: &[Line]) -> Option<Rewritten> {
    tagged(builder, lines)
        .or_else(|| (0..lines.len().min(4)).find_map(|top| named(builder, &lines[top..])))
}

/// `p edge 3 2`, and then `e 1 2` for each edge or `a 1 2` for each arc.
fn tagged(builder: &mut Builder, lines: &[Line]) -> Option<Rewritten> {
    fn tag<'a>(line: &Line<'a>) -> (&'a str, &'a str) {
        line.text.split_once(' ').unwrap_or((line.text, ""))
    }
    let mut data = lines.iter().filter(|line| tag(line).0 != "c");
    let top = data.next().filter(|line| tag(line).0 == "p")?;
    let counts =
        tag(top).1.split_once(' ').filter(|cut| fields(cut.1).map(is_number).eq([true; 2]))?.1;
    if data.clone().any(|line| tag(line).0 == "a") {
        builder.hear("directed");
    }
    let edge = |line: &Line| {
        (line.number, if is_among(tag(line).0, "a e") { tag(line).1 } else { line.text }.into())
    };
    Some(
        [(top.number, counts.into())]
            .into_iter()
            .chain(data.filter(|line| tag(line).0 != "n").map(edge))
            .collect(),
    )
}

/// The two columns that the first line names as an edge's ends, if there are others too.
fn named(builder: &mut Builder, lines: &[Line]) -> Option<Rewritten> {
    let (top, rows) = lines.split_first()?;
    let separator = ['\t', ',', ';', ' '].into_iter().find(|&c| top.text.trim().contains(c))?;
    fn cells(text: &str, separator: char) -> Vec<&str> {
        split_all(text, &[separator])
            .into_iter()
            .filter(|cell| separator != ' ' || !cell.is_empty())
            .collect()
    }
    let names = cells(top.text, separator);
    let column = |words| names.iter().position(|name| is_among(unquote(name), words));
    let (from, to) = (column(FROM)?, column(TO)?);
    let first = cells(rows.first()?.text, separator);
    // pandas gives its index column no name.
    let shift = usize::from(
        first.len() == names.len() + 1 && is_number(first[0]) && top.text.starts_with(' '),
    );
    let is_plain = |line: &Line| {
        matches!(cells(line.text, separator)[..], [_, _] | [_, _, ""])
            || cells(line.text, separator)
                .get(2..)
                .is_some_and(|rest| rest.len() == 1 && is_number(unquote(rest[0])))
    };
    let is_data = rows
        .iter()
        .any(|line| fields(line.text).any(|name| name == names[from] || name == names[to]));
    if is_data || (from + to + shift == 1 && sample(rows).iter().all(is_plain)) {
        return None;
    }
    let edge = |line: &Line| {
        let cells = cells(line.text, separator);
        let [from, to] =
            [from, to].map(|column| cells.get(column + shift).map_or("", |cell| unquote(cell)));
        (
            line.number,
            [from, to]
                .map(|name| if name.is_empty() { String::new() } else { format!("\"{name}\"") })
                .join("\t"),
        )
    };
    builder.hear(rows[0].text);
    builder
        .notes
        .tell(IGNORED.with("from", unquote(names[from])).with("to", unquote(names[to])), None);
    Some(rows.iter().map(edge).collect())
}
