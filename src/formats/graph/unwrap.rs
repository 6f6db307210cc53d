//! Rewrites lines that say more than their edges, or say it in words of their own, as plain ones.

use super::Builder;
use super::listed::split_head;
use super::names::split_all;
use crate::formats::literal::{items, marks, pieces, unquote};
use crate::formats::text::{Line, Rewritten, fields, is_among, is_number, sample, unbracket};
use crate::message::Template;

static IGNORED: Template = Template::new(
    "columns-ignored",
    "Edges were read from the columns \"{from}\" and \"{to}\". The others were ignored.",
);

const FROM: &str = "source from src start origin parent u node1 起点";
const TO: &str = "target to dst dest destination end child v node2 终点";

/// Lines with a label or a joint of their own, such as `Edges: a-b, b-c` or `a | b c`.
pub fn lines(builder: &mut Builder, lines: &[Line]) -> Option<Rewritten> {
    labelled(lines).or_else(|| headed(lines)).or_else(|| joined(builder, lines))
}

/// `Adjacency list of vertex 0` above each `head -> 1 -> 2`.
fn headed(lines: &[Line]) -> Option<Rewritten> {
    let list = |pair: &[Line]| {
        let [title, list] = pair else { return None };
        let node = title.text.trim_end_matches([':', ' ']).rsplit(' ').next()?;
        let list = list.text.trim_start().strip_prefix("head")?.trim_start();
        let list = list.strip_prefix("->").or(list.is_empty().then_some(""))?;
        Some((title.number, format!("{node}: {list}")))
    };
    lines.chunks(2).map(list).collect::<Option<Rewritten>>().filter(|lists| lists.len() > 1)
}

/// `Vertices: a b c`, and `Edges: (a, b), (b, c)` or the edges on the lines below that word.
fn labelled(lines: &[Line]) -> Option<Rewritten> {
    fn after<'a>(line: &Line<'a>, labels: &str) -> Option<&'a str> {
        let (label, text) = line.text.split_once([':', '='])?;
        let is_label =
            is_among(label.trim(), labels) && (label.trim().len() > 1 || !line.text.contains(':'));
        is_label.then(|| text.trim().trim_end_matches([',', ';'])).filter(|text| !is_number(text))
    }
    let (nodes, edges) =
        (|line| after(line, "V vertices nodes 顶点"), |line| after(line, "E edges 边"));
    let has_nodes =
        sample(lines).iter().filter_map(nodes).any(|text| !text.is_empty() && !text.contains('('));
    let is_inline = |line| {
        edges(line).is_some_and(|text| !text.is_empty() && (has_nodes || line.text.contains(':')))
    };
    let top = sample(lines).iter().position(|line| nodes(line).or(edges(line)).is_some())?;
    let is_whole = |text: &str| {
        marks(text).last().is_none_or(|(_, c, depth)| depth == 0 && !"([{".contains(c))
    };
    (has_nodes || sample(lines).iter().any(is_inline)).then_some(())?;
    sample(lines)
        .iter()
        .find_map(edges)
        .filter(|text| is_whole(text) && !text.contains([':', '=']))?;
    let is_code = sample(lines).iter().any(|line| is_inline(line) && line.text.contains('='));
    let mut rewritten = Vec::new();
    for line in &lines[top..] {
        let bare = |text| if pieces(text, ", ").nth(1).is_none() { unbracket(text) } else { text };
        let texts: Vec<_> = match (nodes(line), edges(line)) {
            (Some(text), _) | (_, Some(text)) => items(bare(text)).collect(),
            _ if line.text.contains(['{', '}', '=']) || is_code => Vec::new(),
            _ => vec![line.text],
        };
        // Textbooks write the edge from A to B as `AB`.
        let spaced = |text: &str| match *text.as_bytes() {
            [from, to]
                if edges(line).is_some()
                    && from.is_ascii_alphabetic()
                    && to.is_ascii_alphabetic() =>
            {
                format!("{} {}", char::from(from), char::from(to))
            }
            _ => text.to_owned(),
        };
        rewritten.extend(texts.into_iter().map(|text| (line.number, spaced(text))));
    }
    Some(rewritten)
}

/// Lines that all have the same sign or words after their first name.
fn joined(builder: &mut Builder, lines: &[Line]) -> Option<Rewritten> {
    const JOINTS: [&str; 9] = [
        " is connected to: ",
        " is connected to ",
        " connects to ",
        " to ",
        " > ",
        " = ",
        " - ",
        "|",
        ")",
    ];
    let cut = |line: &Line, joint: &str| {
        let text = format!("{} ", line.text);
        let (head, list) = text.split_once(joint)?;
        let is_plain =
            !head.contains(['(', '[', ':', ',']) && !list.contains(joint) && !list.contains('(');
        let quote = if joint == " to " && !list.contains(',') { "\"" } else { "" };
        let is_list = joint != " = "
            || (list.trim().ends_with([']', '}']) && list.matches(['[', '{']).count() == 1);
        (is_plain && is_list && !head.trim().is_empty())
            .then(|| (line.number, format!("{}: {quote}{}{quote}", head.trim(), list.trim())))
    };
    let all = |joint| {
        Some((joint, lines.iter().map(|line| cut(line, joint)).collect::<Option<Rewritten>>()?))
    };
    let (joint, rewritten) = JOINTS.into_iter().find_map(all).filter(|_| lines.len() > 1)?;
    // With one name after it, a dash makes an ordinary edge.
    (joint != " - " || lines.iter().any(|line| line.text.contains(','))).then_some(())?;
    if !matches!(joint, " is connected to: " | " to " | " > " | " = " | ")")
        && (joint != "|" || rewritten.iter().all(|line| fields(&line.1).count() == 2))
    {
        builder.hear("undirected");
    }
    Some(rewritten)
}

/// A matrix whose rows look like lists, as in `a: 0 1 1` or `a [0, 1, 1]`.
pub fn matrix(lines: &[Line]) -> Option<Rewritten> {
    let row = |line: &Line| {
        let (head, list) = split_head(line.text)?;
        let entries: Vec<_> = fields(unbracket(list.trim())).collect();
        let has_repeats =
            entries.iter().filter(|&&entry| entry == "0").count() > 1 || !is_number(head.trim());
        (entries.len() == lines.len()).then(|| {
            (has_repeats, (line.number, format!("{}\t{}", head.trim(), entries.join("\t"))))
        })
    };
    let (repeats, mut rows): (Vec<_>, Rewritten) = lines.iter().map(row).collect::<Option<_>>()?;
    let names: Vec<_> = rows.iter().filter_map(|row| row.1.split('\t').next()).collect();
    rows.insert(0, (lines[0].number, names.join("\t")));
    (lines.len() > 2 && repeats.contains(&true)).then_some(rows)
}

/// The edges of a table with other columns, or of lines with a tag.
pub fn edges(builder: &mut Builder, lines: &[Line]) -> Option<Rewritten> {
    tagged(builder, lines)
        .or_else(|| with_names(lines))
        .or_else(|| (0..lines.len().min(4)).find_map(|top| named(builder, &lines[top..])))
}

/// The counts, and then a line with as many names as there are nodes.
fn with_names(lines: &[Line]) -> Option<Rewritten> {
    let [counts, names, edges @ ..] = lines else { return None };
    let nodes: usize = fields(counts.text).next()?.parse().ok().filter(|&nodes| nodes > 2)?;
    let is_edge = |line: &Line| {
        fields(line.text).take(2).all(|name| fields(names.text).any(|known| known == name))
    };
    let is_names = fields(names.text).count() == nodes && !fields(names.text).any(is_number);
    let lone = fields(names.text).map(|name| (names.number, name.into()));
    let rest = edges.iter().map(|line| (line.number, line.text.into()));
    let is_pair = |line: &Line| {
        fields(line.text).nth(2).is_none_or(is_number) && fields(line.text).count() < 4
    };
    (is_names
        && !edges.is_empty()
        && sample(edges).iter().all(|line| is_edge(line) && is_pair(line)))
    .then(|| lone.chain(rest).collect())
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
    // A note in quotes may run over several lines, and a row of units or totals has no edge.
    let mut is_quoted = false;
    let starts_row = |line: &&Line| {
        let is_left_open = is_quoted != (line.text.matches('"').count() % 2 == 1);
        !std::mem::replace(&mut is_quoted, is_left_open)
    };
    let is_edge = |row: &(usize, String)| !is_among(&row.1, "\t \"total\"\t");
    Some(rows.iter().filter(starts_row).map(edge).filter(is_edge).collect())
}
