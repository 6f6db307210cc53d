//! Pictures of graphs, judged by the geometry of what is drawn.

mod graphs;
mod layouts;
mod legibility;
mod shapes;

use crate::board::BoardLesson;
use crate::draw::{Point, Rect};
use crate::player::Player;
use shapes::Shapes;

/// The stage in a window of 1280 × 720 and on phones of 390 × 844 and 375 × 553, or a little less.
const PROJECTOR: Rect = Rect::sized(816.0, 280.0);
const PHONES: [Rect; 2] = [Rect::sized(372.0, 260.0), Rect::sized(357.0, 220.0)];

/// A graph lesson at its last step.
fn open(source: &str, area: Rect, others: &[(&str, &str)]) -> Player {
    let pairs = [("lesson", "graph"), ("source", source)].into_iter().chain(others.iter().copied());
    let mut player = Player::default();
    player.area = area;
    let settings = pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
    player.load(&settings, false, &[]).unwrap_or_else(|error| panic!("{source}: {error}"));
    while player.record() < 1.0 {}
    player.seek(u32::MAX);
    player
}

fn board(player: &Player) -> &BoardLesson {
    player.lesson().unwrap().downcast().unwrap()
}

fn drawn(player: &Player) -> Shapes {
    let mut shapes = Shapes::default();
    player.lesson().unwrap().draw(&mut shapes, &player.scene());
    shapes
}

/// Where each node is on the stage.
fn centres(player: &Player) -> Vec<Point> {
    let lesson = player.lesson().unwrap();
    let (camera, board) = (lesson.cameras(&player.scene())[0], board(player).board());
    (0..board.network().node_count() as u32).map(|node| camera.screen(board.centre(node))).collect()
}
