//! What is drawn agrees with the state.

use super::sketch::Sketch;
use super::{ALGORITHMS, Dice, neighbours, open, state};
use crate::draw::palette::{PATH, STACK, WALL};
use crate::draw::{Palette, Rect, point};
use std::collections::BTreeSet;

#[test]
fn the_pixels_of_a_large_maze_show_its_frontier_and_its_path() {
    for mut dice in Dice::each(24) {
        let (seed, algorithm) = (dice.below(1000), dice.pick(&ALGORITHMS));
        let mut player =
            open(&format!("rows=70&cols=80&loops=90&seed={seed}&algorithm={algorithm}"));
        for step in [dice.below(player.steps()), player.steps() - dice.below(400)] {
            player.seek(step);
            let (sketch, state) =
                (Sketch::of(&player, dice.pick(&[1.0, 1.5, 2.0])), state(&player));
            let camera = player.lesson().unwrap().cameras(&player.scene())[0];
            let centre = |cell: u32| point(f64::from(cell % 80) + 0.4, f64::from(cell / 80) + 0.4);
            let painted = |color| -> BTreeSet<_> {
                (0..5600)
                    .filter(|&cell| sketch.pixel(camera.screen(centre(cell))) == color)
                    .collect()
            };
            let listed =
                |name| serde_json::from_value::<BTreeSet<u32>>(state[name].clone()).unwrap();
            assert_eq!(painted(Palette::Dark.pixel(PATH)), listed("path"));
            // A node can still wait on the stack after another copy of it was visited.
            let waiting = painted(Palette::Dark.pixel(STACK));
            assert!(waiting.is_subset(&listed("frontier")));
            assert!(algorithm == "stack" || waiting == listed("frontier"));
        }
    }
}

#[test]
fn the_pixels_between_two_cells_are_black_where_there_is_no_passage_yet() {
    let mut player = open("rows=70&cols=80&loops=900&seed=1");
    player.area = Rect::sized(656.0, 576.0);
    for step in [9000, 28_400, 30_000, u32::MAX] {
        player.seek(step);
        let (sketch, lesson) = (Sketch::of(&player, 1.0), player.lesson().unwrap());
        let camera = lesson.cameras(&player.scene())[0];
        for cell in (0..5600).step_by(7) {
            let route = neighbours(&player, cell);
            let corner = point(f64::from(cell % 80), f64::from(cell / 80));
            for (next, wall) in [(cell + 1, point(0.95, 0.4)), (cell + 80, point(0.4, 0.95))] {
                let is_black =
                    sketch.pixel(camera.screen(corner + wall)) == Palette::Dark.pixel(WALL);
                assert_ne!(is_black, route.contains(&next), "{cell} at {step}");
            }
        }
    }
}

#[test]
fn the_last_row_and_column_are_drawn_at_any_zoom() {
    let mut player = open("rows=13&cols=23&seed=1");
    for mut dice in Dice::each(500) {
        player.area =
            Rect::sized(f64::from(600 + dice.below(400)), f64::from(400 + dice.below(300)));
        player.viewport.zoom = 1.0 + f64::from(dice.below(1000)) / 997.0;
        player.viewport.centre = Some(point(23.0, 13.0));
        let texts = Sketch::of(&player, 1.0).texts;
        let count = |number| texts.iter().filter(|text| *text == number).count();
        assert_eq!((count("12"), count("22")), (2, 1), "{:?}", player.viewport);
    }
}

#[test]
fn the_middle_of_a_node_is_a_hit_on_it() {
    for mut dice in Dice::each(200) {
        let mut player = open(&format!("{}&compare={}", dice.maze(9), dice.pick(&["", "bfs"])));
        player.zoom(dice.pick(&[1.0, 2.5]), Some(point(100.0, 200.0)));
        let lesson = player.lesson().unwrap();
        let board = super::board(&player).board();
        for camera in lesson.cameras(&player.scene()) {
            for node in 0..board.network().node_count() as u32 {
                let at = camera.screen(board.centre(node));
                assert!(!camera.area.contains(at) || player.hit(at).unwrap().node == Some(node));
            }
        }
    }
}
