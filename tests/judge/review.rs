use super::{cases, maze, seeded, task, tree};
use crate::Algorithm::{Bfs, Dfs};
use crate::judge::OutputKind::{self, Path, Visits};
use crate::judge::{Review, Subject, Wrong, review};
use crate::search::Event::{Call, Return};
use proptest::prelude::*;
use proptest::sample::Index;

fn in_maze(text: &str, kind: OutputKind) -> Review {
    review(&task(&maze(), Dfs, &[5]), Subject::Maze(&maze()), text, kind).unwrap()
}

fn in_tree(text: &str) -> Review {
    review(&task(&tree(), Dfs, &[]), Subject::Graph(&tree()), text, Visits).unwrap()
}

#[test]
fn each_wrong_entry_is_named() {
    for (text, kind, expected) in [
        ("0,1 0,2 1,2", Path, (0, "wrong-start", "0,1")),
        ("0,0 0,2", Path, (1, "not-adjacent", "0,2")),
        ("0,0 1,0", Path, (1, "wall", "1,0")),
        ("0,0 0,1 0,0", Path, (2, "revisit", "0,0")),
        ("0,0 0,1 0,2 1,2 1,1", Path, (4, "ran-past-goal", "1,1")),
        ("0,0 0,1", Path, (2, "stopped-early", "")),
        ("RU", Visits, (2, "off-grid", "U")),
        ("0,0 0,1 1,0", Visits, (2, "wall", "1,0")),
        ("0,0 0,1 0,99999999999", Visits, (2, "off-grid", "0,99999999999")),
    ] {
        let Review { wrong, nodes, slips, .. } = in_maze(text, kind);
        let wrong = wrong.unwrap();
        assert_eq!((wrong.index, wrong.mistake, &*wrong.text), expected, "{text}");
        assert_eq!((nodes.len(), slips.len()), (wrong.index, 0));
    }
    assert_eq!(in_tree("0 1 x").wrong.unwrap().mistake, "unknown-node");
}

#[test]
fn slips_are_recognised_in_every_combination() {
    for set in 0..8 {
        let made = [(1, "swapped"), (2, "one-based"), (4, "backwards")];
        let made: Vec<_> =
            made.iter().filter(|slip| set & slip.0 != 0).map(|slip| slip.1).collect();
        let base = i32::from(made.contains(&"one-based"));
        let mut cells = [(0, 0), (0, 1), (1, 1), (1, 2)].map(|(row, col)| (row + base, col + base));
        if made.contains(&"swapped") {
            cells = cells.map(|(row, col)| (col, row));
        }
        if made.contains(&"backwards") {
            cells.reverse();
        }
        for kind in [Path, Visits] {
            let Review { ok, slips, nodes, .. } = in_maze(&format!("{cells:?}"), kind);
            assert_eq!((ok, &slips, nodes), (true, &made, vec![0, 1, 4, 5]));
        }
    }
    assert_eq!(in_maze("DRR", Path).slips, ["backwards"]);
    assert_eq!(in_maze("ULL", Path).slips, ["backwards"]);
    assert_eq!(in_maze("DDR", Path).slips, ["swapped"]);
    assert_eq!(in_tree("1 2 4 5 6 3").slips, ["one-based"]);
}

#[test]
fn a_slip_is_not_claimed_for_output_that_stays_wrong() {
    let Review { slips, wrong, .. } = in_maze("1 1\n1 2\n2 2\n1 2", Visits);
    assert!(slips.is_empty());
    assert_eq!(wrong.map(|wrong| (wrong.line, wrong.mistake)), Some((1, "wrong-start")));
}

#[test]
fn a_valid_path_is_measured_against_the_shortest() {
    let open = crate::Maze::open(maze().grid);
    let long = review(&task(&open, Dfs, &[5]), Subject::Maze(&open), "DRURD", Visits).unwrap();
    assert_eq!((long.kind, long.ok, long.moves, long.shortest), (Path, true, 5, Some(3)));
}

#[test]
fn the_replay_stops_at_the_call_that_was_left_early() {
    let Review { wrong, events, .. } = in_tree("0 1 5\n2 3 4");
    let (node, at, witness) = (Some(2), Some(1), Some(3));
    let (text, mistake) = ("2".into(), "returned-early");
    assert_eq!(wrong, Some(Wrong { index: 3, line: 2, text, mistake, node, at, witness }));
    assert_eq!(events, [Call(0), Call(1), Call(5), Return { to: Some(1), found: false }]);
    assert_eq!(in_tree("0 1 2 3 5 4").resembles, Some(Bfs));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_printed_legal_order_passes_and_is_replayed(case in cases(), pick: Index) {
        let order = pick.get(&case.legal_orders()).clone();
        let text = format!("{order:?}");
        let review = review(&case.task(), Subject::Graph(&case.graph()), &text, Visits)?;
        prop_assert!(review.ok && review.slips.is_empty());
        let replayed: Vec<_> = review.events.iter().filter_map(|event| event.visit()).collect();
        prop_assert_eq!(replayed, order);
    }

    #[test]
    fn any_text_gives_a_review_or_blames_the_output(
        text in "([012 ,]{1,4}|[-()\\[\\]:=>'\"\n\r.UDR（１）：“]|\\PC){0,12}",
        kind in prop::sample::select(&[Path, Visits][..]),
    ) {
        let (maze, tree) = (maze(), tree());
        let in_maze = review(&task(&maze, Bfs, &[5]), Subject::Maze(&maze), &text, kind);
        let in_tree = review(&task(&tree, Dfs, &[]), Subject::Graph(&tree), &text, kind);
        for outcome in [in_maze, in_tree] {
            match outcome {
                Ok(Review { nodes, total, wrong, .. }) => {
                    prop_assert_eq!(nodes.len(), wrong.map_or(total, |wrong| wrong.index));
                }
                Err(error) => prop_assert_eq!(error.value("field"), Some("output")),
            }
        }
    }
}
