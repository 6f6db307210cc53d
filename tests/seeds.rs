//! What a seed gives: the steps of a carving, and Brick's levels.

use crate::search::{Event, Reason};
use crate::worlds::Network;
use crate::worlds::brick::{Brick, Level, Obstacle};
use crate::worlds::maze::{Blueprint, Carving, Grid, generate};
use crate::worlds::random::Random;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeSet;

/// The lesson's carving, recursive, with one draw at a time.
struct Lesson {
    grid: Grid,
    random: Random,
    route: Vec<Vec<u32>>,
    events: Vec<Event<u32>>,
}

impl Lesson {
    fn carve(&mut self, cell: u32, caller: Option<u32>) {
        self.events.push(Event::Call(cell));
        let (row, col) = self.grid.position(cell);
        let mut moves = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        for last in [3, 2, 1] {
            moves.swap(last, self.random.below(last as u32 + 1) as usize);
        }
        for (down, right) in moves {
            match self.grid.cell(i64::from(row) + down, i64::from(col) + right) {
                None => self.events.push(Event::Reject(Reason::Edge)),
                Some(next) if self.route[next as usize].is_empty() => {
                    self.route[cell as usize].push(next);
                    self.route[next as usize].push(cell);
                    self.carve(next, Some(cell));
                }
                Some(_) => self.events.push(Event::Reject(Reason::Seen)),
            }
        }
        self.events.push(Event::Return { to: caller, found: false });
    }
}

fn neighbour_lists(maze: &dyn Network) -> Vec<Vec<u32>> {
    (0..maze.node_count() as u32).map(|cell| maze.neighbours(cell).collect()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn carving_takes_the_steps_of_the_recursive_lesson(
        (rows, cols, seed) in (1..30u64, 1..30u64, 0..1u64 << 53),
    ) {
        let blueprint = Blueprint::new(rows, cols, seed, 0).unwrap();
        let grid = blueprint.grid;
        let route = vec![vec![]; grid.cells() as usize];
        let mut lesson = Lesson { grid, random: Random::new(seed), route, events: vec![] };
        lesson.carve(0, None);
        let mut carving = Carving::new(blueprint);
        prop_assert_eq!(lesson.events.len() as u32, 5 * grid.cells() + 1);
        prop_assert_eq!(&carving.by_ref().collect::<Vec<_>>(), &lesson.events);
        prop_assert_eq!(&neighbour_lists(&carving.finish().0), &lesson.route);

        let unwatched = generate(blueprint);
        let pen = lesson.events.iter().filter_map(|event| match *event {
            Event::Return { to, .. } => to,
            other => other.visit(),
        });
        prop_assert_eq!(unwatched.walk, pen.collect::<Vec<_>>());
        prop_assert_eq!(neighbour_lists(&unwatched.maze), lesson.route);
    }
}

#[test]
fn levels_follow_the_rules() {
    let (mut right_bars, mut scatter) = (BTreeSet::new(), Vec::new());
    for level in (0..50).map(|seed| Level::new(seed).unwrap()) {
        assert!(!Brick::START.crashes(&level.gate(0), 490.0));
        for gate in 0..100 {
            let [left, right, blocks @ ..] = level.gate(gate);
            let (y, height) = (237.0 - 245.0 * f64::from(gate), 16.0);
            assert_eq!(left, Obstacle { x: 0.0, y, width: right.x - 70.0, height });
            assert_eq!(right, Obstacle { x: right.x, y, width: 288.0 - right.x, height });
            right_bars.insert(right.x as u32);
            for (block, place) in blocks.into_iter().zip([1.0, 2.0]) {
                let y = y + 8.0 + place * 490.0 / 6.0;
                assert_eq!(block, Obstacle { x: block.x, y, width: 16.0, height });
                scatter.push(block.x - (right.x - 35.0));
            }
        }
    }
    assert_eq!(Vec::from_iter(right_bars), [100, 120, 140, 160, 180]);
    let mean = |power| scatter.iter().map(|it| it.powi(power)).sum::<f64>() / scatter.len() as f64;
    assert!(mean(1).abs() < 1.0, "mean {}", mean(1));
    assert!((mean(2).sqrt() - 28.0).abs() < 1.0, "deviation {}", mean(2).sqrt());
}
