//! The rules of "Be the search", in which the student makes one move at a time.

use super::trail::Trail;
use super::{Mistake, Move, MoveVerdict, Outcome, Rules, Task};
use crate::search::{Algorithm, Event};
use crate::worlds::maze::Grid;

/// The kind of a move, and its witness.
type Finding = (&'static str, Option<u32>);

pub struct Exercise {
    task: Task,
    grid: Option<Grid>,
    trail: Trail,
    current: u32,
    /// For `dfs`, the calls that wait below the current one, and a flag for each node among them.
    callers: Vec<u32>,
    is_caller: Vec<bool>,
    /// For `bfs`, the ticket of the current node.
    ticket: u32,
    /// For the stack algorithms, the engine's events that are still to come.
    script: std::vec::IntoIter<Event<u32>>,
    events: Vec<Event<u32>>,
    is_done: bool,
}

impl Rules for Exercise {
    fn play(&mut self, step: Move) -> MoveVerdict {
        let at = Some(self.current);
        let node = if let Move::Go(node) = step { Some(node) } else { None };
        let verdict = |outcome, (kind, witness): Finding| MoveVerdict {
            node,
            at,
            ..MoveVerdict::new(outcome, kind, witness)
        };
        let finding = match step {
            _ if self.is_done => return verdict(Outcome::Ignored, ("done", None)),
            Move::Hint => return verdict(Outcome::Hint, self.hint()),
            Move::Go(node) if self.callers.last() != Some(&node) => self.go(node),
            _ => self.go_back(),
        };
        match finding {
            Ok(right) => {
                self.settle();
                verdict(Outcome::Right, right)
            }
            Err(wrong) => {
                let node = node.filter(|_| wrong.0 != "wall");
                let resembles = node.and_then(|node| self.trail.would_choose(node));
                MoveVerdict { resembles, ..verdict(Outcome::Mistake, wrong) }
            }
        }
    }

    fn searched(&self) -> u32 {
        self.events.len() as u32
    }

    fn is_done(&self) -> bool {
        self.is_done
    }
}

impl Exercise {
    /// Begins with the start entered. Given the `grid` of a maze, it tells a wall from a jump.
    ///
    /// # Panics
    /// If the task's ends are not nodes of its network.
    pub fn new(task: Task, grid: Option<Grid>) -> Self {
        let start = task.ends.start;
        let script = match task.algorithm {
            Algorithm::Dfs | Algorithm::Bfs => Vec::new(),
            stack => task.run(stack).filter(|event| !matches!(event, Event::Reject(_))).collect(),
        };
        let mut exercise = Self {
            trail: Trail::new(&task),
            is_caller: vec![false; task.network.node_count()],
            task,
            grid,
            current: start,
            callers: Vec::new(),
            ticket: 0,
            script: script.into_iter(),
            events: Vec::new(),
            is_done: false,
        };
        exercise.trail.visit(start);
        match exercise.task.algorithm {
            Algorithm::Dfs => exercise.events.push(Event::Call(start)),
            Algorithm::Bfs => exercise.events.push(Event::Take { state: start, ticket: 0 }),
            _ => exercise.take_from_stack(),
        }
        exercise.settle();
        exercise
    }

    /// The student's search so far, as the engine would report it, without rejections.
    pub fn events(&self) -> &[Event<u32>] {
        &self.events
    }

    /// For `bfs`, this is true of the nodes in the queue too.
    pub fn is_visited(&self, node: u32) -> bool {
        self.trail.is_visited(node)
    }

    fn hint(&mut self) -> Finding {
        match self.due_return() {
            Some(caller) => ("hint-back", Some(caller)),
            None => ("hint-go", self.trail.next_visit().map(|due| due.to)),
        }
    }

    /// The caller, if the current call has nothing left to try.
    fn due_return(&mut self) -> Option<u32> {
        let caller = self.callers.last().copied();
        caller.filter(|_| self.trail.first_unvisited_neighbour(self.current).is_none())
    }

    fn go_back(&mut self) -> Result<Finding, Finding> {
        let &caller = self.callers.last().ok_or(("no-return", None))?;
        if let Some(left) = self.trail.first_unvisited_neighbour(self.current) {
            return Err((Mistake::ReturnedEarly.name(), Some(left)));
        }
        self.callers.pop();
        self.is_caller[caller as usize] = false;
        self.current = caller;
        self.events.push(Event::Return { to: Some(caller), found: false });
        Ok(("returned", Some(caller)))
    }

    fn go(&mut self, node: u32) -> Result<Finding, Finding> {
        if let Some(wrong) = self.fault(node) {
            return Err(wrong);
        }
        self.trail.visit(node);
        let kind = match self.task.algorithm {
            Algorithm::Dfs => {
                self.callers.push(self.current);
                self.is_caller[self.current as usize] = true;
                self.current = node;
                self.events.push(Event::Call(node));
                "called"
            }
            Algorithm::Bfs => {
                self.events.push(Event::Add(node));
                "added"
            }
            _ => {
                self.current = node;
                self.take_from_stack();
                "taken"
            }
        };
        Ok((kind, None))
    }

    /// What is wrong with going to `node`, which is not the caller.
    fn fault(&mut self, node: u32) -> Option<Finding> {
        let (mistake, due_return) = (self.trail.mistake(node), self.due_return());
        if mistake.is_none() && due_return.is_none() {
            return None;
        }
        let touches = self.grid.is_some_and(|grid| grid.direction(self.current, node).is_some());
        // A stack may hold a cell from behind a wall: then the order is at fault, not the wall.
        if touches && mistake != Some(Mistake::WrongOrder) && !self.task.leads(self.current, node) {
            return Some(("wall", None));
        }
        let is_ancestor = self.is_caller.get(node as usize) == Some(&true);
        let next = self.trail.next_visit().map(|due| due.to);
        Some(match mistake {
            Some(Mistake::NotAdjacent) => (Mistake::NotAdjacent.name(), None),
            Some(Mistake::Revisit) if !is_ancestor => (Mistake::Revisit.name(), None),
            Some(mistake) if due_return.is_none() => match mistake {
                Mistake::Revisit if self.task.leads(self.current, node) => (mistake.name(), None),
                Mistake::Revisit => (Mistake::ReturnedEarly.name(), next),
                _ => (mistake.name(), next),
            },
            _ => ("jumped", due_return),
        })
    }

    /// Plays the engine's events through its next visit, and the pushes that follow from it.
    fn take_from_stack(&mut self) {
        for event in self.script.by_ref() {
            self.events.push(event);
            if event.visit().is_some() {
                break;
            }
        }
        while let [Event::Add(_), ..] = self.script.as_slice() {
            self.events.extend(self.script.next());
        }
    }

    /// Does what needs no decision from the student, and sees whether the search is over.
    fn settle(&mut self) {
        let is_at_goal = self.trail.is_at_goal();
        if self.task.algorithm == Algorithm::Bfs && !is_at_goal {
            while self.trail.first_unvisited_neighbour(self.current).is_none()
                && let Some(&state) = self.trail.visited().get(self.ticket as usize + 1)
            {
                (self.current, self.ticket) = (state, self.ticket + 1);
                self.events.push(Event::Take { state, ticket: self.ticket });
            }
        }
        self.is_done = is_at_goal || (self.callers.is_empty() && self.trail.next_visit().is_none());
        if self.is_done {
            self.events.extend(&mut self.script);
        }
    }
}
