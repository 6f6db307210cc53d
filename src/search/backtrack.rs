//! Backtracking, one step at a time. It does exactly what this recursive function does:
//!
//! ```text
//! def explore(depth):                          # Explore
//!     if is_complete(depth):
//!         if is_solution(): record(path)       # Record, or Discard
//!         return                               # Return
//!     for choice in choices(depth):
//!         if is_hopeless(choice): continue     # Prune
//!         choose(choice)                       # Choose
//!         explore(depth + 1)
//!         undo(choice)                         # Undo
//!     return                                   # Return
//! ```
//!
//! Compare `depth_first.rs`, where a mark stays for good. Here all calls share one candidate, and
//! each hands it back as it found it, so that the next choice starts from the same place.

use std::ops::Range;

/// An answer under construction. `depth` choices have been made, and choices count from 0.
pub trait Candidate {
    /// Whether there is nothing left to choose.
    fn is_complete(&self, depth: usize) -> bool;
    /// Whether a complete candidate obeys the rules.
    fn is_solution(&self) -> bool;
    /// How many ways there are to go on.
    fn choices(&self, depth: usize) -> u32;
    /// Whether it is plain already that no solution lies beyond `choice`.
    fn is_hopeless(&self, depth: usize, choice: u32) -> bool;
    /// How many choices in a row, from `choice` on, are known at a glance to be hopeless.
    fn hopeless_run(&self, _depth: usize, _choice: u32) -> u32 {
        0
    }
    fn choose(&mut self, depth: usize, choice: u32);
    /// The exact opposite of `choose`.
    fn undo(&mut self, depth: usize, choice: u32);
    /// What is left of `undo` when it is forgotten.
    fn forget(&mut self) {}
    /// The answer so far.
    fn path(&self) -> &[u32];
}

/// One step of backtracking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The recursive function is called.
    Explore,
    /// The candidate is complete, and a solution.
    Record,
    /// The candidate is complete, and no solution.
    Discard,
    /// A choice is passed over, with everything that would follow from it.
    Prune(u32),
    Choose(u32),
    /// The newest call ends. That alone takes nothing back.
    Return,
    Undo(u32),
    /// A choice should be undone here, and is not.
    Forget(u32),
}

/// Two lines of the function can be left out, to see what they are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switches {
    pub prune: bool,
    pub undo: bool,
}

/// The line of the function that runs next.
#[derive(Clone, Copy)]
enum Line {
    Explore,
    Test,
    Loop,
    Return,
    Undo,
}

/// A backtracking search in progress. Its memory grows with the depth, and with nothing else.
pub struct Backtrack<C> {
    pub candidate: C,
    switches: Switches,
    /// For each call, the choices that it has left.
    stack: Vec<Range<u32>>,
    line: Line,
}

impl<C: Candidate> Backtrack<C> {
    pub fn new(candidate: C, switches: Switches) -> Self {
        Self { candidate, switches, stack: Vec::new(), line: Line::Explore }
    }

    #[inline(always)]
    fn explore(&mut self) -> (Step, Line) {
        let depth = self.stack.len();
        self.stack.push(0..self.candidate.choices(depth));
        (Step::Explore, if self.candidate.is_complete(depth) { Line::Test } else { Line::Loop })
    }

    #[inline(always)]
    fn test(&self) -> (Step, Line) {
        (if self.candidate.is_solution() { Step::Record } else { Step::Discard }, Line::Return)
    }

    #[inline(always)]
    fn try_next_choice(&mut self) -> (Step, Line) {
        let depth = self.stack.len() - 1;
        let Some(choice) = self.stack[depth].next() else { return self.leave() };
        if self.switches.prune && self.candidate.is_hopeless(depth, choice) {
            return (Step::Prune(choice), Line::Loop);
        }
        self.candidate.choose(depth, choice);
        (Step::Choose(choice), Line::Explore)
    }

    #[inline(always)]
    fn leave(&mut self) -> (Step, Line) {
        self.stack.pop();
        (Step::Return, Line::Undo)
    }

    /// The caller takes back its latest choice. The first call has no caller: that is the end.
    #[inline(always)]
    fn undo(&mut self) -> Option<(Step, Line)> {
        let choice = self.stack.last()?.start - 1;
        if !self.switches.undo {
            self.candidate.forget();
            return Some((Step::Forget(choice), Line::Loop));
        }
        self.candidate.undo(self.stack.len() - 1, choice);
        Some((Step::Undo(choice), Line::Loop))
    }

    /// Runs on to the next `Explore`, `Record` or `Discard`, for those who need no other step.
    #[inline(always)]
    pub fn next_call_or_test(&mut self) -> Option<Step> {
        if let Line::Explore | Line::Test = self.line {
            return self.next();
        }
        let mut line = self.line;
        loop {
            if let Line::Return = line {
                line = self.leave().1;
            }
            if let Line::Undo = line {
                self.undo()?;
            }
            let depth = self.stack.len().checked_sub(1)?;
            if self.switches.prune {
                let left = &mut self.stack[depth];
                left.start += self.candidate.hopeless_run(depth, left.start);
            }
            line = self.try_next_choice().1;
            if let Line::Explore = line {
                let step;
                (step, self.line) = self.explore();
                return Some(step);
            }
        }
    }
}

impl<C: Candidate> Iterator for Backtrack<C> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        let (step, next_line) = match self.line {
            Line::Explore => self.explore(),
            Line::Test => self.test(),
            Line::Loop => self.try_next_choice(),
            Line::Return => self.leave(),
            Line::Undo => self.undo()?,
        };
        self.line = next_line;
        Some(step)
    }
}
