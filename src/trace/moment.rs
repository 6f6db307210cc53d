//! What happened at a step, worked out from the entries' times.

use super::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Call,
    Return,
    Add,
    Replace,
    Take,
    Skip,
    /// The move at this place in the entry's list was not made.
    Reject {
        slot: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub kind: EventKind,
    /// The entry that was opened or closed, or whose move was rejected.
    pub entry: u32,
    /// The entry trying its moves afterwards. None once the first call has returned.
    pub current: Option<u32>,
}

impl Trace {
    /// The event that `step` made. There is none at step 0, and the last one stands for ever.
    pub fn moment(&self, step: u32) -> Option<Moment> {
        let step = step.min(self.steps);
        let newest = self.opened_by(step).checked_sub(1)?;
        if !self.is_recursive() {
            return Some(self.frontier_moment(step, newest, self.last_taken(step)?));
        }
        Some(match self.last_return(step) {
            Some(returned) => self.after_return(step, returned),
            _ if self.entry(newest).opened == step => {
                Moment { kind: EventKind::Call, entry: newest, current: Some(newest) }
            }
            _ => self.rejection(step, newest),
        })
    }

    fn after_return(&self, step: u32, returned: u32) -> Moment {
        match self.parent(returned) {
            Some(caller) if self.entry(returned).closed < step => self.rejection(step, caller),
            current => Moment { kind: EventKind::Return, entry: returned, current },
        }
    }

    fn rejection(&self, step: u32, entry: u32) -> Moment {
        let kind = EventKind::Reject { slot: self.moves_tried(entry, step) - 1 };
        Moment { kind, entry, current: Some(entry) }
    }

    fn frontier_moment(&self, step: u32, newest: u32, taken: u32) -> Moment {
        let (kind, entry) = match step - self.entry(taken).closed {
            0 if self.was_skipped(taken) => (EventKind::Skip, taken),
            0 => (EventKind::Take, taken),
            _ if self.replacements.binary_search(&step).is_ok() => (EventKind::Replace, newest),
            _ if self.entry(newest).opened == step => (EventKind::Add, newest),
            moves => (EventKind::Reject { slot: moves - 1 }, taken),
        };
        Moment { kind, entry, current: Some(taken) }
    }

    /// The calls that a call has made by `step`, in order.
    pub fn calls_made(&self, caller: u32, step: u32) -> impl Iterator<Item = u32> {
        let if_made = move |call: u32| {
            let entry = self.entries.get(call as usize)?;
            (entry.parent == caller && entry.opened <= step).then_some(call)
        };
        let next_sibling = move |&call: &u32| if_made(self.opened_by(self.entry(call).closed));
        std::iter::successors(if_made(caller + 1), next_sibling)
    }

    /// How many moves a call on the stack has tried by `step`, the one that it waits for included.
    pub fn moves_tried(&self, caller: u32, step: u32) -> u32 {
        // Every step since the call is one of its moves, except those spent inside other calls.
        let inside = |call| self.entry(call).closed.min(step) - self.entry(call).opened;
        step - self.entry(caller).opened - self.calls_made(caller, step).map(inside).sum::<u32>()
    }
}
