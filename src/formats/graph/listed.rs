//! Tells lines that list a node's neighbours from lines that are edges.

use super::lists::{self, Fit, List};
use super::names::{Link, is_nothing, split_arrow, split_list};
use super::{Builder, counts};
use crate::formats::literal::{Code, unquote};
use crate::formats::reading::either;
use crate::formats::text::{Line, fields, is_number, is_separator, sample};
use crate::message::{Result, Template};
use rustc_hash::FxHashSet;

static BAD_LINE: Template = Template::new(
    "bad-list-line",
    "Line {line}, \"{text}\", should be a node, a colon and its neighbours, as in A: B C.",
);
static AS_LISTS: Template =
    Template::new("read-as-lists", "Each row was read as one node's neighbours, not as edges.");
static NOT_LISTS: Template =
    Template::new("lists-not-read", "The rows were read as edges, not as each node's neighbours.");

/// The two sides of `a: b c` and `a [b, c]`. A name may have a colon, as `9:00` does.
pub fn split_head(text: &str) -> Option<(&str, &str)> {
    let spaced = text.split_once(": ").or_else(|| text.split_once(":\t"));
    let spaced = spaced.or_else(|| Some((text.strip_suffix(':')?, "")));
    let tight = || {
        let cut = text.split_once(':');
        cut.filter(|(head, rest)| !rest.contains(':') && !head.trim().contains([' ', ',']))
    };
    let bracketed = || {
        let (head, list) = text.split_at(text.find(" [").or(text.find("\t["))?);
        (list.ends_with(']') && !head.contains('['))
            .then(|| (head.trim_end_matches([' ', '=']), list))
    };
    let is_name = |head: &str| split_arrow(head).is_none() && !head.contains('{');
    spaced.or_else(tight).or_else(bracketed).filter(|(head, _)| is_name(head))
}

pub fn has_colons(lines: &[Line]) -> bool {
    let lists = sample(lines).iter().filter(|line| split_head(line.text).is_some()).count();
    let is_edge = |line: &&Line| {
        split_head(line.text).is_none() && line.text.trim().contains([' ', '\t', ',', '-'])
    };
    lists > 0 && lists >= sample(lines).iter().filter(is_edge).count()
}

/// Each line cut by `cut`; a name alone has no neighbours. `Err` is a line that is neither.
fn lists_of<'a>(
    lines: &[Line<'a>],
    cut: &dyn Fn(&'a str) -> Option<(&'a str, &'a str)>,
) -> Result<Vec<List<'a>>> {
    let list = |line: &Line<'a>| {
        let lone = || Some((line.text, "")).filter(|_| split_list(line.text).len() == 1);
        let entry = cut(line.text).or_else(lone).filter(|(head, _)| !unquote(head).is_empty());
        let (head, text) = entry.ok_or_else(|| line.blame(&BAD_LINE))?;
        Ok(List { line: line.number, head: unquote(head).into(), text })
    };
    let mut lists = lines.iter().map(list).collect::<Result<Vec<_>>>()?;
    // `Node 1: 2 3` names node 1, since no neighbour has those words.
    let name =
        |head: &str| head.rsplit([' ', '[']).next().map_or(0, |name| head.len() - name.len());
    let label = lists.first().map_or("", |list| &list.head[..name(&list.head)]).to_owned();
    let is_labelled =
        |list: &List| list.head[..name(&list.head)] == label && !list.text.contains(&label);
    if !label.is_empty() && lists.len() > 1 && lists.iter().all(is_labelled) {
        lists.iter_mut().for_each(|list| {
            list.head = list.head[label.len()..].trim_end_matches(']').to_owned().into()
        });
    }
    Ok(lists)
}

/// Adds the lines as lists, if that is what they are, and says whether it did.
pub fn read(builder: &mut Builder, lines: &[Line]) -> Result<bool> {
    let numbers: Vec<usize> = fields(lines[0].text).map_while(|field| field.parse().ok()).collect();
    let is_count = numbers.len() == fields(lines[0].text).count() && numbers.len() < 3;
    let is_counted = is_count && lines.len() > 2 && numbers.first() == Some(&(lines.len() - 1));
    let rows = &lines[usize::from(is_counted)..];
    if has_colons(rows) {
        return lists::add(builder, &lists_of(rows, &split_head)?, None).map(|_| true);
    }
    if sample(rows).iter().any(|line| split_arrow(line.text).is_some()) {
        return read_arrows(builder, rows);
    }
    if let Some(lists) = with_lengths(rows, is_counted) {
        return weigh(builder, &lists, None, &|fit| Some((true, !fit.is_closed)));
    }
    let is_wide = sample(rows).iter().any(|line| split_list(line.text).len() > 2);
    let has_counts = || {
        numbers.first() > Some(&1)
            && counts::are_exact(lines)
            && is_even(&lines[2..])
            && fields(lines[2].text).count() > 1
    };
    if !builder.wants_lists() && (!is_wide || rows.len() < 3 || has_counts()) {
        return Ok(false);
    }
    let Ok(lists) = lists_of(rows, &|text| text.trim().split_once(is_separator)) else {
        return Ok(false);
    };
    let has_weights = rows.iter().any(
        |line| matches!(split_list(line.text)[..], [a, _, c] if !is_number(a) && is_number(c)),
    );
    let is_read = weigh(builder, &lists, None, &|fit| {
        let is_uneven = fit.widths.0 < fit.widths.1 && !has_weights;
        let is_likely = fit.is_symmetric || (is_uneven && (fit.is_closed || fit.widths.1 > 2));
        (is_likely || is_uneven).then_some((is_likely, !fit.is_symmetric || !is_uneven))
    })?;
    // NetworkX lists an undirected edge at one end only.
    builder.is_direction_open = is_read;
    Ok(is_read)
}

/// `a -> b c`, `a <-> b, c`, and linked lists such as `a -> b -> c -> null`.
fn read_arrows(builder: &mut Builder, rows: &[Line]) -> Result<bool> {
    let cut =
        |text| split_arrow(text).filter(|cut| cut.1 != Link::Backward).map(|cut| (cut.0, cut.2));
    let Ok(lists) = lists_of(rows, &cut) else { return Ok(false) };
    let any = |wanted: &dyn Fn(&str) -> bool| lists.iter().any(|list| wanted(list.text.trim()));
    let is_ended = any(&|text| {
        text.rsplit(['>', '→', ' ']).next().is_some_and(|last| !last.is_empty() && is_nothing(last))
    });
    let is_chained = any(&|text| split_arrow(text).is_some());
    let has_pairs =
        any(&|text| text.trim_start_matches('[').starts_with('(') && text.contains(','))
            && !lists.iter().any(|list| list.head.contains('('));
    let is_both_ways =
        rows.iter().all(|line| split_arrow(line.text).is_none_or(|cut| cut.1 == Link::Both));
    let is_empty = |line: &Line| split_arrow(line.text).is_some_and(|cut| cut.2.trim().is_empty());
    let has_empty = rows.len() > 2 && rows.iter().any(is_empty);
    // The last number of `a -> 1 2` is a weight or a neighbour.
    let may_be_weights = any(
        &|text| matches!(text.split(' ').collect::<Vec<_>>()[..], [a, b] if is_number(a) && !a.ends_with(',') && is_number(b)),
    );
    let is_labelled = lists.first().is_some_and(|list| {
        !rows[0].text.trim_start().trim_start_matches(['"', '\'']).starts_with(&*list.head)
    });
    weigh(builder, &lists, None, &|fit| match fit.widths {
        _ if is_ended || has_empty || is_labelled || has_pairs => Some((true, false)),
        _ if !(is_chained || is_both_ways || may_be_weights) => None,
        _ if fit.is_symmetric => Some((true, false)),
        _ if is_both_ways || lists.len() < 2 => None,
        _ if is_chained => Some((false, true)),
        (fewest, most) => Some((fewest < most, most < 3)),
    })
}

fn is_even(rows: &[Line]) -> bool {
    rows.windows(2).all(|pair| fields(pair[0].text).count() == fields(pair[1].text).count())
}

/// Rows that give their own length, as in `node 2 a b` and `2 a b`, or that end with a 0.
fn with_lengths<'a>(rows: &[Line<'a>], is_counted: bool) -> Option<Vec<List<'a>>> {
    let is_even = is_even(rows);
    let after = |text: &'a str| text.trim().split_once(is_separator).unwrap_or((text.trim(), ""));
    let counted = |text: &'a str| {
        Some(after(text)).filter(|cut| cut.0.parse() == Ok(fields(cut.1).count())).map(|cut| cut.1)
    };
    let all = |cut: &dyn Fn(&'a str) -> Option<&'a str>| {
        rows.iter().map(|line| cut(line.text)).collect::<Option<Vec<_>>>()
    };
    let is_named = rows.len() > 2 && (!is_even || (is_counted && fields(rows[0].text).count() > 2));
    let named = is_named.then(|| all(&|text| counted(after(text).1))).flatten();
    let ended = |text: &'a str| {
        text.trim().strip_suffix('0').filter(|rest| rest.is_empty() || rest.ends_with(' '))
    };
    let has_names = named.is_some();
    let texts = named
        .or_else(|| (is_counted && !is_even).then(|| all(&counted).or_else(|| all(&ended)))?)?;
    let first = usize::from(!texts.iter().any(|text| fields(text).any(|name| name == "0")));
    let head = |line: &Line<'a>, number: usize| {
        if has_names { after(line.text).0.into() } else { number.to_string().into() }
    };
    Some(
        (first..)
            .zip(rows)
            .zip(texts)
            .map(|((number, line), text)| List {
                line: line.number,
                head: head(line, number),
                text,
            })
            .collect(),
    )
}

/// Tries the lists. `judge` says whether they are likelier than edges and whether that is in
/// doubt, or nothing if they are out of the question.
pub fn weigh(
    builder: &mut Builder,
    lists: &[List],
    code: Option<&Code>,
    judge: &dyn Fn(Fit) -> Option<(bool, bool)>,
) -> Result<bool> {
    let mut heads = FxHashSet::default();
    if !builder.wants_lists() && !lists.iter().all(|list| heads.insert(&list.head)) {
        return Ok(false);
    }
    let mut attempt = builder.fresh();
    let fit = lists::add(&mut attempt, lists, code);
    let verdict = fit.as_ref().ok().and_then(|&fit| judge(fit));
    let is_lists = builder.wants_lists()
        || (verdict.is_some_and(|it| it.0) && builder.notes.reading.adjacency_matrix.is_none());
    if let Some((_, is_open)) = verdict {
        let message = if is_lists { AS_LISTS.message() } else { NOT_LISTS.message() };
        builder.notes.choose(message, either(is_lists, "graph=lists", "graph=edges"), is_open);
    }
    if is_lists {
        fit?;
        builder.adopt(attempt);
    }
    Ok(is_lists)
}
