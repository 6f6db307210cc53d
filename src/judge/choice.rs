//! Which of an output's lists is the program's answer, and whether the text settles that.

use super::Subject;
use super::attempt::{Attempt, Examiner};
use super::follow::Aim;
use crate::formats::output::{Form, List, Topic, Value, repeats};
use crate::search::Algorithm;
use std::cmp::Reverse;

/// Judging a list takes time in the size of the maze, so only this many are judged.
const MOST_LISTS: usize = 24;
/// Of paths that are spelled as one word each, only this many are.
const MOST_WORDS: usize = 8;

/// What a list's words say of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    SomethingElse,
    /// It may tell the order, as the pictures of a stack do.
    Indirect,
    Nothing,
    TheAnswer,
}

pub struct Candidate<'a> {
    pub list: List<'a>,
    pub claim: Claim,
    pub attempt: Attempt<'a>,
}

impl Candidate<'_> {
    /// Whether it could be the answer of a faulty program.
    fn is_serious(&self) -> bool {
        let Attempt { progress, resembles, doubt, aim, .. } = &self.attempt;
        let is_under_way = progress.right > 0
            || resembles.is_some()
            || doubt.is_some_and(|it| !matches!(it, "unclear" | "frame"));
        self.list.is_certain
            && (is_under_way || self.claim == Claim::TheAnswer || *aim == Aim::Topological)
    }

    /// Whether it is a right answer to another question, as a postorder beside a preorder is.
    fn is_by_product(&self) -> bool {
        let is_order = matches!(self.attempt.aim, Aim::Visits | Aim::Forest { .. });
        self.attempt
            .resembles
            .is_some_and(|it| !is_order || matches!(it, "postorder" | "path" | "pushes"))
    }
}

/// The likeliest lists, judged, in the order of the text.
pub fn candidates<'a>(examiner: &Examiner<'a>, mut lists: Vec<List<'a>>) -> Vec<Candidate<'a>> {
    let rank = |list: &List| (list.entries.len() > 1, claim(examiner, list), list.entries.len());
    lists.sort_by_key(|list| Reverse(rank(list)));
    lists.truncate(MOST_LISTS);
    let mut lists: Vec<_> =
        lists.into_iter().flat_map(|list| apart_from_path(examiner, list)).collect();
    lists.sort_by_key(|list| (list.entries[0].place(), !list.is_certain));
    let judged = lists.into_iter().map(|mut list| {
        let claim = claim(examiner, &list);
        // Depths, parents and counts look just like numbered nodes.
        let is_figures = list.entries[0].text.parse::<u32>().is_ok() && repeats(&list.entries) > 1;
        list.is_certain &= !is_figures || claim == Claim::TheAnswer;
        Candidate { attempt: examiner.attempt(&list), claim, list }
    });
    judged.collect()
}

fn claim(examiner: &Examiner, list: &List) -> Claim {
    let is_bfs = examiner.follower.task.algorithm == Algorithm::Bfs;
    let is_other_search = list.algorithm.is_some_and(|it| (it == Algorithm::Bfs) != is_bfs);
    match (examiner.asked, list.topic) {
        (Aim::Path, Topic::Path) | (Aim::Topological, Topic::Topological) => Claim::TheAnswer,
        (Aim::Path | Aim::Topological, Topic::Visits) => Claim::SomethingElse,
        (Aim::Path | Aim::Topological, Topic::Search) => Claim::Nothing,
        (Aim::Visits | Aim::Forest { .. }, _) if is_other_search => Claim::SomethingElse,
        (_, Topic::Visits | Topic::Search) => Claim::TheAnswer,
        (_, Topic::Unknown) if list.form != Form::Pieced => Claim::Nothing,
        (_, Topic::Unknown | Topic::Frontier) => Claim::Indirect,
        _ => Claim::SomethingElse,
    }
}

/// A visit order and a path may follow each other with nothing between.
fn apart_from_path<'a>(examiner: &Examiner, list: List<'a>) -> Vec<List<'a>> {
    let (entries, goals) = (&list.entries, &examiner.follower.task.ends.goals);
    // So may all the paths that a program found, each as one word: `DDRR DRDR`.
    let words = entries.chunk_by(|one, next| one.place() + one.text.len() == next.place());
    let words: Vec<_> =
        words.take(MOST_WORDS).map(|it| List { entries: it.to_vec(), ..list }).collect();
    let is_moves = matches!(entries[0].value, Value::Step(_));
    if is_moves && words.len() > 1 && words[..2].iter().all(|word| examiner.is_path(word)) {
        return words;
    }
    let start_again = entries.iter().rposition(|it| it.value == entries[0].value);
    let goal_again =
        entries.iter().rposition(|&it| examiner.node(it).is_some_and(|node| goals.contains(&node)));
    let is_nodes = list.form == Form::Listed && !matches!(entries[0].value, Value::Step(_));
    for cut in [start_again, goal_again].into_iter().flatten() {
        if is_nodes && cut > 1 && cut + 1 < entries.len() {
            let [mut first, mut second] = [&entries[..cut], &entries[cut..]]
                .map(|part| List { entries: part.to_vec(), ..list });
            // A walk that goes home after finding the goal is one list.
            if examiner.is_path(&second)
                && first.entries.iter().any(|it| it.value == entries[cut].value)
            {
                second.topic = Topic::Path;
            } else if examiner.is_path(&first) && Some(cut) == start_again {
                first.topic = Topic::Path;
            } else {
                continue;
            }
            return vec![first, second];
        }
    }
    vec![list]
}

/// The place of the list to judge, and why the text does not settle the verdict, if it does not.
pub fn choose(examiner: &Examiner, all: &[Candidate]) -> Option<(usize, Option<&'static str>)> {
    let is_claimed = |it: &Candidate| it.claim > Claim::SomethingElse;
    let has_claimed =
        all.iter().any(|it| is_claimed(it) && (it.attempt.is_right() || it.is_serious()));
    let pool = || all.iter().enumerate().filter(|(_, it)| is_claimed(it) || !has_claimed);
    let likeliest_wrong = |is_eligible: &dyn Fn(&Candidate) -> bool| {
        pool().filter(|(_, it)| !it.attempt.is_right() && is_eligible(it)).max_by_key(|(_, it)| {
            let is_answer = it.is_serious() && !it.is_by_product();
            let figures = (it.attempt.progress.right, it.list.is_certain, it.list.entries.len());
            (it.is_serious(), it.claim, is_answer, it.attempt.aim == examiner.asked, figures)
        })
    };
    // In most mazes a path is also a lucky DFS, and so says nothing of the search that found it.
    let is_mere_path = |it: &Candidate| {
        let follower = examiner.follower;
        let is_path = || {
            !follower.task.ends.goals.is_empty()
                && follower.follow(Aim::Path, &it.attempt.nodes).fault.is_none()
        };
        examiner.asked == Aim::Visits
            && (it.attempt.aim == Aim::Path || it.claim < Claim::TheAnswer && is_path())
    };
    let right = || pool().filter(|(_, it)| it.attempt.is_right());
    let best = right().rev().max_by_key(|(_, it)| {
        let is_as_printed =
            it.attempt.progress.variants.is_empty() && it.attempt.slips.names().is_empty();
        (!is_mere_path(it), it.claim, it.list.is_certain, is_as_printed, it.list.entries.len())
    });
    let Some((place, best)) = best else {
        let (place, it) = likeliest_wrong(&|_| true)?;
        return Some((place, doubt_of(examiner, it, all)));
    };
    let is_rival =
        |it: &Candidate| it.is_serious() && !it.is_by_product() && !it.list.overlaps(&best.list);
    let is_long = |it: &Candidate| 2 * it.list.entries.len() >= best.list.entries.len();
    let is_confirmed = right().any(|(_, it)| {
        it.attempt.aim == examiner.asked && it.list.is_certain && !it.list.overlaps(&best.list)
    });
    Some(match likeliest_wrong(&is_rival) {
        Some((other, it))
            if is_mere_path(best)
                && (it.claim == Claim::TheAnswer
                    || is_long(it) && !is_confirmed && !it.list.alternates_with(&best.list)) =>
        {
            let may_be_race = it.attempt.resembles.is_some()
                && best.attempt.aim == Aim::Visits
                && it.claim == best.claim;
            (other, doubt_of(examiner, it, all).or(may_be_race.then_some("several")))
        }
        Some((other, it))
            if it.claim > best.claim
                || it.claim == Claim::TheAnswer && it.attempt.resembles.is_none() =>
        {
            (other, Some("several"))
        }
        _ if is_mere_path(best) && !is_confirmed => {
            let is_longer = |it: &Candidate| it.list.entries.len() > best.list.entries.len();
            let is_unexplained = |it: &Candidate| {
                it.list.is_certain
                    && is_claimed(it)
                    && !it.is_by_product()
                    && is_longer(it)
                    && !it.list.alternates_with(&best.list)
            };
            likeliest_wrong(&is_unexplained)
                .map_or((place, None), |(other, _)| (other, Some("several")))
        }
        _ => (place, None),
    })
}

/// Why a list with a fault does not show the program to be wrong.
fn doubt_of(examiner: &Examiner, it: &Candidate, all: &[Candidate]) -> Option<&'static str> {
    let others = || all.iter().filter(|other| !std::ptr::eq(*other, it));
    let is_alone = !others().any(|other| other.list.is_certain && !other.list.overlaps(&it.list));
    // Lines of another wording may hold what seems to be missing.
    let is_outrun = it.claim < Claim::TheAnswer
        && others().any(|other| {
            other.list.form == Form::Pieced
                && other.attempt.progress.right > it.attempt.progress.right
        });
    let has_no_goal = matches!(examiner.follower.subject, Subject::Graph(_))
        && examiner.follower.task.ends.goals.is_empty();
    // With no goal, "path" is a common name for the visit order.
    let is_path = it.list.topic == Topic::Path
        && (it.attempt.aim == Aim::Path
            || has_no_goal && it.attempt.nodes.len() > it.attempt.progress.right);
    let is_passed_over = |other: &Candidate| {
        matches!(other.list.topic, Topic::Aside | Topic::Finishes)
            && other.list.is_certain
            && other.attempt.is_right()
    };
    let is_next_column = |other: &Candidate| {
        other.list.is_certain
            && other.list.entries[0].line == it.list.entries[0].line
            && other.list.alternates_with(&it.list)
            && !other.list.overlaps(&it.list)
    };
    if it.list.entries.len() == 1 {
        return Some("no-list");
    }
    it.attempt.doubt.or(
        if it.claim < Claim::TheAnswer
            && others().any(|other| is_passed_over(other) || is_next_column(other))
        {
            Some("several")
        } else if !it.list.is_certain || is_outrun || !(it.is_serious() || is_alone) {
            Some("unclear")
        } else {
            (it.claim == Claim::SomethingElse && !is_path).then_some("something-else")
        },
    )
}
