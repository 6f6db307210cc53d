use super::{cases, maze, seeded, task, tree};
use crate::Algorithm::{Bfs, Dfs, Stack};
use crate::Task;
use crate::judge::Move::{self, Back, Go, Hint};
use crate::judge::{
    Exercise, MoveVerdict, Rules, Score, read_attempts, score_attempts, start_again, write_moves,
};
use crate::search::{Event, Search};
use crate::worlds::Exploration;
use proptest::prelude::*;

fn played(task: &Task, moves: &[Move]) -> (Exercise, Vec<MoveVerdict>) {
    let mut exercise = Exercise::new(task.clone(), None);
    let feedback = moves.iter().map(|&step| exercise.play(step)).collect();
    (exercise, feedback)
}

fn scored(task: &Task, attempts: &[Vec<Move>]) -> (usize, Score) {
    let (_, mut standings) = score_attempts(attempts, || Exercise::new(task.clone(), None));
    (standings.len() - 1, standings.pop().unwrap().score)
}

fn finish_by_hints(exercise: &mut Exercise) -> Vec<Move> {
    let mut moves = Vec::new();
    while !exercise.is_done() {
        let hint = exercise.play(Hint);
        let step = if hint.kind == "hint-back" { Back } else { Go(hint.witness.unwrap()) };
        assert!(["called", "returned", "added", "taken"].contains(&exercise.play(step).kind));
        moves.extend([Hint, step]);
    }
    moves
}

#[test]
fn each_mistake_is_named_with_its_witness_and_changes_nothing() {
    let [dfs, bfs, stack] = [Dfs, Bfs, Stack].map(|algorithm| task(&tree(), algorithm, &[]));
    let strict = Task { strict: true, ..dfs.clone() };
    let examples: [(&Task, &[Move], _); 15] = [
        (&dfs, &[Go(4)], ("not-adjacent", 0, None, None)),
        (&dfs, &[Go(99)], ("not-adjacent", 0, None, None)),
        (&dfs, &[Go(2), Back, Go(2)], ("revisit", 0, None, None)),
        (&dfs, &[Go(1), Back], ("returned-early", 1, Some(3), None)),
        (&dfs, &[Go(1), Go(0)], ("returned-early", 1, Some(3), None)),
        (&dfs, &[Go(1), Go(2)], ("returned-early", 1, Some(3), Some(Bfs))),
        (&dfs, &[Go(1), Go(3), Go(0)], ("returned-early", 3, Some(4), None)),
        (&dfs, &[Go(1), Go(3), Go(4), Go(1)], ("jumped", 4, Some(3), None)),
        (&dfs, &[Go(1), Go(3), Go(4), Go(5)], ("jumped", 4, Some(3), None)),
        (&dfs, &[Back], ("no-return", 0, None, None)),
        (&strict, &[Go(2)], ("wrong-order", 0, Some(1), None)),
        (&bfs, &[Go(1), Go(3)], ("out-of-turn", 0, Some(2), Some(Dfs))),
        (&bfs, &[Go(1), Back], ("no-return", 0, None, None)),
        (&stack, &[Go(1)], ("wrong-order", 0, Some(2), Some(Dfs))),
        (&stack, &[Go(0)], ("revisit", 0, None, None)),
    ];
    for (task, moves, expected) in examples {
        let (exercise, mut feedback) = played(task, moves);
        let MoveVerdict { kind, at, witness, resembles, .. } = feedback.pop().unwrap();
        assert_eq!((kind, at.unwrap(), witness, resembles), expected, "{moves:?}");
        assert_eq!(exercise.events(), played(task, &moves[..moves.len() - 1]).0.events());
    }
}

#[test]
fn a_grid_tells_a_wall_from_a_jump() {
    let mut exercise = Exercise::new(task(&maze(), Dfs, &[5]), Some(maze().grid));
    assert_eq!(
        [3, 4, 1].map(|cell| exercise.play(Go(cell)).kind),
        ["wall", "not-adjacent", "called"]
    );
}

#[test]
fn only_moves_right_at_the_first_try_score() {
    let moves = [Go(2), Go(1), Go(0), Hint, Go(1), Back, Back, Go(5), Back, Go(3), Back];
    let mistakes = vec![("jumped", 1), ("returned-early", 2)];
    let score = Score { score: 3, max: 6, hints: 1, mistakes, restarts: None };
    assert_eq!(scored(&task(&tree(), Dfs, &[3]), &[moves.to_vec()]), (10, score));
}

#[test]
fn earlier_mistakes_and_hints_count_after_starting_again() {
    let (task, clean) = (task(&tree(), Dfs, &[3]), vec![Go(1), Go(3)]);
    let after = |earlier: &[&[Move]]| {
        let text = earlier
            .iter()
            .fold(String::new(), |text, moves| start_again(&(text + &write_moves(moves))));
        let (steps, score) =
            scored(&task, &read_attempts(&(text + &write_moves(&clean)), 6).unwrap());
        assert_eq!((steps, score.max), (2, 2));
        (
            score.score,
            score.hints,
            score.mistakes.len(),
            score.restarts.map_or(1, |count| count.get() + 1),
        )
    };
    assert_eq!(after(&[&[], &[]]), (2, 0, 0, 1));
    assert_eq!(after(&[&[Go(1)], &[]]), (2, 0, 0, 2));
    assert_eq!(after(&[&[Hint, Go(1), Hint]]), (0, 2, 0, 2));
    assert_eq!(after(&[&[Hint], &[Go(4)]]), (1, 1, 1, 3), "one move loses one point");
    assert_eq!(after(&[&[Go(2), Back, Go(1), Hint]]), (1, 1, 0, 2), "on a longer way");
}

#[test]
fn the_spelling_of_moves_is_fixed() {
    assert_eq!(write_moves(&[Back, Hint, Go(0), Go(28), Go(29)]), "012UW0");
    assert_eq!(read_attempts("01_2_", 6).unwrap(), [vec![Back, Hint], vec![Go(0)], vec![]]);
    for bad in ["0W", "0-", "0迷", "08", "0zzzzzzzzzzzzzzzzzzzz0"] {
        let error = read_attempts(bad, 6).unwrap_err();
        assert_eq!((error.value("field"), error.value("index")), (Some("moves"), Some("2")));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn hints_finish_any_exercise_and_its_replay_agrees(
        case in cases(),
        picks in prop::collection::vec(0..8u32, 0..25),
    ) {
        let (task, count) = (case.task(), case.lists.len());
        let step = |pick| if pick < count as u32 { Go(pick) } else { Back };
        let mut moves: Vec<_> = picks.into_iter().map(step).collect();
        let (mut exercise, _) = played(&task, &moves);
        moves.extend(finish_by_hints(&mut exercise));
        let entered = exercise.events().iter().filter_map(|&event| match event {
            Event::Add(node) if case.algorithm == Bfs => Some(node),
            Event::Take { ticket: 1.., .. } if case.algorithm == Bfs => None,
            _ => event.visit(),
        });
        prop_assert!(case.legal_orders().contains(&entered.collect()));
        let attempts = read_attempts(&write_moves(&moves), count)?;
        let (replay, _) = score_attempts(&attempts, || Exercise::new(task.clone(), None));
        prop_assert_eq!(replay.events(), exercise.events());
        prop_assert_eq!(scored(&task, &attempts), scored(&task, &[moves]));
    }

    #[test]
    fn following_hints_gives_the_engines_own_events(case in cases()) {
        let mut exercise = Exercise::new(case.task(), None);
        finish_by_hints(&mut exercise);
        let graph = case.graph();
        let engine = Search::new(case.algorithm, Exploration::new(&graph, &case.goals), 0);
        let engine: Vec<_> = engine.filter(|event| !matches!(event, Event::Reject(_))).collect();
        prop_assert!(engine.starts_with(exercise.events()));
    }

    #[test]
    fn any_node_reads_back(node in 0..u32::MAX) {
        let moves = [Go(node), Go(node % 1000), Back];
        prop_assert_eq!(read_attempts(&write_moves(&moves), u32::MAX as usize)?, [moves]);
    }

    #[test]
    fn any_text_gives_moves_inside_the_network_or_an_error(text in "([0-9a-z]|\\PC){0,8}") {
        let moves = read_attempts(&text, 40).unwrap_or_default().concat();
        prop_assert!(!moves.iter().any(|step| matches!(step, Go(40..))));
    }
}
