//! Ways to read a program's output, allowing for the slips that students make in printing it.

use super::Subject;
use crate::formats::output::{Entry, Value};
use crate::worlds::maze::Direction;

#[derive(Clone, Copy, Default)]
pub struct Slips {
    swapped: bool,
    one_based: bool,
    backwards: bool,
    /// Moves that lead from the goal to the start, and are not merely listed last first.
    from_goal: bool,
}

impl Slips {
    /// Every reading of `value`'s kind of output, those with fewer slips first.
    pub fn possible(value: Value) -> impl Iterator<Item = Self> {
        let sets: &[u8] = match value {
            Value::Position(..) => &[0, 4, 1, 2, 5, 6, 3, 7],
            Value::Step(_) => &[0, 4, 12, 1, 5, 13],
            Value::Name(_) => &[0, 4, 2, 6],
        };
        sets.iter().map(|set| Self {
            swapped: set & 1 != 0,
            one_based: set & 2 != 0,
            backwards: set & 4 != 0,
            from_goal: set & 8 != 0,
        })
    }

    pub fn names(self) -> Vec<&'static str> {
        let all = [
            (self.swapped, "swapped"),
            (self.one_based, "one-based"),
            (self.backwards, "backwards"),
        ];
        all.into_iter().filter_map(|(is_made, name)| is_made.then_some(name)).collect()
    }
}

pub struct Printout<'a> {
    subject: Subject<'a>,
    start: u32,
    entries: Vec<Entry<'a>>,
    /// In a graph whose names count from 0, the node that each number names.
    numbered: Vec<Option<u32>>,
}

impl<'a> Printout<'a> {
    /// There must be at least one entry.
    pub fn new(subject: Subject<'a>, start: u32, entries: Vec<Entry<'a>>) -> Self {
        let mut numbered = Vec::new();
        if let Subject::Graph(graph) = subject
            && graph.names().iter().any(|name| name == "0")
        {
            numbered.resize(graph.names().len(), None);
            for (node, name) in (0..).zip(graph.names()) {
                if let Some(slot) = name.parse().ok().and_then(|n: usize| numbered.get_mut(n)) {
                    *slot = Some(node);
                }
            }
        }
        Self { subject, start, entries, numbered }
    }

    pub fn sample(&self) -> Value {
        self.entries[0].value
    }

    pub fn has_steps(&self) -> bool {
        matches!(self.sample(), Value::Step(_))
    }

    /// How many nodes it lists. Moves imply the start as well.
    pub fn total(&self) -> usize {
        self.entries.len() + usize::from(self.has_steps())
    }

    /// The entry behind the node at `index`, or the last one if there is no such node.
    pub fn entry(&self, slips: Slips, index: usize) -> Entry<'a> {
        let last = self.entries.len() - 1;
        let place = index.saturating_sub(self.has_steps().into()).min(last);
        self.entries[if slips.backwards { last - place } else { place }]
    }

    /// The nodes with `slips` corrected, up to the first entry that names none.
    pub fn nodes(&self, slips: Slips) -> impl Iterator<Item = u32> {
        let mut previous = self.start;
        (0..self.total()).map_while(move |index| {
            if index > 0 || !self.has_steps() {
                previous = self.node(slips, self.entry(slips, index), previous)?;
            }
            Some(previous)
        })
    }

    fn node(&self, slips: Slips, entry: Entry, previous: u32) -> Option<u32> {
        match (entry.value, self.subject) {
            (Value::Position(first, second), Subject::Maze(maze)) => {
                let (row, col) = if slips.swapped { (second, first) } else { (first, second) };
                let base = i64::from(slips.one_based);
                maze.grid.cell(i64::from(row) - base, i64::from(col) - base)
            }
            (Value::Step(way), Subject::Maze(maze)) => {
                // Swapping rows and columns turns up into left, and down into right.
                let way = if slips.swapped { Direction::ALL[(way as usize + 2) % 4] } else { way };
                maze.grid.beside(previous, if slips.from_goal { way.opposite() } else { way })
            }
            (Value::Name(node), _) if !slips.one_based => node,
            _ => *self.numbered.get(entry.text.parse::<usize>().ok()?.checked_sub(1)?)?,
        }
    }
}
