//! Questions that pause a search of a maze, and ask what happens.

use super::{END, Form, Pairs, Question, any, pairs, recorded, shot, steps_of};
use crate::board::{Board, BoardLesson};
use crate::view::Lesson;
use crate::view::report::Side;
use crate::worlds::random::Random;

const PYTHON_RECURSION_LIMIT: u32 = 1000;

fn maze(dice: &mut Random, side: &str, rest: &[(&str, &str)]) -> Pairs {
    let seed = dice.below(1_000_000).to_string();
    pairs(&[&[("rows", side), ("cols", side), ("seed", &seed)], rest].concat())
}

/// A search of a small maze that tries up, down, left and right in that order.
struct Walk {
    lesson: Pairs,
    board: Board,
    steps: Vec<Side>,
}

impl Walk {
    fn new(dice: &mut Random) -> Option<Self> {
        let lesson = maze(dice, "4", &[("phase", "search"), ("order", "UDLR"), ("speed", "0.1")]);
        let show = recorded(&lesson)?;
        let board = show.downcast::<BoardLesson>()?.board().clone();
        Some(Self { lesson, board, steps: steps_of(show.as_ref())? })
    }

    fn where_kind<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = usize> + 'a {
        (0..self.steps.len()).filter(move |&step| self.steps[step].kind == kind)
    }

    fn is_visited(&self, cell: u32, step: usize) -> bool {
        self.steps[..=step].iter().any(|side| side.current == Some(cell))
    }

    fn unvisited_beside(&self, cell: u32, step: usize) -> Vec<u32> {
        self.board.network().neighbours(cell).filter(|&it| !self.is_visited(it, step)).collect()
    }

    /// The cells on the stack, newest first.
    fn stack(&self, step: usize) -> Vec<u32> {
        self.steps[step].frames.iter().map(|frame| frame.node).collect()
    }

    /// A call made after a dead end was left, so that visited and on the stack differ.
    fn after_dead_end(&self, dice: &mut Random) -> Option<usize> {
        let is_telling =
            |side: &Side| side.frontier_size >= 4 && side.visited >= side.frontier_size + 2;
        any(dice, self.where_kind("call").filter(|&step| is_telling(&self.steps[step])))
    }
}

pub fn next(dice: &mut Random, _: bool) -> Option<Question> {
    let walk = Walk::new(dice)?;
    let ways = |step: usize| walk.unvisited_beside(walk.stack(step)[0], step);
    let step = any(dice, walk.where_kind("call").filter(|&it| it > 4 && ways(it).len() == 2))?;
    let then = (step + 1..walk.steps.len()).find(|&it| walk.steps[it].kind.starts_with("call"))?;
    let (other, behind) = (ways(step)[1], walk.stack(step)[1]);
    let question = Question::choice(shot(&walk.lesson, step), &walk.steps[then].at)
        .with("at", &walk.steps[step].at)
        .trap(walk.board.label(other), "later", Some(other))
        .trap(walk.board.label(behind), "visited", Some(behind))
        .trap("@both", "both", Some(other));
    Some(question.shown_at(then as u32, &[]))
}

pub fn running(dice: &mut Random, _: bool) -> Option<Question> {
    let walk = Walk::new(dice)?;
    let step = walk.after_dead_end(dice)?;
    let side = &walk.steps[step];
    let question = Question::new(shot(&walk.lesson, step), Form::Number, side.frontier_size)
        .with("at", &side.at)
        .trap(1, "one", None)
        .trap(side.visited, "visited", None)
        .trap(side.depth, "ends", Some(0));
    Some(question.shown_at(step as u32, &[("panels", "stack")]))
}

pub fn on_stack(dice: &mut Random, _: bool) -> Option<Question> {
    let walk = Walk::new(dice)?;
    let step = walk.after_dead_end(dice)?;
    let (stack, cells) = (walk.stack(step), 0..walk.board.network().node_count() as u32);
    let waiting = *any(dice, stack[1..stack.len() - 1].iter())?;
    let left =
        any(dice, cells.clone().filter(|it| walk.is_visited(*it, step) && !stack.contains(it)))?;
    let unseen = any(dice, cells.filter(|&it| !walk.is_visited(it, step)))?;
    let mut question = Question::choice(shot(&walk.lesson, step), walk.board.label(waiting))
        .trap(walk.board.label(left), "left", Some(left))
        .trap(walk.board.label(unseen), "unseen", Some(unseen));
    question.shown.pointed = Some(waiting);
    Some(question.shown_at(step as u32, &[("panels", "stack")]))
}

pub fn returns(dice: &mut Random, _: bool) -> Option<Question> {
    let walk = Walk::new(dice)?;
    let before_return = walk.where_kind("return").map(|step| step - 1);
    let step = any(dice, before_return.filter(|&it| walk.steps[it].kind != "return"))?;
    let stack = walk.stack(step);
    let junction = *stack.iter().find(|&&it| !walk.unvisited_beside(it, step).is_empty())?;
    let is_dead_end = walk.board.network().degree(stack[0]) == 1;
    if !is_dead_end || junction == stack[1] || junction == 0 {
        return None;
    }
    let question = Question::choice(shot(&walk.lesson, step), walk.board.label(stack[1]))
        .with("at", walk.board.label(stack[0]))
        .trap(walk.board.label(junction), "jump", Some(junction))
        .trap(walk.board.label(0), "restart", Some(0));
    Some(question.shown_at(step as u32 + 1, &[("panels", "stack")]))
}

pub fn after_goal(dice: &mut Random, _: bool) -> Option<Question> {
    let walk = Walk::new(dice)?;
    let step = walk.where_kind("call-goal").next()?;
    let side = &walk.steps[step];
    if side.visited as usize == walk.board.network().node_count() {
        return None;
    }
    let question = Question::choice(shot(&walk.lesson, step), "@unwinds")
        .with("calls", side.frontier_size)
        .trap("@stops", "stops", None)
        .trap("@goes-on", "goes-on", None);
    Some(question.shown_at(walk.where_kind("return-done").next()? as u32, &[("panels", "stack")]))
}

pub fn depth(dice: &mut Random, _: bool) -> Option<Question> {
    let lesson = maze(dice, "50", &[("speed", "64")]);
    let show = recorded(&lesson)?;
    let board = show.downcast::<BoardLesson>()?;
    let deepest = *board.search_tree(0)?.trace.entries().iter().max_by_key(|entry| entry.depth)?;
    let calls = deepest.depth + 1;
    let carved = Lesson::chapters(board).first()?.1;
    let question = Question::choice(shot(&lesson, carved as usize), "@over-1000")
        .with("calls", calls)
        .trap("@about-10", "", None)
        .trap("@about-100", "", None);
    (calls > PYTHON_RECURSION_LIMIT + 100).then(|| question.shown_at(deepest.opened, &[]))
}

pub fn shortest(dice: &mut Random, _: bool) -> Option<Question> {
    let goal = format!("{} {}", 1 + dice.below(4), 1 + dice.below(4));
    let lesson = maze(dice, "5", &[("phase", "search"), ("loops", "5"), ("goal", &goal)]);
    let mut raced = lesson.clone();
    raced.insert("compare".into(), "bfs".into());
    let show = recorded(&raced)?;
    let sides = show.downcast::<BoardLesson>()?.search_report(show.steps(), None).sides;
    let (long, short) = (sides[0].moves?, sides[1].moves?);
    let question = Question::new(shot(&lesson, END as usize), Form::Number, short)
        .with("moves", long)
        .trap(long, "same", None)
        .trap(short + 1, "cells", None);
    (long >= short + 4 && short >= 4).then(|| question.shown_at(END, &[("compare", "bfs")]))
}
