//! Gathers entries into runs: those of one kind that stand together, with no words between.

use super::topics::{self, Topic};
use super::{Entry, FIGURE, Item, Label, UNREAD, Value};
use crate::search::Algorithm;
use rustc_hash::FxHashMap;

/// Words past this many bytes add nothing to a label.
const LONGEST_LABEL: usize = 120;

pub struct Run<'a> {
    pub entries: Vec<Entry<'a>>,
    /// Runs with the same words around them are parts of one series.
    pub series: usize,
    /// By its own words or, with none, by the heading just above it.
    pub label: Label,
    pub has_words: bool,
    /// Whether its first entry may be the end of its label, as in "DFS from 2 2 0 1".
    pub may_own_first: bool,
    /// How many headings and blank lines came before it.
    pub section: usize,
    /// Whether another run stands on its line.
    pub has_company: bool,
    /// How many brackets closed within it, as those of `[(A, B), (B, C)]` do.
    pub tuples: usize,
    /// Whether a number, or an entry of another kind, stands on its line.
    pub has_figure: bool,
}

/// A run, while its line is being read.
#[derive(Default)]
struct Draft<'a> {
    entries: Vec<Entry<'a>>,
    label: String,
    bracket: Option<char>,
    tuples: usize,
}

impl Draft<'_> {
    fn doubt(&self, topic: Topic) -> Option<&'static str> {
        // Java prints a set of visited nodes as it does a list, and mostly sorted.
        let is_sorted_visited = self.bracket == Some('[')
            && self.label.contains(" visited")
            && !self.label.contains(" order")
            && self.entries.len() > 2
            && self.entries.is_sorted_by_key(|entry| (entry.text.len(), entry.text));
        let doubts = [
            (self.bracket == Some('{'), "set"),
            (is_sorted_visited, "sorted"),
            (topic == Topic::Frontier, "frontier"),
        ];
        doubts.into_iter().find_map(|(applies, doubt)| applies.then_some(doubt))
    }
}

#[derive(Default)]
struct Gatherer<'a> {
    runs: Vec<Run<'a>>,
    series: FxHashMap<(String, bool), usize>,
    meanings: FxHashMap<String, (Topic, Option<Algorithm>)>,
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
    /// The line's numbers, and entries of another kind.
    figures: usize,
}

/// The runs of the entries that are `wanted`. Other entries are passed over.
pub fn runs<'a>(items: &[Item<'a>], wanted: fn(Value) -> bool) -> Vec<Run<'a>> {
    let mut gatherer = Gatherer::default();
    for (&item, is_matched) in items.iter().zip(matched_brackets(items)) {
        match item {
            Item::Entry(entry) if wanted(entry.value) => gatherer.add_entry(entry),
            Item::Entry(_) | Item::Mark(FIGURE) => gatherer.figures += 1,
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
        let is_joined =
            topics::joins(&words) && self.drafts.last().is_some_and(|it| it.entries.len() > 1);
        let label = match words.as_str() {
            "" | ":" if earlier.len() < LONGEST_LABEL => format!("{earlier}{words}"),
            _ => words.clone(),
        };
        match self.drafts.last_mut() {
            Some(last)
                if last.bracket == bracket
                    && (is_repeated || is_joined || words.is_empty() && !is_broken) =>
            {
                last.entries.push(entry);
            }
            _ => self.drafts.push(Draft { entries: vec![entry], label, bracket, tuples: 0 }),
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
                if let Some(draft) = self.drafts.last_mut() {
                    draft.tuples += usize::from(mark == ')' || !self.brackets.is_empty());
                }
                self.is_broken |= self.brackets.is_empty() && mark != ')';
                // The label of an empty list heads nothing on the next line.
                if self.brackets.is_empty() && self.words.ends_with(':') && !self.drafts.is_empty()
                {
                    self.words.clear();
                }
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
        let mut whole_line: String = drafts.iter().take(4).map(|draft| &*draft.label).collect();
        whole_line += &words;
        let (line_topic, algorithm) = self.meaning(&whole_line);
        for (place, mut draft) in drafts.into_iter().enumerate() {
            let may_own_first = topics::may_own_next(&draft.label);
            let (mut topic, own_algorithm) = self.meaning(&draft.label);
            let is_list = draft.entries.len() > 1;
            if is_list
                && draft.label.ends_with(':')
                && matches!(topic, Topic::Unknown | Topic::Aside)
                && place > 0
            {
                // "Path from A to C: A B C".
                topic = line_topic;
            } else if !is_list && place + 1 < count && topics::is_source(&draft.label) {
                topic = Topic::Refused;
            } else if !is_list && place + 1 == count {
                topic = self.add_later_words(&mut draft.label, topic, &words);
            }
            let has_words = draft.label.contains(|c: char| c.is_alphabetic() || c == '<');
            if topic == Topic::Unknown && !has_words && !self.heading.is_empty() {
                topic = topics::topic_of_heading(&self.heading);
            }
            let doubt = if is_cut { Some("cut") } else { draft.doubt(topic) };
            let algorithm = own_algorithm.or(algorithm).or(self.algorithm);
            let next = self.series.len();
            self.runs.push(Run {
                entries: draft.entries,
                series: *self.series.entry((draft.label, draft.bracket.is_some())).or_insert(next),
                label: Label { topic, algorithm, doubt, is_drawn: false },
                has_words,
                may_own_first,
                section: self.section,
                has_company: count > 1,
                has_figure: self.figures > 0,
                tuples: draft.tuples,
            });
        }
        if let Some(last) = self.runs.last_mut().filter(|_| is_cut) {
            last.label.doubt = Some("cut");
        }
        // A label that has its value, as in "Total: 3", heads nothing on the next line.
        let figures = std::mem::take(&mut self.figures);
        let has_value =
            figures > 2 || figures > 0 && matches!(line_topic, Topic::Aside | Topic::Finishes);
        if count == 0 || words.ends_with(':') {
            self.section += 1;
            self.algorithm = algorithm.or(self.algorithm);
            if !whole_line.is_empty() && !has_value {
                self.heading = whole_line;
            }
        } else {
            self.heading.clear();
        }
    }

    /// The words after a lone entry speak of it, as in "A finished" and "visit A: already seen",
    /// unless they are the label of a list that is empty, as in "visit A, queue: []".
    fn add_later_words(&mut self, label: &mut String, topic: Topic, words: &str) -> Topic {
        let later = self.meaning(words).0;
        let is_label = later == Topic::Frontier && topic != Topic::Unknown;
        if words.is_empty() || words.ends_with(':') || is_label {
            return topic;
        }
        *label = format!("{label} @{words}");
        match (topic, later) {
            (_, Topic::Aside) => topic,
            (Topic::Unknown, _) | (_, Topic::Refused) => later,
            _ => topic,
        }
    }

    fn meaning(&mut self, label: &str) -> (Topic, Option<Algorithm>) {
        if let Some(&known) = self.meanings.get(label) {
            return known;
        }
        let meaning = (topics::topic(label), topics::algorithm(label));
        self.meanings.insert(label.to_owned(), meaning);
        meaning
    }
}
