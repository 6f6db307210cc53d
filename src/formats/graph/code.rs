//! Graphs in a program: a dictionary, an array, or one statement for each edge.

use super::lists::{self, List};
use super::matrix::Table;
use super::names::unescape;
use super::{Builder, Opened, edges, listed};
use crate::formats::literal::{
    Code, Literal, inside, items, marks, opens_literal, pieces, unquote,
};
use crate::formats::text::{Line, fields, is_among, is_number, lines_of};
use crate::message::Result;
use rustc_hash::FxHashMap;

/// The graph, unless the text is no program. Names may have brackets, as in `[a] [b]`.
pub fn read(builder: &mut Builder, lines: &[Line]) -> Result<Option<Opened>> {
    if !lines.iter().any(|line| line.text.contains(['(', '[', '{'])) {
        return Ok(None);
    }
    let code = Code::new(lines);
    if let Some(arguments) = java_map(&code) {
        let lists = lists::of_arguments(arguments, &code)?;
        lists::add(builder, &lists, Some(&code))?;
        return builder.finish_lists("lists").map(Some);
    }
    let opening = lines.iter().find(|line| opens_literal(line.text));
    let is_data = |it: &Literal| {
        let is_numbers = || {
            fields(it.inner).all(is_number)
                && it.before.trim().is_empty()
                && !code.text.contains("->")
        };
        let is_bare =
            it.inner.starts_with('[') && !it.inner.contains(',') && !it.inner.contains('\n');
        // In `a: [(b, 1)]` the bracket is one line's list.
        let is_listed = listed::has_colons(lines)
            && !it.inner.contains('\n')
            && lines.len() > 1
            && !it.declaration().contains('=');
        let is_one_line = it.declaration().contains("->")
            || (is_listed
                && !it.declaration().is_empty()
                && lines.iter().filter(|line| line.text.contains(['[', '{'])).count() > 1);
        opening.is_some()
            && !is_one_line
            && (it.has_keys
                || (it.is_nested && !is_bare)
                || is_numbers()
                || it.declaration().contains('='))
    };
    let literal = code.literal(true).filter(is_data);
    let statements = statements(&code);
    let length: usize =
        statements.iter().filter(|it| is_literal(&it.values[0])).map(|it| it.text.len()).sum();
    match literal {
        Some(literal) if statements.len() < 2 || literal.inner.len() > length => {
            builder.hear(literal.before);
            read_literal(builder, &code, literal).map(Some)
        }
        _ if statements.len() > 1 || (statements.len() == 1 && statements[0].is_edge()) => {
            builder.hear(&code.text);
            read_statements(builder, &code, &statements).map(Some)
        }
        _ => Ok(None),
    }
}

/// The arguments of Java's `Map.of(…)`, unless that is a value inside another call.
fn java_map(code: &Code) -> Option<&str> {
    let (before, _) = code.text.split_once("Map.of(")?;
    let call = &code.text[before.len() + "Map.of".len()..];
    let (end, ..) = marks(call).find(|&(_, c, depth)| c == ')' && depth == 0)?;
    (!before.trim_end().ends_with(',')).then(|| &call[1..end])
}

fn read_literal<'a>(
    builder: &mut Builder,
    code: &'a Code,
    mut literal: Literal<'a>,
) -> Result<Opened> {
    let mut name = literal
        .declaration()
        .split('=')
        .rev()
        .nth(1)
        .unwrap_or("")
        .rsplit(',')
        .next()
        .unwrap_or("")
        .to_ascii_lowercase();
    // JSON keeps the graph under a key, beside its other settings.
    for entry in pieces(literal.inner, ",").filter(|_| literal.has_keys).collect::<Vec<_>>() {
        if let [key, value] = pieces(entry, ":").collect::<Vec<_>>()[..]
            && is_among(unquote(key), "graph edges links adj adjacency matrix")
            && let Some(inner) = inside(value).filter(|inner| inner.contains(['[', '{']))
        {
            builder.hear(literal.inner);
            (literal.inner, literal.has_keys, name) = (inner, value.starts_with('{'), key.into());
        }
    }
    let is_entry = |item| {
        inside(item).is_some_and(|entry| matches!(items(entry).collect::<Vec<_>>()[..], [key, list] if inside(key).is_none() && inside(list).is_some()))
    };
    if literal.has_keys || (literal.is_nested && items(literal.inner).all(is_entry)) {
        lists::add(builder, &lists::of_dictionary(literal.inner, code)?, Some(code))?;
        code.check_closed(&literal)?;
        return builder.finish_lists("lists");
    }
    // An edge may name its parts, as in `{"from": 1, "to": 2}`.
    let value = |item: &str| {
        let value = pieces(item, ":=").last().unwrap_or("");
        inside(value)
            .filter(|_| value.starts_with("float(") || value.starts_with("np."))
            .unwrap_or(value)
            .to_owned()
    };
    let rows = code.table(&literal, &|row| {
        row.iter().map(|item| value(item)).collect::<Vec<_>>().join("\t")
    })?;
    let rows = lines_of(&rows);
    let is_edges = ["edge", "pair", "prereq", "connection", "link", "times", "flights"]
        .iter()
        .any(|word| name.contains(word));
    let table = Table::find(&rows, builder.notes.reading).filter(|table| {
        !builder.wants_lists()
            && (table.is_matrix || !is_edges)
            && (table.is_square() || !literal.is_nested || table.is_binary())
    });
    if let Some(table) = table {
        return table.read(builder, &rows);
    }
    if literal.is_nested && (!is_edges || builder.wants_lists()) {
        let texts: Vec<_> = items(literal.inner).collect();
        let is_named = ["adj", "graph", "rooms", "neighb"].iter().any(|word| name.contains(word));
        let names = || {
            texts
                .iter()
                .flat_map(|text| items(inside(text).unwrap_or(text)))
                .map(|item| inside(item).and_then(|pair| items(pair).next()).unwrap_or(item))
        };
        let has_pairs =
            texts.iter().filter_map(|text| inside(text)).any(|text| text.contains(['(', '[', '{']));
        let is_from_one =
            names().all(|name| name != "0") && names().any(|name| name.parse() == Ok(texts.len()));
        let first = usize::from(builder.notes.reading.from_one.unwrap_or(is_from_one));
        let list = |(number, text): (usize, &&'a str)| List {
            line: code.line(text),
            head: number.to_string().into(),
            text,
        };
        let lists: Vec<_> = (first..).zip(&texts).map(list).collect();
        let is_read = listed::weigh(builder, &lists, Some(code), &|fit| match fit.widths {
            _ if !fit.is_closed => None,
            (fewest, most) if fewest < most || !(2..=3).contains(&most) || has_pairs => {
                Some((true, false))
            }
            _ => (!fit.has_loop || is_named).then_some((fit.is_symmetric, true)),
        })?;
        if is_read {
            return builder.finish_lists("lists");
        }
    }
    edges::add_pairs(builder, &rows)?;
    builder.is_direction_open =
        ["prereq", "times", "flights"].iter().any(|word| name.contains(word));
    // `n = 5` beside the edges tells of nodes that have none.
    let settings =
        literal.before.split([',', ';', '\n']).filter_map(|setting| setting.split_once('='));
    let mut counts = settings.filter(|(name, _)| {
        is_among(name.trim().rsplit(' ').next().unwrap_or(""), "n V numCourses")
    });
    if let Some(count) = counts.find_map(|(_, value)| value.trim().parse().ok()) {
        builder.add_missing(count)?;
    }
    builder.finish_edges()
}

/// A line such as `g.addEdge(0, 1);`, `adj[0].push_back(1);` or `graph["a"] = ["b"]`.
struct Statement<'a> {
    text: &'a str,
    /// What is outside its brackets.
    shape: String,
    /// The values inside them.
    values: Vec<&'a str>,
}

impl<'a> Statement<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let outside =
            marks(text).filter(|mark| mark.2 == 0 && !")]}".contains(mark.1)).map(|mark| mark.1);
        let shape: String = outside
            .collect::<String>()
            .replace("->", ".")
            .split(['='])
            .next()?
            .trim()
            .trim_end_matches('.')
            .into();
        let is_name = |c: char| c.is_ascii_alphanumeric() || "_.([".contains(c);
        (shape.starts_with(char::is_alphabetic)
            && shape.chars().all(is_name)
            && shape.contains(['(', '[']))
        .then_some(())?;
        let (mut values, mut start) = (Vec::new(), 0);
        for (at, c, _) in marks(text).filter(|mark| "()[]{},".contains(mark.1)) {
            let value = text[std::mem::replace(&mut start, at + 1)..at].trim();
            values.extend(
                (!value.is_empty() && !"([{".contains(c) && !value.contains('=')).then_some(value),
            );
        }
        // Beside numbers or strings, a bare word is a variable.
        if values.iter().filter(|value| is_literal(value)).count() > 1 {
            values.retain(is_literal);
        }
        (!values.is_empty()).then_some(Self { text, shape, values })
    }

    fn has_word(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.shape.to_ascii_lowercase().contains(word))
    }

    fn is_edge(&self) -> bool {
        self.values.len() > 1 && (self.shape.contains('.') || self.has_word(&["edge"]))
    }

    /// The list that it gives to its first value, as an assignment or Java's `put` does.
    fn list(&self) -> Option<&'a str> {
        let put = || pieces(inside(self.text)?, ",").nth(1).filter(|_| self.has_word(&[".put("]));
        pieces(self.text, "=").nth(1).or_else(put).filter(|list| inside(list).is_some())
    }
}

fn is_literal(value: &&str) -> bool {
    is_number(value) || unquote(value) != *value
}

/// The statements of the commonest shape, and those that add a node.
fn statements(code: &Code) -> Vec<Statement<'_>> {
    let texts =
        code.text.lines().flat_map(|line| pieces(line, ";")).map(|text| text.trim_end_matches('.'));
    let mut all: Vec<_> = texts.filter_map(Statement::parse).collect();
    let mut votes = FxHashMap::<&str, (usize, usize)>::default();
    for it in all.iter().filter(|it| it.values.len() > 1 || it.list().is_some()) {
        let votes = votes.entry(&it.shape).or_default();
        *votes = (votes.0 + usize::from(is_literal(&it.values[0])), votes.1 + 1);
    }
    let Some(shape) =
        votes.into_iter().max_by_key(|&(shape, votes)| (votes, shape)).map(|it| it.0.to_owned())
    else {
        return Vec::new();
    };
    all.retain(|it| {
        it.shape == shape
            || (it.values.len() == 1 && it.has_word(&["add"]) && it.has_word(&["node", "vertex"]))
    });
    all
}

fn read_statements(builder: &mut Builder, code: &Code, statements: &[Statement]) -> Result<Opened> {
    let list = |it: &Statement<'_>| {
        Some(unescape(it.values[0], code).map(|head| (code.line(it.text), head.into_owned())))
            .filter(|_| it.list().is_some())
    };
    if let Some(heads) = statements.iter().map(list).collect::<Option<Result<Vec<_>>>>() {
        let lists = heads?.into_iter().zip(statements).map(|((line, head), it)| List {
            line,
            head: head.into(),
            text: it.list().unwrap_or(""),
        });
        lists::add(builder, &lists.collect::<Vec<_>>(), Some(code))?;
        return builder.finish_lists("lists");
    }
    for it in statements {
        builder.line = code.line(it.text);
        let from = builder.node(&unescape(it.values[0], code)?)?;
        if let Some(name) = it.values.get(1) {
            let to = builder.node(&unescape(name, code)?)?;
            builder.arc(from, to, true)?;
        }
        if it.values.len() > 2 && !it.text.ends_with("= 1") {
            builder.ignore_weight();
        }
    }
    // `adj[a]` and `adj.get(a)` are one node's own list. A program's own function may add one or both.
    match statements.iter().any(|it| it.has_word(&["[", ".get("])) {
        true => builder.finish_lists("lists"),
        false => {
            builder.is_direction_open = ["append(", "push_back(", "].add(", "push("]
                .iter()
                .any(|call| code.text.contains(call));
            builder.finish_edges()
        }
    }
}
