//! Rows that say what they are: by a heading, a tag or the names of their columns.

use super::builder::{Builder, Link, NO_NAME, WEIGHTS};
use super::counts::{WRONG_COUNT, numbers};
use super::dialects::Fit;
use super::edges::{BAD_EDGE, Entries, FROM, IGNORED, TO};
use super::titles::is_evident;
use super::values::{EDGES, NODES, declare};
use crate::formats::lexer::Kind;
use crate::formats::span::Span;
use crate::formats::text::{is_among, is_number, sample};
use crate::message::Result;

/// Skips the rows above a heading, which hold nothing of the graph unless the user says so.
fn skip_titles(builder: &mut Builder, titles: &[Span]) {
    titles.iter().for_each(|title| builder.hear(title.text()));
    if let Some(&title) = titles.iter().find(|title| !is_evident(**title)).or(titles.first()) {
        title.trim().as_line().note_title(&mut builder.notes, true, !is_evident(title));
    }
}

/// `graph [ node [ id 1 ] edge [ source 1 target 2 ] ]`
pub fn gml(builder: &mut Builder, rows: &[Span]) -> Result<Fit> {
    fn pairs(span: Span) -> Vec<(Span, Span)> {
        let trees: Vec<_> = span.trees().filter(|tree| !tree.is_any(&[Kind::Tab])).collect();
        trees.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect()
    }
    let all = rows
        .first()
        .zip(rows.last())
        .filter(|_| rows.len() < 8)
        .map(|(first, &last)| pairs(first.up_to(last)));
    let graph = all.and_then(|all| all.into_iter().find(|pair| pair.0.is("graph"))?.1.group());
    let Some(graph) = graph.map(pairs).filter(|all| all.iter().any(|pair| pair.0.is("node")))
    else {
        return Ok(Fit::No);
    };
    let (mut labels, mut edges) = (Vec::new(), Entries::default());
    builder.is_called_directed =
        Some(graph.iter().any(|(key, value)| key.is("directed") && value.is("1")));
    for (key, value) in graph.into_iter().filter(|pair| pair.0.is("node edge")) {
        let fields = value.group().map(pairs).unwrap_or_default();
        let field = |keys: &str| {
            keys.split(' ')
                .find_map(|key| fields.iter().find(|pair| pair.0.is(key)))
                .map(|pair| pair.1)
        };
        match (field("id").filter(|_| key.is("node")), field("source").zip(field("target"))) {
            (Some(id), _) => {
                labels.push((builder.node_at(id)?, field("label").unwrap_or(id).bare().to_owned()))
            }
            (_, Some((from, to))) => edges.push(from, Some((Link::Plain, to)), field(WEIGHTS))?,
            _ => return Err(key.up_to(value).blame(&BAD_EDGE)),
        }
    }
    edges.add_to(builder)?;
    builder.relabel(labels);
    builder.has_exact_names = true;
    Ok(Fit::Only)
}

/// Nodes as `1 label`, and then edges by number: below Pajek's `*Edges` or `*Arcs`, or TGF's `#`.
pub fn numbered_nodes(builder: &mut Builder, rows: &[Span]) -> Result<Fit> {
    let is_pajek = sample(rows).iter().any(|row| row.words()[0].is("*vertices"));
    // The `#` is a comment to the lexer, so it is found in the text between two rows.
    let follows_mark = |place: usize| {
        let [above, row] = [rows[place - 1], rows[place]];
        let between = &row.source()
            [above.tokens()[above.tokens().len() - 1].end as usize..row.tokens()[0].start as usize];
        between.trim() == "#"
    };
    let is_labelled = |row: &&Span| matches!(row.words()[..], [id, label, ..] if id.is_number() && !label.is_number());
    let count = rows.iter().take_while(is_labelled).count();
    if !(is_pajek || (2..rows.len()).contains(&count) && follows_mark(count)) {
        return Ok(Fit::No);
    }
    let (mut labels, mut edges, mut link, mut is_list) =
        (Vec::new(), Entries::default(), None, false);
    builder.is_direction_open = !is_pajek;
    for (place, row) in rows.iter().enumerate() {
        let words = row.words();
        link = link.or((!is_pajek && place == count).then_some(Link::Plain));
        match (&words[..], link) {
            ([name, ..], _) if name.is("*network") => {}
            ([name, count, ..], _) if name.is("*vertices") => {
                builder.number_nodes(count.bare().parse().unwrap_or(0), true, None)?
            }
            ([name, ..], _) if name.is("*edges *arcs *edgeslist *arcslist") => {
                link = Some(if name.is("*arcs *arcslist") { Link::Forward } else { Link::Plain });
                is_list = name.is("*edgeslist *arcslist");
            }
            (&[id, ref rest @ ..], None) if id.is_number() => {
                let label = rest.first().map(|first| {
                    if is_pajek { *first } else { first.up_to(words[words.len() - 1]) }
                });
                labels.push((builder.node_at(id)?, label.unwrap_or(id).bare().to_owned()));
            }
            (&[from, ref rest @ ..], Some(link)) if is_list => {
                rest.iter().try_for_each(|&to| edges.push(from, Some((link, to)), None))?
            }
            (&[from, to, ..], Some(link)) if from.is_number() => {
                edges.push(from, Some((link, to)), words.get(2).copied())?
            }
            _ => return Err(row.blame(&BAD_EDGE)),
        }
    }
    edges.add_to(builder)?;
    builder.relabel(labels);
    builder.has_exact_names = true;
    Ok(Fit::Only)
}

/// `p edge 3 2`, and then `e 1 2` for each edge or `a 1 2` for each arc.
pub fn dimacs(builder: &mut Builder, rows: &[Span]) -> Result<Fit> {
    let mut data =
        rows.iter().map(|row| (row, row.words())).filter(|(_, words)| !words[0].is("c n"));
    let Some((top, words)) = data.next() else { return Ok(Fit::No) };
    let [tag, _, nodes, count] = words[..] else { return Ok(Fit::No) };
    let Some(counts) = numbers(nodes.up_to(count))
        .filter(|_| tag.text() == "p" && top.separator().is_none() && words[1].text().len() > 1)
    else {
        return Ok(Fit::No);
    };
    let mut edges = Entries::default();
    for (row, words) in data {
        builder.is_called_directed =
            builder.is_called_directed.or(words[0].is("a").then_some(true));
        edges.row(if words[0].is("a e") { row.around(words[0]).1 } else { *row }, false)?;
    }
    // Some files count each edge from both its ends.
    if ![1, 2].map(|times| times * edges.list.len() as u64).contains(&counts[1])
        && builder.notes.reading.counts.is_none()
    {
        return Err(WRONG_COUNT
            .with("line", top.line())
            .with("expected", counts[1])
            .with("count", edges.list.len()));
    }
    let has_zero = edges.list.iter().any(|edge| edge.names().any(|name| name == "0"));
    builder.line = top.line();
    builder.number_nodes(
        counts[0].try_into().unwrap_or(usize::MAX),
        builder.notes.reading.from_one.unwrap_or(!has_zero),
        None,
    )?;
    edges.add_to(builder).map(|()| Fit::Only)
}

/// The counts, a row with as many names as there are nodes, and then edges between those.
fn named_in_a_row(builder: &mut Builder, rows: &[Span]) -> Result<Fit> {
    let [counts, names, edges @ ..] = rows else { return Ok(Fit::No) };
    let (count, names) = (numbers(*counts).map(|counts| counts[0]), names.words());
    let is_known = |name: &Span| names.iter().any(|known| known.bare() == name.bare());
    let is_edge = |row: &Span| {
        row.words().iter().take(2).all(is_known)
            && row.words().iter().skip(2).all(|cell| cell.is_number())
    };
    if count != Some(names.len() as u64)
        || names.len() < 3
        || names.iter().any(|name| name.is_number())
        || edges.is_empty()
        || !sample(edges).iter().all(is_edge)
    {
        return Ok(Fit::No);
    }
    let mut entries = Entries::default();
    names.into_iter().try_for_each(|name| entries.push(name, None, None))?;
    edges.iter().try_for_each(|&row| entries.row(row, false))?;
    entries.add_to(builder).map(|()| Fit::Only)
}

/// The parts of a row such as `V = {a, b}, E = {(a, b)}`: whether each has edges, and its items.
fn labelled(row: Span) -> Vec<(bool, Span)> {
    let is_label = |label: Span, sign: Span| {
        let name = label
            .text()
            .trim_end_matches("(G)")
            .trim_end_matches(['1', '2', '\''])
            .rsplit(' ')
            .next()?;
        let is = |known: &str| is_among(name, known);
        (name.len() > 1 || sign.is_any(&[Kind::Equals])).then_some(())?;
        (is(EDGES) || is(NODES)).then(|| is(EDGES))
    };
    let (mut parts, mut rest) = (Vec::<(bool, Span)>::new(), row.trim());
    while let Some(sign) = rest.find(&[Kind::Colon, Kind::Equals]).filter(|_| parts.len() < 3) {
        let (before, after) = rest.around(sign);
        let Some(label) = before.words().pop() else { break };
        match is_label(label, sign) {
            Some(has_edges) => {
                parts
                    .last_mut()
                    .into_iter()
                    .for_each(|last| last.1 = last.1.around(label).0.trim());
                parts.push((has_edges, after.trim()));
            }
            None if label.is("G") => {}
            None => break,
        }
        rest = after;
    }
    parts.retain(|part| !part.1.is_number());
    parts
}

/// `V = {a, b}` and `E = {<a, b>}`, or `Vertices:` and `Edges:` with their items after or below them.
pub fn sections(builder: &mut Builder, rows: &[Span]) -> Result<Fit> {
    let Some(top) = sample(rows).iter().position(|&row| !labelled(row).is_empty()) else {
        return named_in_a_row(builder, rows);
    };
    let parts: Vec<_> = rows[top..].iter().map(|&row| labelled(row)).collect();
    let find =
        |has_edges| parts.iter().flatten().find(|part| part.0 == has_edges).map(|part| part.1);
    let (nodes, Some(edges)) = (find(false), find(true)) else { return Ok(Fit::No) };
    let is_code = edges.lead().text().ends_with('=');
    let is_map = edges.inside().is_some_and(|inner| inner.entry().is_some());
    let is_empty = edges.inside().unwrap_or(edges).is_empty();
    let is_called =
        edges.group().is_none() && edges.trees().count() == 2 && edges.inside().is_some();
    if is_map
        || is_called
        || (nodes.is_none() && (is_code || is_empty))
        || (is_code && (is_empty || edges.has_several_lines() && edges.text().starts_with('[')))
    {
        return Ok(Fit::No);
    }
    let (mut entries, mut is_in_edges) = (Entries::default(), false);
    match is_code {
        true => rows.iter().take(64).for_each(|row| builder.hear(row.text())),
        false => skip_titles(builder, &rows[..top]),
    }
    for (&row, parts) in rows[top..].iter().zip(&parts) {
        for &(has_edges, text) in parts {
            is_in_edges = has_edges;
            let is_pair = |inner: &Span| {
                text.text().starts_with(['(', '<']) && !inner.has(&[Kind::Open]) && has_edges
            };
            let items = text.group().filter(|inner| !is_pair(inner)).unwrap_or(text).items();
            if !has_edges {
                declare(builder, &items)?;
                continue;
            }
            for item in items {
                match *item.bare().as_bytes() {
                    // Textbooks write the edge from A to B as `AB`.
                    [from, to] if from.is_ascii_alphabetic() && to.is_ascii_alphabetic() => {
                        entries.letters(item)
                    }
                    _ => entries.item(item)?,
                }
            }
        }
        match parts.is_empty() && !is_code {
            true if is_in_edges => entries.row(row, false)?,
            true => _ = declare(builder, &row.filled())?,
            false => {}
        }
    }
    entries.add_to(builder).map(|()| Fit::Only)
}

/// A table whose heading names an edge's ends, as `source` and `target` do.
pub fn named_columns<'a>(builder: &mut Builder, rows: &[Span<'a>]) -> Result<Fit> {
    let heading = |(top, row): (usize, &Span)| {
        let names =
            row.separator().map_or_else(|| row.words(), |separator| row.split(&[separator]));
        let column = |known: &str| {
            known.split(' ').find_map(|word| names.iter().position(|name| name.is(word)))
        };
        Some((top, column(FROM)?, column(TO)?, column(WEIGHTS), row.filled().len()))
    };
    let found = rows.iter().take(8).enumerate().find_map(heading);
    let Some((top, from, to, weight, width)) =
        found.filter(|_| builder.notes.reading.title != Some(false))
    else {
        return Ok(Fit::No);
    };
    let separator = rows[top].separator();
    let cells =
        |row: &Span<'a>| separator.map_or_else(|| row.words(), |separator| row.split(&[separator]));
    let (names, below) = (cells(&rows[top]), &rows[top + 1..]);
    let is_data = |row: &Span| {
        row.words()
            .iter()
            .any(|name| [from, to].iter().any(|&end| name.bare() == names[end].bare()))
    };
    // Letters make a heading only above other kinds of names.
    let is_lettered = names[from].bare().len() == 1
        && (top > 0
            || below
                .iter()
                .all(|row| row.filled()[0].bare().len() == 1 && !row.filled()[0].is_number()));
    if below.is_empty()
        || is_lettered
        || sample(below).iter().any(is_data)
        || (separator.is_none() && top > 0 && !is_evident(rows[top]))
    {
        return Ok(Fit::No);
    }
    // pandas and R give their index column no name.
    let shift = usize::from(
        separator.is_none() && below.iter().all(|row| row.words().len() == names.len() + 1),
    );
    let is_numeric = |&column: &usize| {
        sample(below).iter().any(|row| {
            cells(row)
                .get(column + shift)
                .is_some_and(|cell| is_number(&cell.bare().replace(' ', "")))
        })
    };
    let weight = weight.or((width == 3 && from + to == 1).then_some(2)).filter(is_numeric);
    skip_titles(builder, &rows[..top]);
    builder.hear(below[0].text());
    if width > 2 + usize::from(weight.is_some()) {
        builder.note(IGNORED.with("from", names[from].bare()).with("to", names[to].bare()), false);
    }
    let mut entries = Entries::default();
    for row in below {
        let cells = cells(row);
        let cell = |column: usize| {
            cells.get(column + shift).copied().filter(|cell| !cell.bare().is_empty())
        };
        let is_shifted = row.filled().len() > names.len() + shift
            || (separator.is_none() && cells.len() != names.len() + shift && cells.len() > 2);
        match (cell(from), cell(to)) {
            (Some(_), Some(_)) if is_shifted && separator.is_none() => {
                return Err(row.blame(&BAD_EDGE));
            }
            (Some(from), Some(to)) => {
                entries.push(from, Some((Link::Plain, to)), weight.and_then(cell))?
            }
            // A row of units or totals.
            (None, None) if row.line() == below[0].line() && !row.filled()[0].is_number() => {}
            _ if row.filled()[0].is("total sum 合计 总计") => {}
            (Some(lone), None) if row.filled().len() == 1 && lone.words().len() == 1 => {
                entries.push(lone, None, None)?
            }
            _ => return Err(NO_NAME.with("line", row.line())),
        }
        if is_shifted {
            builder
                .note(IGNORED.with("from", names[from].bare()).with("to", names[to].bare()), true);
        }
    }
    entries.add_to(builder).map(|()| Fit::Only)
}
