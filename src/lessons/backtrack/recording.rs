//! One search, recorded, and how it stands after any of its steps.

use super::board::Board;
use crate::record::{Calls, Record};
use crate::search::backtrack::{Step, Switches};
use crate::trace::NEVER;
use serde::Serialize;

pub const MOST_STEPS: u32 = 5_000_000;
const STEPS_A_SLICE: u32 = 20_000;

/// What a step did. The sentences and the listings go by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleEvent {
    Ready,
    Explore,
    Record,
    Discard,
    Prune,
    Choose,
    /// A return from a complete candidate.
    Complete,
    /// A return from a call that could make none of its choices.
    DeadEnd,
    Return,
    Undo,
    Forget,
}

pub struct Recording {
    pub switches: Switches,
    /// Its nodes are spots.
    pub record: Record<PuzzleEvent>,
    /// The steps that recorded a solution.
    pub solutions: Vec<u32>,
    /// The steps that made a call.
    calls: Vec<u32>,
    pub levels: u32,
    search: Box<dyn Iterator<Item = Step>>,
    chosen: u32,
    /// Whether the newest call has made a choice.
    has_chosen: bool,
}

/// A search between two steps. All lists are of spots, oldest first.
pub struct Snapshot {
    pub step: u32,
    pub event: PuzzleEvent,
    /// The entry of the choice that the step is about. The first call has none.
    pub entry: Option<u32>,
    /// The choices that lead here: those of the stack, and one just made or not yet undone.
    pub line: Vec<u32>,
    /// The choices in force. They are more than `line` once an undo has been forgotten.
    pub used: Vec<u32>,
}

impl Snapshot {
    /// In a maze a forgotten undo leaves only the mark.
    pub fn path(&self, board: &Board) -> Vec<u32> {
        board.values(if board.maze().is_some() { &self.line } else { &self.used })
    }
}

impl Recording {
    pub fn new(board: &Board, switches: Switches) -> Self {
        Self {
            switches,
            record: Record::default(),
            solutions: Vec::new(),
            calls: Vec::new(),
            levels: 0,
            search: board.search(switches),
            chosen: board.root(),
            has_chosen: false,
        }
    }

    /// Records a slice, and says whether that was the last. One step past the limit is kept: it
    /// shows that there are more, and holds the call of a choice made just before it.
    pub fn advance(&mut self, board: &Board) -> bool {
        for _ in 0..STEPS_A_SLICE {
            if self.is_cut_short() {
                return true;
            }
            let Some(step) = self.search.next() else { return true };
            self.write(board, step);
        }
        false
    }

    fn write(&mut self, board: &Board, step: Step) {
        let (now, record) = (self.record.steps(), &mut self.record);
        let spot = |record: &Record<PuzzleEvent>, choice| {
            let call = record.entry(record.current(now).unwrap_or(0));
            board.choice(call.node, call.depth, choice)
        };
        match step {
            Step::Explore => {
                let entry = record.call(self.chosen, PuzzleEvent::Explore);
                self.levels = self.levels.max(record.entry(entry).depth + 1);
                self.calls.push(now + 1);
                self.has_chosen = false;
            }
            Step::Record => {
                record.note(PuzzleEvent::Record);
                self.solutions.push(now + 1);
            }
            Step::Discard => record.note(PuzzleEvent::Discard),
            Step::Prune(choice) => {
                let entry = record.prune(spot(record, choice), PuzzleEvent::Prune);
                self.levels = self.levels.max(record.entry(entry).depth + 1);
            }
            Step::Choose(choice) => {
                self.chosen = spot(record, choice);
                record.note(PuzzleEvent::Choose);
            }
            Step::Return => {
                let has_chosen = std::mem::replace(&mut self.has_chosen, true);
                record.leave(match record.step(now).map(|last| last.fact) {
                    Some(PuzzleEvent::Record | PuzzleEvent::Discard) => PuzzleEvent::Complete,
                    _ if has_chosen => PuzzleEvent::Return,
                    _ => PuzzleEvent::DeadEnd,
                });
            }
            Step::Undo(_) => record.note(PuzzleEvent::Undo),
            Step::Forget(_) => record.note(PuzzleEvent::Forget),
        }
    }

    pub fn steps(&self) -> u32 {
        self.record.steps().min(MOST_STEPS)
    }

    pub fn is_cut_short(&self) -> bool {
        self.record.steps() > MOST_STEPS
    }

    pub fn event(&self, step: u32) -> PuzzleEvent {
        self.record.step(step).map_or(PuzzleEvent::Ready, |step| step.fact)
    }

    pub fn calls_by(&self, step: u32) -> u32 {
        self.calls.partition_point(|&call| call <= step) as u32
    }

    pub fn solutions_by(&self, step: u32) -> u32 {
        self.solutions.partition_point(|&found| found <= step) as u32
    }

    /// The first step after `step` that is one of `events`.
    pub fn next(&self, step: u32, events: &[PuzzleEvent]) -> Option<u32> {
        self.record
            .next(step, |later| events.contains(&later.fact))
            .filter(|&later| later <= MOST_STEPS)
    }

    /// The entry of the choice that a step is about.
    pub fn subject(&self, step: u32) -> Option<u32> {
        let about = match self.event(step) {
            PuzzleEvent::Choose => step + 1,
            PuzzleEvent::Undo | PuzzleEvent::Forget => step - 1,
            _ => step,
        };
        Some(self.record.step(about)?.entry)
    }

    pub fn spot(&self, entry: u32) -> Option<u32> {
        Some(self.record.entry(entry).node).filter(|&spot| spot != NEVER)
    }

    pub fn snapshot(&self, step: u32) -> Snapshot {
        let step = step.min(self.steps());
        let (event, entry) = (self.event(step), self.subject(step));
        let tip = match event {
            PuzzleEvent::Ready => Some(0),
            PuzzleEvent::Prune | PuzzleEvent::Undo | PuzzleEvent::Forget => {
                self.record.current(step)
            }
            _ => entry,
        };
        let mut line: Vec<_> =
            self.record.lineage(tip).filter_map(|entry| self.spot(entry)).collect();
        line.reverse();
        let used = if self.switches.undo {
            line.clone()
        } else {
            let made = self.record.opened_by(step + u32::from(event == PuzzleEvent::Choose)).max(1);
            (0..made)
                .filter(|&entry| !self.record.is_pruned(entry))
                .filter_map(|entry| self.spot(entry))
                .collect()
        };
        Snapshot { step, event, entry, line, used }
    }
}
