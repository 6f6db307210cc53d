//! The lists that an output may hold, however they are spread among its other lines.

use super::runs::{Run, runs};
use super::topics::Topic;
use super::{Entry, Item, Value};
use crate::search::Algorithm;
use rustc_hash::{FxHashMap, FxHashSet};

/// Of the many lists of one series, this many from each end are kept.
const KEPT_AT_EACH_END: usize = 3;
/// Rows with more entries than this are lists, not the rows of a table.
const MOST_COLUMNS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Listed,
    /// Put together from lines of several kinds.
    Pieced,
    /// Marked on a picture of the maze.
    Drawn,
}

#[derive(Clone, Debug)]
pub struct List<'a> {
    /// At least one, and all with the same kind of value.
    pub entries: Vec<Entry<'a>>,
    pub topic: Topic,
    pub algorithm: Option<Algorithm>,
    /// Whether the text leaves no doubt that this is one whole list, in this order. If it is not
    /// certain, it may show that a program is right but never that it is wrong.
    pub is_certain: bool,
    pub form: Form,
}

impl<'a> List<'a> {
    fn of(runs: &[&Run<'a>]) -> Self {
        let entries: Vec<_> = runs.iter().flat_map(|run| run.entries.iter().copied()).collect();
        // Edges, the rows of a table and pictures of a stack all repeat themselves.
        let is_rows = runs.len() > 1 && entries.len() > runs.len() && repeats(&entries) > 1;
        let is_doubtful =
            runs[0].topic == Topic::Frontier || runs.iter().any(|run| run.is_doubtful);
        Self {
            is_certain: !is_rows && !is_doubtful && entries.len() > 1,
            entries,
            // "Start" is said once. Said on many lines, such a word is part of a log's wording.
            topic: if runs.len() > 2 && runs[0].topic == Topic::Aside {
                Topic::Unknown
            } else {
                runs[0].topic
            },
            algorithm: runs[0].algorithm,
            form: Form::Listed,
        }
    }

    /// Other entries, that this list's text might stand for.
    pub fn guess(&self, entries: Vec<Entry<'a>>) -> Self {
        Self { entries, is_certain: false, ..*self }
    }

    /// Whether each begins before the other ends, as the parts of one log do.
    pub fn alternates_with(&self, other: &Self) -> bool {
        let begins_within = |one: &Self, two: &Self| {
            one.entries[0].place() < two.entries[two.entries.len() - 1].place()
        };
        begins_within(self, other) && begins_within(other, self)
    }

    /// Whether the two are mostly read from the same text.
    pub fn overlaps(&self, other: &Self) -> bool {
        let places: FxHashSet<_> = self.entries.iter().map(Entry::place).collect();
        let shared = other.entries.iter().filter(|entry| places.contains(&entry.place())).count();
        2 * shared >= self.entries.len().min(other.entries.len())
    }
}

/// What makes two entries the same.
fn identity<'a>(entry: &Entry<'a>) -> (i64, i64, &'a str) {
    match entry.value {
        Value::Position(row, col) => (row.into(), col.into(), ""),
        Value::Step(way) => (way as i64, 0, ""),
        Value::Name(Some(node)) => (node.into(), 0, ""),
        Value::Name(None) => (0, 0, entry.text),
    }
}

/// How many entries repeat an earlier one. Moves may do so freely.
pub fn repeats(entries: &[Entry]) -> usize {
    let mut seen = FxHashSet::default();
    entries
        .iter()
        .filter(|it| !matches!(it.value, Value::Step(_)) && !seen.insert(identity(it)))
        .count()
}

/// The lists of the entries that are `wanted`.
pub fn lists<'a>(items: &[Item<'a>], wanted: fn(Value) -> bool) -> Vec<List<'a>> {
    let runs = runs(items, wanted);
    let mut all_series: Vec<Vec<&Run>> = Vec::new();
    for run in &runs {
        all_series.resize_with(all_series.len().max(run.series + 1), Vec::new);
        all_series[run.series].push(run);
    }
    let mut lists = Vec::new();
    for series in &mut all_series {
        if is_numbering(series) {
            series.clear();
        } else {
            add_series(series, &mut lists);
        }
    }
    lists.extend(story(&runs, &all_series));
    lists.retain(|list| !list.entries.is_empty());
    lists
}

fn counts_up<'a>(mut entries: impl Iterator<Item = &'a Entry<'a>>) -> bool {
    let Some(Ok(first @ (0 | 1))) = entries.next().map(|it| it.text.parse::<u32>()) else {
        return false;
    };
    entries.zip(first + 1..).all(|(entry, count)| entry.text.parse() == Ok(count))
}

/// `1.`, `2.`, `3.` at the head of lines.
fn is_numbering(series: &[&Run]) -> bool {
    series.iter().all(|run| run.has_company && !run.has_words && run.entries.len() == 1)
        && counts_up(series.iter().map(|run| &run.entries[0]))
}

fn add_series<'a>(series: &[&Run<'a>], lists: &mut Vec<List<'a>>) {
    let parts = parts(series);
    if parts.len() > 1 {
        lists.push(List { is_certain: false, ..List::of(series) });
    }
    for part in ends(&parts) {
        let whole = List::of(part);
        let is_moves = matches!(whole.entries[0].value, Value::Step(_));
        let long_runs: Vec<_> = part.iter().copied().filter(|run| run.entries.len() > 1).collect();
        if part.len() > 1 {
            for &run in ends(&long_runs) {
                let list = List::of(&[run]);
                let is_one_of_few = part.len() < 3 && (is_moves || repeats(&whole.entries) > 0);
                lists.push(List { is_certain: list.is_certain && is_one_of_few, ..list });
            }
            add_tables(part, &whole, lists);
        }
        if part.len() == 1 && part[0].may_own_first && whole.entries.len() > 2 {
            lists.push(whole.guess(whole.entries[1..].to_vec()));
        }
        // The moves in a log include those that were taken back.
        let is_log = is_moves && part.len() > 1 && (part[0].has_words || !long_runs.is_empty());
        lists.push(List { is_certain: whole.is_certain && !is_log, ..whole });
    }
}

fn ends<T>(all: &[T]) -> impl Iterator<Item = &T> {
    let is_kept = |place: usize| place.min(all.len() - 1 - place) < KEPT_AT_EACH_END;
    all.iter().enumerate().filter(move |(place, _)| is_kept(*place)).map(|(_, it)| it)
}

/// A series is cut where it begins to repeat itself after a heading, or after a column of entries.
fn parts<'r, 'a>(series: &'r [&'r Run<'a>]) -> Vec<&'r [&'r Run<'a>]> {
    let (mut parts, mut first, mut seen) = (Vec::new(), 0, FxHashSet::default());
    for (place, run) in series.iter().enumerate() {
        let ends_column = place > 2
            && run.entries.len() > 2
            && series[place - 3..place].iter().all(|it| it.entries.len() == 1);
        let is_new_section = ends_column || place > 0 && series[place - 1].section != run.section;
        let is_new_topic = run.topic != Topic::Unknown && run.topic != series[first].topic;
        let is_anew = is_new_topic && series[first].topic != Topic::Unknown
            || seen.contains(&identity(&run.entries[0]));
        if is_new_section && is_anew {
            parts.push(&series[first..place]);
            (first, seen) = (place, FxHashSet::default());
        }
        seen.extend(run.entries.iter().map(identity));
    }
    parts.push(&series[first..]);
    parts
}

/// Each column of a table, and the rows without a size or a total at one end.
fn add_tables<'a>(rows: &[&Run<'a>], whole: &List<'a>, lists: &mut Vec<List<'a>>) {
    let width = rows[0].entries.len();
    if (2..=MOST_COLUMNS).contains(&width) && rows.iter().all(|row| row.entries.len() == width) {
        for column in 0..width {
            let entries: Vec<_> = rows.iter().map(|row| row.entries[column]).collect();
            if column > 0 || !counts_up(entries.iter()) {
                lists.push(whole.guess(entries));
            }
        }
    }
    let (all, count) = (&whole.entries, whole.entries.len());
    let is_total = |row: &Run| match row.entries[..] {
        [only] => only.text.parse().is_ok_and(|it: usize| it + 1 == count || it + 2 == count),
        _ => false,
    };
    let is_size = match all[0].value {
        Value::Position(rows, cols) => all[1..]
            .iter()
            .all(|it| matches!(it.value, Value::Position(row, col) if row < rows && col < cols)),
        _ => false,
    };
    if is_total(rows[0]) || is_size {
        lists.push(whole.guess(all[1..].to_vec()));
    }
    if is_total(rows[rows.len() - 1]) {
        lists.push(whole.guess(all[..count - 1].to_vec()));
    }
}

/// The nodes of a log in the order first named: "Start at A", "A -> B", "Stack: A B C".
fn story<'a>(runs: &[Run<'a>], all_series: &[Vec<&Run>]) -> Option<List<'a>> {
    // One list that is wrapped over lines is no log.
    let is_log = |series: &Vec<&Run>| {
        let is_pictures = || {
            series[0].topic == Topic::Frontier || repeats(&List::of(parts(series)[0]).entries) > 1
        };
        !series.is_empty()
            && (series.iter().all(|run| run.entries.len() <= 2)
                || series.len() > 2 && is_pictures())
    };
    let logs: Vec<_> = all_series.iter().map(is_log).collect();
    let is_told = |run: &&Run| match run.topic {
        Topic::Refused | Topic::Finishes | Topic::Path => false,
        Topic::Aside => all_series[run.series].len() > 2,
        _ => true,
    };
    let told: Vec<_> = runs.iter().filter(|run| logs[run.series]).filter(is_told).collect();
    let (mut entries, mut last_series) = (Vec::new(), FxHashMap::default());
    for line in told.chunk_by(|one, next| one.entries[0].line == next.entries[0].line) {
        for run in line {
            let alone_in = (line.len() == 1 && run.entries.len() == 1).then_some(run.series);
            let is_regular = all_series[run.series].len() > 1;
            for entry in run.entries.iter().filter(|it| is_regular || it.value != Value::Name(None))
            {
                // The same line twice over is a second visit, which must not be hidden.
                let last = last_series.insert(identity(entry), alone_in);
                if last.is_none() || (last == Some(alone_in) && alone_in.is_some()) {
                    entries.push(*entry);
                }
            }
        }
    }
    let is_nodes = told.len() > 1 && !matches!(entries.first()?.value, Value::Step(_));
    let (topic, algorithm) = (Topic::Unknown, None);
    is_nodes.then_some(List { entries, topic, algorithm, is_certain: false, form: Form::Pieced })
}
