//! Finds the parts of a program or of a wrapper that may be a graph, and offers those that are.

use super::builder::{Builder, Link};
use super::dialects::{Fit, Input, best};
use super::lists::{self, List};
use super::values::{EDGES, NODES, Part};
use crate::formats::Reading;
use crate::formats::lexer::Kind;
use crate::formats::literal::{Literal, first_large, is_code, literals};
use crate::formats::span::{ARROWS, Span};
use crate::formats::text::is_among;
use crate::message::Result;
use rustc_hash::FxHashMap;

const WRAPPERS: &str = "graph edges links arcs adj adjacency adjList adjacencyList adjacency_list matrix elements data";
/// What programs keep beside a graph.
const BESIDE: &str = "pos coord location heur dir color expected visited result";
const MOST_TRIES: usize = 24;

/// The graph, unless the text is no program. Names may have brackets, as in `[a] [b]`.
pub fn read<'r>(all: Span, rows: &[Span], blank: &Builder<'r>) -> Result<Option<Builder<'r>>> {
    if !all.has(&[Kind::Open]) {
        return Ok(None);
    }
    let mut waiting = parts(all, rows);
    let (mut fitting, mut fault, mut blank) = (Vec::new(), None, blank.clone());
    let mut last_resort = None;
    for _ in 0..MOST_TRIES {
        let Some(part) = waiting.pop().filter(|_| fitting.len() < Reading::PARTS.len()) else {
            break;
        };
        let inner = if part.statements.is_empty() { inner_parts(part.literal) } else { Vec::new() };
        let has_key = |keys| inner.iter().any(|inner| is_among(inner.literal.name(), keys));
        let keys = if has_key(WRAPPERS) { WRAPPERS } else { "nodes vertices" };
        let is_wrapped = |inner: &Part| is_among(inner.literal.name(), keys);
        if inner.iter().any(is_wrapped) {
            let settings = part
                .literal
                .body
                .items()
                .into_iter()
                .filter(|item| item.entry().is_some_and(|entry| entry.1.inside().is_none()));
            settings.for_each(|setting| blank.hear(setting.text()));
            waiting.extend(inner.into_iter().filter(is_wrapped).rev());
            continue;
        }
        let mut start = blank.clone();
        let end = if part.statements.is_empty() {
            part.literal.whole.tokens()[0].start as usize
        } else {
            all.source().len()
        };
        if part.literal.lead.text().ends_with(':') {
            start.hear(part.literal.name())
        } else {
            start.hear(&all.source()[..end])
        }
        match best(Input::Value(&part), &start) {
            Ok(Some(read)) if read.may_be_wrapper => {
                last_resort = last_resort.or(Some(read));
                waiting.extend(inner.into_iter().rev());
            }
            Ok(Some(read)) if read.node_count() > 0 => fitting.push((part.literal, read)),
            other => {
                fault = fault.or(other.err());
                waiting.extend(inner.into_iter().rev());
                // A broken graph is no reason to open what stands beside it.
                if fault.is_some()
                    && fitting.is_empty()
                    && part.literal.is_called("graph adj edge")
                    && inner_parts(part.literal).is_empty()
                {
                    break;
                }
            }
        }
    }
    if fitting.is_empty() {
        return if last_resort.is_some() { Ok(last_resort) } else { fault.map_or(Ok(None), Err) };
    }
    let named: Vec<_> = fitting.iter().map(|(part, _)| (part.name(), part.whole.line())).collect();
    let (_, mut read) = fitting.swap_remove(blank.notes.part(&named));
    read.notes.list.extend(blank.notes.list.pop_if(|notice| notice.message.code() == "part-read"));
    Ok(Some(read))
}

/// The literals and runs of statements that are worth a try, the likeliest last.
fn parts<'a>(all: Span<'a>, rows: &[Span<'a>]) -> Vec<Part<'a>> {
    let found = literals(all, true);
    let bracketed = rows.iter().filter(|row| row.has(&[Kind::Open])).count();
    let heads = rows.iter().filter(|row| row.has(&[Kind::Colon])).count();
    let is_data = |literal: &&Literal| {
        let (lead, whole) = (literal.lead, literal.whole);
        let is_alone = lead.trim().is_empty() || lead.line() < whole.line();
        let is_value = lead.leaves().any(|leaf| leaf.is_any(&[Kind::Equals]))
            || lead.text().ends_with(['(', ',']) && lead.text().contains('(')
            || lead.text().ends_with(".of");
        let is_label = bracketed == 1
            && (heads < 2 || literal.is_called("graph adj edge input"))
            && !lead.has(ARROWS)
            && (lead.text().len() > 4 || lead.is_empty());
        let is_pairs = whole.text().starts_with('(') && !literal.is_nested();
        let has_depth = literal.is_nested()
            && !(whole.group().is_none()
                && !whole.text().contains(',')
                && !whole.has_several_lines());
        let is_flat_data = literal.is_map() && is_alone
            || whole.has_several_lines()
            || literal.is_called("edge") && !is_pairs
            || lead.text().contains("][");
        let is_followed = is_alone && (whole.precedes(ARROWS) || whole.precedes(&[Kind::Colon]));
        (has_depth || is_flat_data)
            && !is_followed
            && (is_alone || is_value || is_label || whole.has_several_lines())
    };
    let nodes = found
        .iter()
        .find(|literal| is_among(literal.name(), NODES) && literal.lead.text().ends_with('='))
        .map(|literal| literal.body);
    let is_beside =
        |literal: &Literal| literal.is_called(BESIDE) && !literal.is_called("graph edge");
    let data = found
        .iter()
        .filter(is_data)
        .filter(|literal| !is_among(literal.name(), NODES) || literal.is_map());
    let mut parts: Vec<_> =
        data.map(|&literal| Part { literal, statements: Vec::new(), nodes }).collect();
    let runs = runs(all);
    // A literal in one of the statements is not a part by itself.
    let lines: rustc_hash::FxHashSet<_> = runs
        .iter()
        .filter(|run| run.statements.len() > 1)
        .flat_map(|run| &run.statements)
        .map(|statement| statement.line())
        .collect();
    parts.retain(|part| !lines.contains(&part.literal.whole.line()));
    let has_literals = !parts.is_empty();
    parts.extend(runs.into_iter().filter(|run| run.statements.len() > 1 || !has_literals));
    let size = |part: &Part| match part.statements.len() {
        _ if is_beside(&part.literal) && part.statements.is_empty() => 0,
        0 => part.literal.size(),
        _ => 8 * part.statements.iter().map(|statement| statement.text().len()).sum::<usize>(),
    };
    let sizes: Vec<_> = parts.iter().map(size).collect();
    let Some(first) = first_large(&sizes) else { return parts };
    let is_rival = |place: usize| {
        place != first
            && sizes[place] > 0
            && (4 * sizes[place] > sizes[first] || parts[place].literal.is_called("graph adj edge"))
    };
    let order = [first].into_iter().chain((0..parts.len()).filter(|&place| is_rival(place)));
    order
        .take(MOST_TRIES)
        .map(|place| parts[place].clone())
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
        .collect()
}

/// The nested values of a well-formed map.
fn inner_parts(map: Literal) -> Vec<Part> {
    let entry = |item: Span| item.entry().is_some_and(|entry| entry.1.entry().is_none());
    let items = Some(map).filter(Literal::is_map).map_or(Vec::new(), |map| map.body.items());
    let entries = items
        .iter()
        .filter_map(|item| item.entry().map(|(_, value)| (item.around(value).0, value)));
    let all: Vec<_> = entries.filter_map(|(lead, value)| Literal::new(lead, value)).collect();
    let nodes = all
        .iter()
        .find(|literal| is_among(literal.name(), NODES) && literal.name().len() > 1)
        .map(|literal| literal.body);
    let is_deep = |literal: &Literal| {
        literal.is_nested() || (literal.name().len() > 1 && is_among(literal.name(), EDGES))
    };
    let parts = all.into_iter().filter(is_deep).take(MOST_TRIES).map(|literal| Part {
        literal,
        statements: Vec::new(),
        nodes,
    });
    if items.iter().copied().all(entry) { parts.collect() } else { Vec::new() }
}

/// `n = 5` beside the edges tells of nodes that have none.
pub fn node_count(edges: Literal) -> Option<usize> {
    let before = &edges.whole.source()[..edges.whole.tokens()[0].start as usize];
    let settings =
        before.split([',', ';', '\n']).filter_map(|setting| setting.rsplit_once(['=', ':']));
    let is_count = |name: &str| {
        is_among(
            name.trim_matches([' ', '"']).rsplit([' ', '"']).next().unwrap_or(""),
            "n V numCourses",
        )
    };
    settings.filter(|setting| is_count(setting.0)).find_map(|setting| setting.1.trim().parse().ok())
}

/// The names and numbers in a statement's brackets. Beside numbers or strings, a word is a variable.
fn arguments(statement: Span) -> Vec<Span> {
    let groups = statement.trees().filter(|tree| tree.is_any(&[Kind::Open]));
    let is_value = |leaf: &Span| {
        (leaf.is_string() || leaf.is_any(&[Kind::Word]))
            && !leaf.is("new")
            && !leaf.precedes(&[Kind::Open, Kind::Equals, Kind::Colon])
    };
    let mut values: Vec<_> = groups.flat_map(Span::leaves).filter(is_value).collect();
    if values.iter().filter(|value| is_literal(value)).count() > 1 {
        values.retain(is_literal);
    }
    values
}

fn is_literal(value: &Span) -> bool {
    value.is_number() || value.is_string()
}

/// What is outside the brackets of `g.addEdge(0, 1)`, `adj[0].push_back(1)` or `graph["a"] = ["b"]`.
fn shape(statement: Span) -> Option<String> {
    let callee = statement.split(&[Kind::Equals])[0];
    let part = |tree: Span| match tree.kind()? {
        Kind::Open => Some(tree.text()[..1].to_owned()),
        Kind::Forward => Some(".".into()),
        Kind::Word
            if tree.text().chars().all(|c| c.is_ascii_alphanumeric() || "_.".contains(c)) =>
        {
            Some(tree.text().to_ascii_lowercase())
        }
        _ => None,
    };
    let shape: String = callee.trees().map(part).collect::<Option<_>>()?;
    let is_one_word = callee.trees().skip(1).all(|tree| {
        !tree.tokens()[0].follows_space || tree.text().starts_with('(') && shape.contains("edge")
    });
    (is_one_word && shape.starts_with(char::is_alphabetic) && shape.contains(['(', '[']))
        .then_some(shape)
}

/// The list that a statement gives to a node, as an assignment or Java's `put` does.
fn listed(statement: Span) -> Option<Span> {
    let put = || {
        statement.inside()?.items().get(1).copied().filter(|_| statement.text().contains(".put("))
    };
    statement
        .cut(&[Kind::Equals])
        .map(|cut| cut.1)
        .or_else(put)
        .filter(|list| list.inside().is_some())
}

/// The statements of each shape that adds edges, the commonest first, with those that add nodes.
fn runs(all: Span) -> Vec<Part> {
    let (mut blocks, mut statements) = (vec![all], Vec::new());
    while let Some(block) = blocks.pop() {
        for statement in block.rows().into_iter().flat_map(|row| row.split(&[Kind::Semicolon])) {
            let inner =
                statement.trees().filter(|&tree| tree.text().starts_with('{') && is_code(tree));
            blocks.extend(inner.filter_map(Span::group));
            statements.extend(
                statement
                    .has(&[Kind::Open])
                    .then(|| shape(statement.trim()))
                    .flatten()
                    .map(|shape| (shape, statement.trim())),
            );
        }
    }
    let mut votes = FxHashMap::<&str, (usize, usize)>::default();
    for (shape, statement) in &statements {
        let values = arguments(*statement);
        if values.len() > 1 || (values.len() == 1 && listed(*statement).is_some()) {
            let votes = votes.entry(shape).or_default();
            *votes = (votes.0 + usize::from(is_literal(&values[0])), votes.1 + 1);
        }
    }
    let mut runs = Vec::new();
    while let Some((&shape, &(literal, count))) =
        votes.iter().max_by_key(|&(shape, votes)| (votes, shape)).filter(|_| runs.len() < 3)
    {
        votes.remove(shape);
        let is_edge = shape.contains("edge") || shape.contains('.');
        // In a whole program, a few calls with variables are its logic and not its data.
        let is_logic = literal < 2 && statements.len() > 2 * count + 2;
        if is_logic
            || (count < 2 && !is_edge)
            || (!runs.is_empty() && (literal == 0 || !shape.contains("edge")))
        {
            break;
        }
        let adds_node = |(other, statement): &(String, Span)| {
            other.contains("add")
                && (other.contains("node") || other.contains("vertex"))
                && arguments(*statement).len() == 1
        };
        let own = statements.iter().filter(|statement| {
            statement.0 == shape && !arguments(statement.1).is_empty() || adds_node(statement)
        });
        let statements: Vec<_> = own.map(|statement| statement.1).collect();
        let (whole, lead) = (statements[0], statements[0].leaves().next().unwrap_or(statements[0]));
        runs.push(Part { literal: Literal { lead, whole, body: whole }, statements, nodes: None });
    }
    runs
}

/// One statement for each edge, or for each node's list.
pub fn statements(builder: &mut Builder, part: &Part) -> Result<Fit> {
    let all = &part.statements;
    let Some(last) = all.last() else { return Ok(Fit::No) };
    if all.iter().all(|&statement| listed(statement).is_some()) {
        let lists = all.iter().map(|&statement| {
            Ok(List {
                head: arguments(statement)[0].name()?,
                rest: listed(statement).unwrap_or(statement),
            })
        });
        builder.form = "lists";
        return lists::add(builder, &lists.collect::<Result<Vec<_>>>()?, true).map(|_| Fit::Only);
    }
    // `adj[a]` and `adj.get(a)` are one node's own list. A program's own function may add one way or both.
    let is_own = shape(*last).is_some_and(|shape| shape.contains('[') || shape.contains(".get("));
    builder.form = if is_own { "lists" } else { "edges" };
    builder.is_direction_open = !is_own
        && ["append(", "push_back(", "].add(", "push("]
            .iter()
            .any(|call| last.source().contains(call));
    for &statement in all {
        let values = arguments(statement);
        let from = builder.node_at(values[0])?;
        let Some(&to) = values.get(1) else { continue };
        let assigned = statement
            .split(&[Kind::Equals])
            .pop()
            .filter(|value| value.is_number() && !value.is("1"));
        let is_mirrored = statement.split(&[Kind::Equals]).len() > 2;
        let weight = assigned.or(values.get(2).copied().filter(|_| !is_mirrored));
        let (to, weight) = (builder.node_at(to)?, weight.and_then(|weight| builder.weight(weight)));
        // `g[a][b] = 0` takes an edge away.
        if assigned.is_none_or(|value| !value.is("0")) {
            builder.arc(from, Link::Plain, to, weight)?;
            is_mirrored.then(|| builder.arc(to, Link::Plain, from, weight)).transpose()?;
        }
    }
    Ok(Fit::Only)
}
