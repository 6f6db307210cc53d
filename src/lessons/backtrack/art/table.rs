//! Queens, permutations and subsets: a row of squares for each call, and a piece on each choice.

use super::{Picture, Squares};
use crate::draw::palette::{BLACK, DONE, FAR_FLOOR, GUIDE, PATH, STACK, TURTLE, WHITE};
use crate::draw::tree::breadth;
use crate::draw::{Color, Pen, Point, Rect, Surface, point, unswapped};
use crate::lessons::backtrack::board::Board;
use crate::lessons::backtrack::run::Turn;
use crate::record::Calls;

pub fn draw(surface: &mut dyn Surface, picture: &Picture, squares: Squares) {
    let (board, moment, unit) = (picture.board, &picture.moment, squares.unit());
    let centre = |spot| picture.centre(squares, spot);
    let square = |spot| {
        Rect::between(centre(spot), centre(spot)).grown(squares.size.x / 2.0, squares.size.y / 2.0)
    };
    let is_dark = |&spot: &u32| (board.position(spot).0 + board.position(spot).1) % 2 == 1;
    let [white, shaded, black] = unswapped(surface, [WHITE, FAR_FLOOR, BLACK]);
    surface.rects(&[squares.bounds.grown(1.0, 1.0)], black);
    surface.rects(&[squares.bounds], white);
    surface.rects(&(0..board.spots()).filter(is_dark).map(square).collect::<Vec<_>>(), shaded);

    let mut pieces = vec![None; board.spots() as usize];
    moment.used.iter().for_each(|&spot| pieces[spot as usize] = Some(DONE));
    let color = if moment.turn == Turn::Record { PATH } else { STACK };
    moment.line.iter().for_each(|&spot| pieces[spot as usize] = Some(color));
    let placed: Vec<_> = (0..board.spots()).filter(|&it| pieces[it as usize].is_some()).collect();

    let record = &picture.run.record;
    let row = record.current(moment.step).map(|call| record.entry(call).depth);
    let row = row.filter(|&row| row < board.shape().0);
    // In practice it is for the student to see what is ruled out.
    let shows_used = picture.run.switches.prune && picture.standing.is_none();
    for spot in 0..board.spots() {
        let is_ahead = shows_used && row.is_some_and(|row| board.position(spot).0 >= row);
        let is_ruled_out = is_ahead && board.obstacle(spot, &placed).is_some();
        let growth = match picture.scene.glide {
            glide if picture.spot_if(Turn::Choose) == Some(spot) => (3.0 * glide).min(1.0),
            glide if picture.spot_if(Turn::Undo) == Some(spot) => (1.0 - 2.0 * glide).max(0.0),
            _ => f64::from(u8::from(pieces[spot as usize].is_some())),
        };
        let (at, color) = (centre(spot), pieces[spot as usize].unwrap_or(STACK));
        match board {
            Board::Queens(_) if growth > 0.0 => queen(surface, at, unit * growth, color),
            Board::Queens(_) if is_ruled_out => surface.discs(&[at], 0.07 * unit, DONE),
            Board::Queens(_) => {}
            _ => {
                let text = board.sign(0, spot);
                let size = (0.46 * unit).min(0.8 * squares.size.x / breadth(&text));
                if growth > 0.0 {
                    let half = point((squares.size.x - unit) / 2.0 + 0.01, 0.0);
                    surface
                        .lines(&[[at - half, at + half]], Pen::solid(color, 0.78 * unit * growth));
                }
                let plain = if is_ruled_out { DONE } else { black };
                surface.text(&text, at, size, if growth > 0.5 { white } else { plain });
                if is_ruled_out && growth == 0.0 {
                    let arm = point(0.2, -0.2) * unit;
                    surface.lines(&[[at - arm, at + arm]], Pen::solid(GUIDE, 0.03 * unit));
                }
            }
        }
    }
    if let Some(row) = row {
        let top = squares.bounds.y + f64::from(row) * squares.size.y;
        frame(surface, Rect { y: top, height: squares.size.y, ..squares.bounds }, unit);
    }
}

/// Round the row of the newest call.
fn frame(surface: &mut dyn Surface, row: Rect, unit: f64) {
    let (low, high) = (row.top_left(), row.bottom_right());
    let [a, b, c, d] = [low, point(high.x, low.y), high, point(low.x, high.y)];
    let pen = Pen::solid(TURTLE, (0.06 * unit).clamp(1.5, 4.0));
    surface.lines(&[[a, b], [b, c], [c, d], [d, a]], pen);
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
