//! A student's moves on a whole graph, judged afresh from the `moves` setting. A step is one move,
//! right or wrong, so the same timeline is the exercise and its replay.

use super::story::{Story, TaskEvent};
use crate::judge::{Exercise, Mistake, Move, Score, Task};
use crate::search::Algorithm;
use crate::view::report::Feedback;
use crate::worlds::analysis::Arcs;
use crate::worlds::{Ends, Network};
use std::rc::Rc;

pub const RIGHT_MOVES: [&str; 4] = ["called", "rooted", "returned", "placed"];

/// How things stand after a move.
pub struct Turn {
    /// How much of the story has happened.
    pub step: u32,
    pub feedback: Feedback,
}

/// The story that the right moves make, and a turn for the beginning and for each move.
pub struct Practice {
    pub story: Story,
    pub turns: Vec<Turn>,
    score: Score,
    is_first_try: bool,
}

impl Practice {
    fn new(arcs: &Arcs) -> Self {
        let story = Story::new(arcs.clone());
        Self { story, turns: Vec::new(), score: Score::default(), is_first_try: true }
    }

    fn is_done(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.feedback.done)
    }

    /// Scores a move by its kind, as the path's exercise does.
    fn end_turn(&mut self, feedback: Feedback) {
        let score = &mut self.score;
        match feedback.kind {
            "begin" | "choose-root" => {}
            kind if RIGHT_MOVES.contains(&kind) => {
                score.score += u32::from(std::mem::replace(&mut self.is_first_try, true));
                score.max += 1;
            }
            kind => {
                self.is_first_try = false;
                match score.mistakes.iter_mut().find(|(known, _)| *known == kind) {
                    _ if kind.starts_with("hint") => score.hints += 1,
                    Some((_, count)) => *count += 1,
                    None => score.mistakes.push((kind, 1)),
                }
            }
        }
        let feedback = Feedback { score: Some(score.clone()), ..feedback };
        self.turns.push(Turn { step: self.story.steps(), feedback });
    }

    /// The student calls and returns, and chooses a new root whenever a tree is finished. The
    /// first root is entered for them, and a root with nothing left returns by itself.
    pub fn forest(arcs: &Arcs, roots: &[u32], strict: bool, moves: &[Move]) -> Self {
        let top = arcs.node_count() as u32;
        let network = Rc::new(UnderOneRoot { arcs: arcs.clone(), roots: roots.to_vec() });
        let ends = Ends { start: top, goals: Vec::new() };
        let mut exercise =
            Exercise::new(Task { network, ends, algorithm: Algorithm::Dfs, strict }, None);
        let mut practice = Self::new(arcs);
        exercise.play(Move::Go(roots[0]));
        practice.story.call(roots[0], None);
        practice.finish_root(&mut exercise, arcs);
        practice.end_turn(Feedback {
            kind: "begin",
            done: exercise.is_done(),
            ..Feedback::default()
        });
        for &step in moves {
            if practice.is_done() {
                break;
            }
            let judged = exercise.play(step);
            let at = Some(judged.at).filter(|&at| at != top);
            let witness = judged.witness.filter(|&node| node != top);
            let is_neighbour = |from, to| arcs.list(from).iter().any(|arc| arc.to == to);
            let kind = match (judged.kind, judged.node) {
                ("called", Some(node)) => {
                    practice.story.call(node, practice.story.edge_to(node));
                    if at.is_some() { "called" } else { "rooted" }
                }
                ("returned", _) => {
                    practice.story.leave(TaskEvent::Return);
                    "returned"
                }
                ("no-return", _) => "choose-root",
                // Nothing on the stack leads there, so the student meant to begin another tree.
                ("returned-early" | "jumped", Some(node))
                    if !exercise.is_visited(node)
                        && !practice
                            .story
                            .stack(practice.story.steps())
                            .any(|it| is_neighbour(it, node)) =>
                {
                    "root-too-soon"
                }
                (kind, _) => kind,
            };
            practice.finish_root(&mut exercise, arcs);
            let (node, done) = (judged.node, exercise.is_done());
            practice.end_turn(Feedback { kind, node, at, witness, done, ..Feedback::default() });
        }
        practice
    }

    fn finish_root(&mut self, exercise: &mut Exercise, arcs: &Arcs) {
        let stack: Vec<_> = self.story.stack(self.story.steps()).take(2).collect();
        if let [root] = stack[..]
            && arcs.list(root).iter().all(|arc| exercise.is_visited(arc.to))
        {
            exercise.play(Move::Back);
            self.story.leave(TaskEvent::Return);
        }
    }

    /// The student lists the nodes, first to last. `sorted` is the search's own order: it gives
    /// the hints, and under `strict` it is the only one that passes.
    pub fn topological(arcs: &Arcs, sorted: &[u32], strict: bool, moves: &[Move]) -> Self {
        let (mut practice, inward) = (Self::new(arcs), arcs.reversed());
        let mut is_placed = vec![false; sorted.len()];
        practice.end_turn(Feedback { kind: "begin", ..Feedback::default() });
        for &step in moves {
            let mut waiting = sorted.iter().copied().filter(|&node| !is_placed[node as usize]);
            let Some(next) = waiting.next() else { break };
            let node = if let Move::Go(node) = step { Some(node) } else { None };
            let before = |node| {
                inward.list(node).iter().map(|arc| arc.to).find(|&it| !is_placed[it as usize])
            };
            let (kind, witness) = match step {
                Move::Back => continue,
                Move::Hint => ("hint-go", Some(next)),
                Move::Go(node) if is_placed[node as usize] => ("placed-twice", None),
                Move::Go(node) if before(node).is_some() => ("placed-too-soon", before(node)),
                Move::Go(node) if strict && node != next => {
                    (Mistake::WrongOrder.name(), Some(next))
                }
                Move::Go(node) => {
                    is_placed[node as usize] = true;
                    practice.story.place(node);
                    ("placed", None)
                }
            };
            let done = practice.story.steps() as usize == sorted.len();
            practice.end_turn(Feedback { kind, node, witness, done, ..Feedback::default() });
        }
        practice
    }
}

/// A forest is one tree, once an extra node leads to every root. So the path's judge serves.
struct UnderOneRoot {
    arcs: Arcs,
    roots: Vec<u32>,
}

impl Network for UnderOneRoot {
    fn node_count(&self) -> usize {
        self.roots.len() + 1
    }

    fn degree(&self, node: u32) -> u32 {
        if node as usize == self.roots.len() { node } else { self.arcs.degree(node) }
    }

    fn neighbour(&self, node: u32, slot: u32) -> u32 {
        if node as usize == self.roots.len() {
            return self.roots[slot as usize];
        }
        self.arcs.neighbour(node, slot)
    }
}
