use super::Drawing;
use crate::draw::{Camera, Color, Pen, Point, Rect, Segment, Surface, point};
use proptest::prelude::*;

const RED: u32 = 0xff_00_00;

/// Kind, step and link, then x and y, with a red pen 2 wide.
fn record([kind, step, link]: [u32; 3], [x, y]: [f32; 2], data: &[u32]) -> Vec<u8> {
    let head = [kind, step, 0, RED, link, x.to_bits(), y.to_bits(), 2f32.to_bits(), 0];
    let length = [4 * data.len() as u32];
    [&head[..], &length, data].concat().iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Two strokes at step 1, their fill at step 2, and the first stroke erased at step 3.
fn corner() -> Vec<u8> {
    let triangle = [0.0, 0.0, 100.0, 0.0, 100.0, 50.0].map(f32::to_bits);
    [
        record([0, 0, 0], [0.0, 0.0], &[]),
        record([1, 1, 0], [100.0, 0.0], &[]),
        record([1, 1, 0], [100.0, 50.0], &[]),
        record([3, 2, 1], [0.0, 0.0], &triangle),
        record([5, 3, 0], [0.0, 0.0], &[1]),
    ]
    .concat()
}

#[derive(Default)]
struct Log(Vec<String>);

impl Surface for Log {
    fn lines(&mut self, segments: &[Segment], _: Pen) {
        self.0.extend(segments.iter().map(|[a, b]| format!("{},{} {},{}", a.x, a.y, b.x, b.y)));
    }
    fn polygon(&mut self, _: &[Point], _: Color) {
        self.0.push("fill".into());
    }
    fn discs(&mut self, _: &[Point], _: f64, _: Color) {}
    fn ring(&mut self, _: Point, _: f64, _: Pen) {}
    fn rects(&mut self, _: &[Rect], _: Color) {}
    fn text(&mut self, _: &str, _: Point, _: f64, _: Color) {}
    fn clipped(&mut self, _: Rect, draw: &mut dyn FnMut(&mut dyn Surface)) {
        draw(self);
    }
}

fn shown(bytes: &[u8], step: u32, glide: f64) -> Vec<String> {
    let area = Rect::sized(0.0, 0.0);
    let camera = Camera { area, patch: area, centre: point(0.0, 0.0), scale: point(1.0, 1.0) };
    let mut log = Log::default();
    Drawing::read(bytes).draw(&mut log, &camera, step, glide);
    log.0
}

#[test]
fn the_strokes_of_a_line_glide_in_turn_once_it_has_run() {
    assert!(shown(&corner(), 1, 1.0).is_empty());
    assert_eq!(shown(&corner(), 2, 0.25), ["0,0 50,0"]);
    assert_eq!(shown(&corner(), 2, 0.75), ["0,0 100,0", "100,0 100,-25"]);
    assert_eq!(shown(&corner(), 2, 1.0), ["0,0 100,0", "100,0 100,-50"]);
}

#[test]
fn a_fill_lies_under_its_outline_and_what_is_erased_comes_back_on_the_way_back() {
    assert_eq!(shown(&corner(), 4, 1.0), ["fill", "100,0 100,-50"]);
    assert_eq!(shown(&corner(), 3, 1.0), ["fill", "0,0 100,0", "100,0 100,-50"]);
}

#[test]
fn a_stroke_that_is_gone_over_again_is_drawn_once() {
    let to_and_fro = [record([1, 1, 0], [9.0, 2.0], &[]), record([1, 1, 0], [1.0, 2.0], &[])];
    let bytes = [record([0, 0, 0], [1.0, 2.0], &[]), to_and_fro.concat().repeat(500)].concat();
    assert_eq!(shown(&bytes, 2, 1.0), ["1,-2 9,-2", "9,-2 1,-2"]);
}

#[test]
fn the_bounds_hold_every_stroke_and_no_move() {
    let far =
        [corner(), record([1, 4, 0], [400.0, 300.0], &[]), record([0, 5, 0], [9e3, 0.0], &[])];
    assert_eq!(Drawing::read(&far.concat()).bounds(), Rect::new(-1.0, -301.0, 402.0, 302.0));
}

proptest! {
    #[test]
    fn damaged_records_are_drawn_as_far_as_they_go(
        changes in prop::collection::vec((0..228usize, any::<u8>()), 0..6),
        length in 0..=228usize,
    ) {
        let mut bytes = corner();
        for (index, byte) in changes {
            bytes[index] = byte;
        }
        let bounds = Drawing::read(&bytes[..length]).bounds();
        prop_assert!(bounds.width.is_finite() && bounds.height > 0.0);
        let lines = shown(&bytes[..length], u32::MAX, 1.0);
        prop_assert!(lines.iter().all(|it| !it.contains("NaN") && !it.contains("inf")));
    }
}
