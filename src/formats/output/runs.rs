//! Gathers entries into runs: those of one kind that stand together, with no words between.

use super::topics::{self, Topic};
use super::{Entry, Item, UNREAD, Value};
use crate::search::Algorithm;
use rustc_hash::FxHashMap;

/// Words past this many bytes add nothing to a label.
const LONGEST_LABEL: usize = 120;

pub struct Run<'a> {
    pub entries: Vec<Entry<'a>>,
    /// Runs with the same words around them are parts of one series.
    pub series: usize,
    /// By its own words or, with none, by the heading just above it.
    pub topic: Topic,
    pub algorithm: Option<Algorithm>,
    pub has_words: bool,
    /// How many headings and blank lines came before it.
    pub section: usize,
    /// Whether another run stands on its line.
    pub has_company: bool,
    /// It is in braces, as a set with no order is, or a part of its line is missing.
    pub is_doubtful: bool,
}

/// A run, while its line is being read.
#[derive(Default)]
struct Draft<'a> {
    entries: Vec<Entry<'a>>,
    label: String,
    bracket: Option<char>,
}

#[derive(Default)]
struct Gatherer<'a> {
    runs: Vec<Run<'a>>,
    series: FxHashMap<(String, bool), usize>,
    section: usize,
    /// The heading on the line before, and the search that the latest heading named.
    heading: String,
    algorithm: Option<Algorithm>,
    drafts: Vec<Draft<'a>>,
    /// The words since the last entry.
    words: String,
    brackets: Vec<char>,
    is_broken: bool,
    is_cut: bool,
}

/// The runs of the entries that are `wanted`. Other entries are passed over.
pub fn runs<'a>(items: &[Item<'a>], wanted: fn(Value) -> bool) -> Vec<Run<'a>> {
    let mut gatherer = Gatherer::default();
    for (&item, is_matched) in items.iter().zip(matched_brackets(items)) {
        match item {
            Item::Entry(entry) if wanted(entry.value) => gatherer.add_entry(entry),
            Item::Entry(_) => {}
            Item::Word(word) => add_word(&mut gatherer.words, word),
            Item::Mark(mark) => gatherer.add_mark(mark, is_matched),
        }
    }
    gatherer.runs
}

pub fn add_word(label: &mut String, word: &str) {
    if label.len() < LONGEST_LABEL {
        label.extend(word.is_ascii().then_some(' '));
        label.extend(word.chars().take(LONGEST_LABEL).map(|c| c.to_ascii_lowercase()));
    }
}

/// For each item, whether it is a bracket that has a partner.
fn matched_brackets(items: &[Item]) -> Vec<bool> {
    let (mut is_matched, mut open) = (vec![false; items.len()], Vec::new());
    for (place, item) in items.iter().enumerate() {
        match *item {
            Item::Mark('(') => open.push((place, ')')),
            Item::Mark('[') => open.push((place, ']')),
            Item::Mark('{') => open.push((place, '}')),
            Item::Mark(mark) => {
                if let Some((partner, _)) = open.pop_if(|(_, closer)| *closer == mark) {
                    (is_matched[partner], is_matched[place]) = (true, true);
                }
            }
            _ => {}
        }
    }
    is_matched
}

impl<'a> Gatherer<'a> {
    fn add_entry(&mut self, entry: Entry<'a>) {
        let words = std::mem::take(&mut self.words);
        let is_broken = std::mem::take(&mut self.is_broken);
        let bracket = self.brackets.iter().rev().take(4).copied().find(|&it| it != '(');
        let bracket = bracket.or(self.brackets.first().copied());
        let earlier = self.drafts.last().map_or("", |draft| &draft.label);
        // `Point(0, 0) -> Point(0, 1)`, and `visit A visit B`.
        let is_repeated = words.len() > 1 && earlier.ends_with(&words);
        let label = match words.as_str() {
            "" | ":" if earlier.len() < LONGEST_LABEL => format!("{earlier}{words}"),
            _ => words.clone(),
        };
        match self.drafts.last_mut() {
            Some(last)
                if last.bracket == bracket && (is_repeated || words.is_empty() && !is_broken) =>
            {
                last.entries.push(entry);
            }
            _ => self.drafts.push(Draft { entries: vec![entry], label, bracket }),
        }
    }

    fn add_mark(&mut self, mark: char, is_matched: bool) {
        let is_numbered =
            matches!(&self.drafts[..], [only] if only.entries.len() == 1 && only.label.is_empty());
        match mark {
            '\n' if self.brackets.is_empty() => self.end_line(),
            '(' | '[' | '{' if is_matched => self.brackets.push(mark),
            '(' | '[' | '{' | UNREAD => self.is_cut = true,
            '…' => self.is_cut |= self.words.is_empty(),
            ')' | ']' | '}' if is_matched => {
                self.brackets.pop();
                self.is_broken |= self.brackets.is_empty() && mark != ')';
            }
            '.' | ')' if is_numbered && self.words.is_empty() => self.words.push(':'),
            ':' if !self.words.ends_with(':') => self.words.push(':'),
            // `-> A` and `<- A` tell a call from a return.
            '<' | '←' | '>' | '→' | '+' if self.drafts.is_empty() && self.words.is_empty() => {
                self.words.push(mark);
            }
            _ => {}
        }
    }

    fn end_line(&mut self) {
        let (words, drafts) = (std::mem::take(&mut self.words), std::mem::take(&mut self.drafts));
        let (is_cut, count) = (std::mem::take(&mut self.is_cut), drafts.len());
        let is_heading = count == 0 || words.ends_with(':');
        let mut whole_line: String = drafts.iter().take(4).map(|draft| &*draft.label).collect();
        whole_line += &words;
        let algorithm = topics::algorithm(&whole_line);
        for (place, Draft { entries, mut label, bracket }) in drafts.into_iter().enumerate() {
            let has_words = |label: &str| label.contains(|c: char| c.is_alphabetic() || c == '<');
            let mut topic = topics::topic(&label);
            if label.ends_with(':')
                && place > 0
                && matches!(topic, Topic::Unknown | Topic::Aside)
                && entries.len() > 1
            {
                // "Path from A to C: A B C".
                topic = topics::topic(&whole_line);
            }
            if place + 1 == count && entries.len() == 1 {
                // "A finished", and "visit A: already seen".
                label = format!("{label} @{}", words.trim_end_matches(':'));
                let later = topics::topic(&label);
                if later == Topic::Refused || (topic == Topic::Unknown && later != Topic::Aside) {
                    topic = later;
                }
            }
            let has_words = has_words(&label);
            if topic == Topic::Unknown && !has_words {
                topic = topics::topic_of_heading(&self.heading);
            }
            let key = (label.trim_end_matches(" @").to_owned(), bracket.is_some());
            let next = self.series.len();
            self.runs.push(Run {
                entries,
                series: *self.series.entry(key).or_insert(next),
                topic,
                algorithm: topics::algorithm(&label).or(algorithm).or(self.algorithm),
                has_words,
                section: self.section,
                has_company: count > 1,
                is_doubtful: is_cut || bracket == Some('{'),
            });
        }
        if is_cut
            && count == 0
            && let Some(last) = self.runs.last_mut()
        {
            last.is_doubtful = true;
        }
        self.section += usize::from(is_heading);
        self.algorithm = algorithm.filter(|_| is_heading).or(self.algorithm);
        if count > 0 || !words.is_empty() {
            self.heading = if is_heading { whole_line } else { String::new() };
        }
    }
}
