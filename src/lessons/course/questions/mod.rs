//! Questions made from a seed. Each right answer is read off the engine's own run.
//!
//! A seed is a promise here too, since answers are stored by it: `tests/fixtures` freezes them.
//! So a change to what a kind draws, or to the order of its draws, needs a new version.

mod backtracking;
mod draw;
mod graphs;
mod mazes;
mod question;
mod steps;

pub use draw::Draw;
pub use question::{AnswerForm, Attributes, Question, Verdict};

use crate::limits::choose;
use crate::message::Result;
use graphs::{GraphSearch, acyclic, directed, undirected};
use mazes::{MazeSearch, perfect, with_loops};

/// Gives up if there is nothing of its kind to ask about the `Search`.
type Ask<Search> = fn(&Search, &mut Draw) -> Option<Question>;
type Generate<T> = fn(&mut Draw) -> Option<T>;

/// What a kind of question is about. The first two can be asked of any graph or maze, and say
/// how to make one that suits.
enum Topic {
    Graph(Generate<GraphSearch>, Ask<GraphSearch>),
    Maze(Generate<MazeSearch>, Ask<MazeSearch>),
    Other(Generate<Question>),
}

pub struct QuestionKind {
    pub name: &'static str,
    topic: Topic,
}

impl QuestionKind {
    pub const ALL: &[Self] = &[
        Self { name: "visit-order", topic: Topic::Graph(undirected, graphs::visit_order) },
        Self { name: "stack", topic: Topic::Graph(undirected, graphs::stack) },
        Self { name: "times", topic: Topic::Graph(directed, graphs::times) },
        Self { name: "edge-kind", topic: Topic::Graph(directed, graphs::edge_kind) },
        Self { name: "impossible", topic: Topic::Graph(undirected, graphs::impossible) },
        Self { name: "topological", topic: Topic::Graph(acyclic, graphs::topological) },
        Self { name: "calls", topic: Topic::Graph(directed, graphs::calls) },
        Self { name: "pushed", topic: Topic::Graph(undirected, graphs::pushed) },
        Self { name: "cycle", topic: Topic::Graph(directed, graphs::cycle) },
        Self { name: "strong", topic: Topic::Graph(directed, graphs::strong) },
        Self { name: "next", topic: Topic::Maze(perfect, mazes::next) },
        Self { name: "running", topic: Topic::Maze(perfect, mazes::running) },
        Self { name: "on-stack", topic: Topic::Maze(perfect, mazes::on_stack) },
        Self { name: "returns", topic: Topic::Maze(perfect, mazes::returns) },
        Self { name: "after-goal", topic: Topic::Maze(perfect, mazes::after_goal) },
        Self { name: "depth", topic: Topic::Other(mazes::depth) },
        Self { name: "shortest", topic: Topic::Maze(with_loops, mazes::shortest) },
        Self { name: "undo", topic: Topic::Other(backtracking::undo) },
        Self { name: "marks", topic: Topic::Other(backtracking::marks) },
        Self { name: "prune", topic: Topic::Other(backtracking::prune) },
        Self { name: "state", topic: Topic::Other(backtracking::state) },
        Self { name: "same-list", topic: Topic::Other(backtracking::same_list) },
    ];

    pub fn named(name: &str) -> Result<&'static Self> {
        choose("ask", name, &Self::ALL.iter().map(|kind| (kind.name, kind)).collect::<Vec<_>>())
    }

    /// Draws until the question is one that tells right thinking from wrong.
    pub fn generate(&self, mut draw: Draw) -> Question {
        loop {
            if let Some(question) = self.try_once(&mut draw).filter(|made| made.is_telling) {
                return question.finished(self.name, &mut draw);
            }
        }
    }

    fn try_once(&self, draw: &mut Draw) -> Option<Question> {
        match self.topic {
            Topic::Graph(generate, ask) => ask(&generate(draw)?, draw),
            Topic::Maze(generate, ask) => ask(&generate(draw)?, draw),
            Topic::Other(generate) => generate(draw),
        }
    }
}
