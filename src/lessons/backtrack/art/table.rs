//! Queens, permutations and subsets: a row of squares for each call, and a piece on each choice.

use super::Picture;
use crate::draw::grid::GridPainter;
use crate::draw::palette::{DONE, FLOOR, GUIDE, PATH, SHADED_FLOOR, STACK, TURTLE, WALL};
use crate::draw::tree::breadth;
use crate::draw::{Color, Pen, Point, Rect, Surface, marks, point};
use crate::lessons::backtrack::board::Board;
use crate::lessons::backtrack::recording::PuzzleEvent;
use crate::record::Calls;

pub fn draw(grid: &mut GridPainter, picture: &Picture) {
    let (board, snapshot, view) = (picture.board, &picture.snapshot, grid.view);
    let (unit, square, bounds) = (view.unit(), view.camera.scale, view.bounds());
    let is_dark = |&spot: &u32| (board.position(spot).0 + board.position(spot).1) % 2 == 1;
    grid.surface.rects(&[bounds.grown(1.0, 1.0)], WALL);
    grid.backdrop(FLOOR);
    grid.tiles(&(0..board.spots()).filter(is_dark).collect::<Vec<_>>(), SHADED_FLOOR, 0.0);
    let surface = &mut *grid.surface;

    let mut pieces = vec![None; board.spots() as usize];
    snapshot.used.iter().for_each(|&spot| pieces[spot as usize] = Some(DONE));
    let color = if snapshot.event == PuzzleEvent::Record { PATH } else { STACK };
    snapshot.line.iter().for_each(|&spot| pieces[spot as usize] = Some(color));
    let placed: Vec<_> =
        (0..board.spots()).filter(|&spot| pieces[spot as usize].is_some()).collect();

    let record = &picture.recording.record;
    let row = record.current(snapshot.step).map(|call| record.entry(call).depth);
    let row = row.filter(|&row| row < board.shape().0);
    // In practice it is for the student to see what is ruled out.
    let shows_used = picture.recording.switches.prune && picture.standing.is_none();
    for spot in 0..board.spots() {
        let is_ahead = shows_used && row.is_some_and(|row| board.position(spot).0 >= row);
        let is_ruled_out = is_ahead && board.obstacle(spot, &placed).is_some();
        let growth = match picture.scene.glide {
            glide if picture.spot_if(PuzzleEvent::Choose) == Some(spot) => (3.0 * glide).min(1.0),
            glide if picture.spot_if(PuzzleEvent::Undo) == Some(spot) => {
                (1.0 - 2.0 * glide).max(0.0)
            }
            _ => f64::from(u8::from(pieces[spot as usize].is_some())),
        };
        let (at, color) = (view.at(spot), pieces[spot as usize].unwrap_or(STACK));
        match board {
            Board::Queens(_) if growth > 0.0 => queen(surface, at, unit * growth, color),
            Board::Queens(_) if is_ruled_out => surface.discs(&[at], 0.07 * unit, DONE),
            Board::Queens(_) => {}
            _ => {
                let text = board.sign(0, spot);
                let size = (0.46 * unit).min(0.8 * square.x / breadth(&text));
                if growth > 0.0 {
                    let half = point((square.x - unit) / 2.0 + 0.01, 0.0);
                    surface
                        .lines(&[[at - half, at + half]], Pen::solid(color, 0.78 * unit * growth));
                }
                let plain = if is_ruled_out { DONE } else { WALL };
                surface.text(&text, at, size, if growth > 0.5 { FLOOR } else { plain });
                if is_ruled_out && growth == 0.0 {
                    let arm = point(0.2, -0.2) * unit;
                    surface.lines(&[[at - arm, at + arm]], Pen::solid(GUIDE, 0.03 * unit));
                }
            }
        }
    }
    // Round the row of the newest call.
    if let Some(row) = row {
        let top = bounds.y + f64::from(row) * square.y;
        let pen = Pen::solid(TURTLE, (0.06 * unit).clamp(1.5, 4.0));
        marks::outline(surface, Rect { y: top, height: square.y, ..bounds }, pen);
    }
}

/// A crown, since not every font has a queen.
fn queen(surface: &mut dyn Surface, at: Point, size: f64, color: Color) {
    let place = |(x, y)| at + point(x, y) * size;
    let tips = [(-0.31, -0.17), (0.0, -0.27), (0.31, -0.17)].map(place);
    let [left, right, right_dip, left_dip] =
        [(-0.22, 0.17), (0.22, 0.17), (0.12, 0.0), (-0.12, 0.0)].map(place);
    surface.polygon(&[left, right, tips[2], right_dip, tips[1], left_dip, tips[0]], color);
    surface.discs(&tips, 0.06 * size, color);
    surface.lines(&[[(-0.2, 0.26), (0.2, 0.26)].map(place)], Pen::solid(color, 0.09 * size));
}
