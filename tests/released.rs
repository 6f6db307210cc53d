//! Every public item of release 0.1.0 (commit 0f68f07), used with the types that it had there.
//! The check is that this compiles. It was written out from that commit's rustdoc and is frozen:
//! if it stops compiling, mend the crate.

#![allow(unused, deprecated, clippy::all)]
#![cfg_attr(any(), rustfmt::skip)]

use dfs_lab::*;

macro_rules! check {
    ($($function:tt)*) => { const _: () = { fn check $($function)* }; };
}

macro_rules! implements {
    ($type:ty: $($traits:tt)*) => { const _: () = { const fn has<T: $($traits)*>() {} has::<$type>() }; };
}

/// A type of another crate, which implements only what each trait required.
struct Outside<T>(T);

check!((it: draw::Camera) { let draw::Camera { area, patch, centre, scale } = it; let _: (draw::Rect, draw::Rect, draw::Point, draw::Point) = (area, patch, centre, scale); });
check!((a: draw::Rect, b: draw::Rect, c: f64, d: draw::Viewport, e: draw::Point) { let _: draw::Camera = draw::Camera::new(a, b, c, d, e); });
check!((a: &draw::Camera) { let _: f64 = draw::Camera::unit(a); });
check!((a: &draw::Camera, b: draw::Point) { let _: draw::Point = draw::Camera::screen(a, b); });
check!((a: &draw::Camera, b: draw::Point) { let _: draw::Point = draw::Camera::world(a, b); });
check!((a: &draw::Camera, b: draw::Rect) { let _: draw::Rect = draw::Camera::screen_rect(a, b); });
check!((a: &draw::Camera, b: draw::Rect) { let _: draw::Rect = draw::Camera::world_rect(a, b); });
implements!(draw::Camera: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq);
check!(<'a>(it: draw::Image<'a>) { let draw::Image { left, top, width, rgba } = it; let _: (u32, u32, u32, &'a [u8]) = (left, top, width, rgba); });
implements!(draw::Image<'static>: Send + Sync);
check!((it: draw::Pen) { let draw::Pen { color, width, dash } = it; let _: (draw::Color, f64, Option<(f64, f64)>) = (color, width, dash); });
check!((a: draw::Color, b: f64) { let _: draw::Pen = draw::Pen::solid(a, b); });
implements!(draw::Pen: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq);
check!((it: draw::Point) { let draw::Point { x, y } = it; let _: (f64, f64) = (x, y); });
check!((a: draw::Point) { let _: f64 = draw::Point::length(a); });
check!((a: draw::Point) { let _: draw::Point = draw::Point::unit(a); });
check!((a: draw::Point) { let _: draw::Point = draw::Point::turned(a); });
check!((a: draw::Point, b: draw::Point, c: f64) { let _: draw::Point = draw::Point::towards(a, b, c); });
implements!(draw::Point: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + std::ops::Add + std::ops::Sub + std::ops::Mul<f64> + std::fmt::Display);
check!(<T: draw::Raster>(a: &T) { let _: f64 = <T as draw::Raster>::pixel_ratio(a); });
check!(<T: draw::Raster>(a: &mut T, b: draw::Image<'_>) { let _: () = <T as draw::Raster>::put(a, b); });
impl<T: draw::Raster> draw::Raster for Outside<T> {
    fn pixel_ratio(&self) -> f64 { unreachable!() }
    fn put(&mut self, _: draw::Image<'_>) { unreachable!() }
}
check!((a: &dyn draw::Raster) {  });
check!((it: draw::Rect) { let draw::Rect { x, y, width, height } = it; let _: (f64, f64, f64, f64) = (x, y, width, height); });
check!((a: f64, b: f64, c: f64, d: f64) { let _: draw::Rect = draw::Rect::new(a, b, c, d); });
check!((a: f64, b: f64) { let _: draw::Rect = draw::Rect::sized(a, b); });
check!((a: draw::Point, b: draw::Point) { let _: draw::Rect = draw::Rect::between(a, b); });
check!((a: &[draw::Point]) { let _: draw::Rect = draw::Rect::around(a); });
check!((a: draw::Rect) { let _: draw::Point = draw::Rect::top_left(a); });
check!((a: draw::Rect) { let _: draw::Point = draw::Rect::bottom_right(a); });
check!((a: draw::Rect) { let _: draw::Point = draw::Rect::centre(a); });
check!((a: draw::Rect, b: f64, c: f64) { let _: draw::Rect = draw::Rect::grown(a, b, c); });
check!((a: draw::Rect, b: draw::Point) { let _: bool = draw::Rect::contains(a, b); });
check!((a: draw::Rect, b: draw::Point) { let _: draw::Point = draw::Rect::nearest(a, b); });
check!((a: draw::Rect, b: draw::Rect) { let _: draw::Rect = draw::Rect::within(a, b); });
implements!(draw::Rect: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq);
check!((a: draw::Segment) { let _: [draw::Point; 2] = a; });
check!(<T: draw::Surface>(a: &mut T, b: &[draw::Segment], c: draw::Pen) { let _: () = <T as draw::Surface>::lines(a, b, c); });
check!(<T: draw::Surface>(a: &mut T, b: &[draw::Point], c: f64, d: draw::Color) { let _: () = <T as draw::Surface>::discs(a, b, c, d); });
check!(<T: draw::Surface>(a: &mut T, b: draw::Point, c: f64, d: draw::Pen) { let _: () = <T as draw::Surface>::ring(a, b, c, d); });
check!(<T: draw::Surface>(a: &mut T, b: &[draw::Rect], c: draw::Color) { let _: () = <T as draw::Surface>::rects(a, b, c); });
check!(<T: draw::Surface>(a: &mut T, b: &[draw::Point], c: draw::Color) { let _: () = <T as draw::Surface>::polygon(a, b, c); });
check!(<T: draw::Surface>(a: &mut T, b: &str, c: draw::Point, d: f64, e: draw::Color) { let _: () = <T as draw::Surface>::text(a, b, c, d, e); });
check!(<T: draw::Surface>(a: &mut T, b: draw::Rect, c: &mut dyn FnMut(&mut dyn draw::Surface)) { let _: () = <T as draw::Surface>::clipped(a, b, c); });
check!(<T: draw::Surface>(a: &mut T) { let _: Option<&mut dyn draw::Raster> = <T as draw::Surface>::raster(a); });
impl<T: draw::Surface> draw::Surface for Outside<T> {
    fn lines(&mut self, _: &[draw::Segment], _: draw::Pen) { unreachable!() }
    fn discs(&mut self, _: &[draw::Point], _: f64, _: draw::Color) { unreachable!() }
    fn ring(&mut self, _: draw::Point, _: f64, _: draw::Pen) { unreachable!() }
    fn rects(&mut self, _: &[draw::Rect], _: draw::Color) { unreachable!() }
    fn polygon(&mut self, _: &[draw::Point], _: draw::Color) { unreachable!() }
    fn text(&mut self, _: &str, _: draw::Point, _: f64, _: draw::Color) { unreachable!() }
    fn clipped(&mut self, _: draw::Rect, _: &mut dyn FnMut(&mut dyn draw::Surface)) { unreachable!() }
}
check!((a: &dyn draw::Surface) {  });
check!((it: draw::Svg) {  });
check!((a: f64, b: f64) { let _: draw::Svg = draw::Svg::new(a, b); });
check!((a: draw::Svg) { let _: String = draw::Svg::finish(a); });
implements!(draw::Svg: Send + Sync + draw::Surface);
check!((it: draw::Viewport) { let draw::Viewport { zoom, centre } = it; let _: (f64, Option<draw::Point>) = (zoom, centre); });
implements!(draw::Viewport: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Default);
check!((a: &[Option<usize>]) { let _: Vec<f64> = draw::layout::lanes(a); });
check!((a: &[Vec<usize>], b: impl Iterator<Item = usize>) { let _: Vec<draw::Point> = draw::layout::place_graph(a, b); });
check!((a: &mut dyn draw::Surface, b: draw::Point, c: draw::Point, d: f64, e: draw::Color) { let _: () = draw::marks::arrowhead(a, b, c, d, e); });
check!((a: &mut dyn draw::Surface, b: draw::Point, c: f64, d: draw::Color, e: &str) { let _: () = draw::marks::badge(a, b, c, d, e); });
check!((a: &mut dyn draw::Surface, b: draw::Point, c: f64, d: draw::Color) { let _: () = draw::marks::cross(a, b, c, d); });
check!((a: draw::Point, b: f64) { let _: [draw::Segment; 2] = draw::marks::cross_lines(a, b); });
check!((a: &mut dyn draw::Surface, b: draw::Point, c: f64, d: draw::Color) { let _: () = draw::marks::halo(a, b, c, d); });
check!((a: draw::Point, b: draw::Point, c: f64) { let _: draw::Point = draw::marks::turning(a, b, c); });
check!((a: &mut dyn draw::Surface, b: draw::Point, c: draw::Point, d: f64) { let _: () = draw::marks::turtle(a, b, c, d); });
const _: draw::Color = draw::palette::BACK_EDGE;
const _: draw::Color = draw::palette::BLACK;
const _: draw::Color = draw::palette::CRASH;
const _: draw::Color = draw::palette::CROSS_EDGE;
use {draw::palette::Color as _};
check!((it: draw::Color) { let draw::Color { 0: _0 } = it; let _: (u32) = (_0); });
check!((a: draw::Color) { let _: [u8; 4] = draw::Color::rgba(a); });
implements!(draw::Color: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display);
const _: draw::Color = draw::palette::DONE;
const _: draw::Color = draw::palette::FAR_FLOOR;
const _: draw::Color = draw::palette::FORWARD_EDGE;
const _: [draw::Color; 5] = draw::palette::GATES;
const _: draw::Color = draw::palette::GUIDE;
const _: draw::Color = draw::palette::LABEL;
const _: draw::Color = draw::palette::PATH;
const _: draw::Color = draw::palette::POINTED;
const _: draw::Color = draw::palette::SCORES;
const _: draw::Color = draw::palette::SHELL;
const _: draw::Color = draw::palette::SKY;
const _: draw::Color = draw::palette::STACK;
const _: draw::Color = draw::palette::START;
const _: draw::Color = draw::palette::TURTLE;
const _: draw::Color = draw::palette::WHITE;
const _: draw::Color = draw::palette::WITNESS;
check!((a: f64, b: f64) { let _: draw::Point = draw::point(a, b); });

check!((it: formats::Notice) { let formats::Notice { message, alternatives } = it; let _: (message::Message, Vec<&'static str>) = (message, alternatives); });
implements!(formats::Notice: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize);
check!((it: formats::ParsedGraph) { let formats::ParsedGraph { graph, notices } = it; let _: (Graph, Vec<formats::Notice>) = (graph, notices); });
implements!(formats::ParsedGraph: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq);
check!((it: formats::ParsedMaze) { let formats::ParsedMaze { maze, format, notices } = it; let _: (Maze, &'static str, Vec<formats::Notice>) = (maze, format, notices); });
implements!(formats::ParsedMaze: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq);
check!((it: formats::Reading) { let formats::Reading { wall, directed, format, adjacency_matrix, width_first, from_one, unknown_is_floor, blank_is_floor, title, counts } = it; let _: (Option<char>, Option<bool>, Option<&'static str>, Option<bool>, Option<bool>, Option<bool>, Option<bool>, Option<bool>, Option<bool>, Option<bool>) = (wall, directed, format, adjacency_matrix, width_first, from_one, unknown_is_floor, blank_is_floor, title, counts); });
const _: [&str; 23] = formats::Reading::TOKENS;
check!((a: &str) { let _: Result<formats::Reading> = formats::Reading::parse(a); });
implements!(formats::Reading: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq + Eq);
check!((a: usize) { let _: Result<()> = formats::check_size(a); });
check!((a: &[u8]) { let _: Result<String> = formats::decode(a); });
check!((a: &str) { let _: Result<Vec<(String, String)>> = formats::link::read(a); });
check!((a: &[(String, String)]) { let _: String = formats::link::write(a); });
check!((a: char) { let _: char = formats::narrow(a); });
check!(<'a>(it: formats::output::Entry<'a>) { let formats::output::Entry { line, text, value } = it; let _: (u32, &'a str, formats::output::Value) = (line, text, value); });
implements!(formats::output::Entry<'static>: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
check!(<'a>(it: formats::output::Expected<'a>) { match it {
    formats::output::Expected::Cells => {}
    formats::output::Expected::Names { 0: _0 } => { let _: (&'a [String]) = (_0); }
} });
implements!(formats::output::Expected<'static>: Send + Sync + Clone + Copy + std::fmt::Debug);
check!((it: formats::output::Value) { match it {
    formats::output::Value::Position { 0: _0, 1: _1 } => { let _: (i32, i32) = (_0, _1); }
    formats::output::Value::Step { 0: _0 } => { let _: (worlds::maze::Direction) = (_0); }
    formats::output::Value::Name { 0: _0 } => { let _: (Option<u32>) = (_0); }
} });
implements!(formats::output::Value: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
check!(<'a>(a: &'a str, b: formats::output::Expected<'_>) { let _: Result<Vec<formats::output::Entry<'a>>> = formats::output::read_output(a, b); });
use {formats::parse_graph as _};
check!((a: &str, b: &formats::Reading) { let _: Result<formats::ParsedGraph> = parse_graph(a, b); });
use {formats::parse_maze as _};
check!((a: &str, b: &formats::Reading) { let _: Result<formats::ParsedMaze> = parse_maze(a, b); });
check!((a: &str) { let _: Option<(i64, i64)> = formats::parse_position(a); });
check!((a: &Maze, b: &worlds::Ends) { let _: String = formats::write_maze(a, b); });

check!((it: judge::Exercise) {  });
check!((a: Task, b: Option<worlds::maze::Grid>) { let _: judge::Exercise = judge::Exercise::new(a, b); });
check!((a: &judge::Exercise) { let _: &[search::Event<u32>] = judge::Exercise::events(a); });
check!((a: &judge::Exercise) { let _: u32 = judge::Exercise::current(a); });
check!((a: &judge::Exercise) { let _: bool = judge::Exercise::is_done(a); });
check!((a: &judge::Exercise, b: u32) { let _: bool = judge::Exercise::is_visited(a, b); });
check!((a: &judge::Exercise) { let _: &[judge::Move] = judge::Exercise::moves(a); });
check!((a: &judge::Exercise) { let _: judge::Score = judge::Exercise::score(a); });
check!((a: &mut judge::Exercise, b: judge::Move) { let _: judge::Feedback = judge::Exercise::play(a, b); });
check!((it: judge::Feedback) { let judge::Feedback { kind, node, at, witness, resembles } = it; let _: (&'static str, Option<u32>, u32, Option<u32>, Option<Algorithm>) = (kind, node, at, witness, resembles); });
implements!(judge::Feedback: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
use {judge::Mistake as _};
check!((it: Mistake) { match it {
    Mistake::WrongStart => {}
    Mistake::RanPastGoal => {}
    Mistake::Revisit => {}
    Mistake::NotAdjacent => {}
    Mistake::ReturnedEarly => {}
    Mistake::OutOfTurn => {}
    Mistake::WrongOrder => {}
    Mistake::StoppedEarly => {}
} });
check!((a: Mistake) { let _: &'static str = Mistake::name(a); });
implements!(Mistake: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
check!((it: judge::Move) { match it {
    judge::Move::Go { 0: _0 } => { let _: (u32) = (_0); }
    judge::Move::Back => {}
    judge::Move::Hint => {}
} });
implements!(judge::Move: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
check!((it: judge::OutputKind) { match it {
    judge::OutputKind::Visits => {}
    judge::OutputKind::Path => {}
} });
implements!(judge::OutputKind: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
check!((it: judge::Review) { let judge::Review { kind, nodes, total, ok, wrong, resembles, slips, moves, shortest, events } = it; let _: (judge::OutputKind, Vec<u32>, usize, bool, Option<judge::Wrong>, Option<Algorithm>, Vec<&'static str>, u32, Option<u32>, Vec<search::Event<u32>>) = (kind, nodes, total, ok, wrong, resembles, slips, moves, shortest, events); });
implements!(judge::Review: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq);
check!((it: judge::Score) { let judge::Score { score, max, hints, mistakes } = it; let _: (u32, u32, u32, Vec<(&'static str, u32)>) = (score, max, hints, mistakes); });
implements!(judge::Score: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize);
check!(<'a>(it: judge::Subject<'a>) { match it {
    judge::Subject::Maze { 0: _0 } => { let _: (&'a Maze) = (_0); }
    judge::Subject::Graph { 0: _0 } => { let _: (&'a Graph) = (_0); }
} });
implements!(judge::Subject<'static>: Send + Sync + Clone + Copy + std::fmt::Debug);
use {judge::Task as _};
check!((it: Task) { let Task { network, ends, algorithm, strict } = it; let _: (std::rc::Rc<dyn worlds::Network>, worlds::Ends, Algorithm, bool) = (network, ends, algorithm, strict); });
implements!(Task: Clone);
use {judge::Verdict as _};
check!((it: Verdict) { let Verdict { ok, index, mistake, resembles } = it; let _: (bool, Option<usize>, Option<Mistake>, Option<Algorithm>) = (ok, index, mistake, resembles); });
implements!(Verdict: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
check!((it: judge::Wrong) { let judge::Wrong { index, line, text, mistake, node, at, witness } = it; let _: (usize, u32, String, &'static str, Option<u32>, Option<u32>, Option<u32>) = (index, line, text, mistake, node, at, witness); });
implements!(judge::Wrong: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq);
use {judge::check_visits as _};
check!((a: &Task, b: &[u32]) { let _: Result<Verdict> = check_visits(a, b); });
check!((a: &str, b: usize) { let _: Result<Vec<judge::Move>> = judge::read_moves(a, b); });
check!((a: &Task, b: judge::Subject<'_>, c: &str, d: judge::OutputKind) { let _: Result<judge::Review> = judge::review(a, b, c, d); });
check!((a: &[judge::Move]) { let _: String = judge::write_moves(a); });

check!(<T: lessons::Lesson>(a: &mut T) { let _: f64 = <T as lessons::Lesson>::record(a); });
check!(<T: lessons::Lesson>(a: &T) { let _: u32 = <T as lessons::Lesson>::steps(a); });
check!(<T: lessons::Lesson>(a: &T) { let _: lessons::report::Outline<'_> = <T as lessons::Lesson>::outline(a); });
check!(<T: lessons::Lesson>(a: &T, b: u32) { let _: f64 = <T as lessons::Lesson>::seconds(a, b); });
check!(<T: lessons::Lesson>(a: &T, b: u32) { let _: Option<u32> = <T as lessons::Lesson>::next_dead_end(a, b); });
check!(<T: lessons::Lesson>(a: &T, b: &lessons::Scene) { let _: Vec<draw::Camera> = <T as lessons::Lesson>::cameras(a, b); });
check!(<T: lessons::Lesson>(a: &T, b: &mut dyn draw::Surface, c: &lessons::Scene) { let _: () = <T as lessons::Lesson>::draw(a, b, c); });
check!(<T: lessons::Lesson>(a: &T, b: &mut dyn draw::Surface, c: &lessons::Scene, d: &lessons::Scene) { let _: () = <T as lessons::Lesson>::redraw(a, b, c, d); });
check!(<T: lessons::Lesson>(a: &T, b: draw::Point, c: u32) { let _: Option<lessons::report::Hit> = <T as lessons::Lesson>::hit(a, b, c); });
check!(<T: lessons::Lesson>(a: &T, b: u32) { let _: Option<lessons::tree::Tree<'_>> = <T as lessons::Lesson>::tree(a, b); });
check!(<T: lessons::Lesson>(a: &T, b: u32, c: Option<u32>) { let _: lessons::report::Report = <T as lessons::Lesson>::report(a, b, c); });
check!(<T: lessons::Lesson>(a: &T, b: u32) { let _: String = <T as lessons::Lesson>::state(a, b); });
check!(<T: lessons::Lesson>(a: &T) { let _: Option<&lessons::board::BoardLesson> = <T as lessons::Lesson>::as_board(a); });
check!(<T: lessons::Lesson>(a: &mut T) { let _: Option<&mut lessons::brick::BrickLesson> = <T as lessons::Lesson>::as_brick(a); });
impl<T: lessons::Lesson> lessons::Lesson for Outside<T> {
    fn record(&mut self) -> f64 { unreachable!() }
    fn steps(&self) -> u32 { unreachable!() }
    fn outline(&self) -> lessons::report::Outline<'_> { unreachable!() }
    fn seconds(&self, _: u32) -> f64 { unreachable!() }
    fn next_dead_end(&self, _: u32) -> Option<u32> { unreachable!() }
    fn cameras(&self, _: &lessons::Scene) -> Vec<draw::Camera> { unreachable!() }
    fn draw(&self, _: &mut dyn draw::Surface, _: &lessons::Scene) { unreachable!() }
    fn hit(&self, _: draw::Point, _: u32) -> Option<lessons::report::Hit> { unreachable!() }
    fn tree(&self, _: u32) -> Option<lessons::tree::Tree<'_>> { unreachable!() }
    fn report(&self, _: u32, _: Option<u32>) -> lessons::report::Report { unreachable!() }
    fn state(&self, _: u32) -> String { unreachable!() }
}
check!((a: &dyn lessons::Lesson) {  });
check!((it: lessons::Scene) { let lessons::Scene { step, glide, hurried, area, viewport, pointed } = it; let _: (u32, f64, bool, draw::Rect, draw::Viewport, Option<u32>) = (step, glide, hurried, area, viewport, pointed); });
check!((a: u32, b: draw::Rect) { let _: lessons::Scene = lessons::Scene::still(a, b); });
implements!(lessons::Scene: Send + Sync + Clone + Copy + std::fmt::Debug);
check!((it: lessons::Settings) {  });
check!((a: &lessons::Settings, b: &str) { let _: Option<&str> = lessons::Settings::raw(a, b); });
check!((a: &lessons::Settings, b: &str) { let _: Option<&str> = lessons::Settings::text(a, b); });
check!((a: &lessons::Settings, b: &str, c: &[&'static str]) { let _: Result<&'static str> = lessons::Settings::choice(a, b, c); });
check!((a: &lessons::Settings, b: &str) { let _: Result<Option<bool>> = lessons::Settings::flag(a, b); });
check!((a: &lessons::Settings, b: &str, c: u64, d: std::ops::RangeInclusive<u64>) { let _: Result<u64> = lessons::Settings::whole(a, b, c, d); });
check!((a: &lessons::Settings) { let _: Result<u64> = lessons::Settings::seed(a); });
check!((a: &lessons::Settings, b: &str) { let _: Result<Option<Algorithm>> = lessons::Settings::algorithm(a, b); });
check!((a: &lessons::Settings, b: &str) { let _: Result<Option<(i64, i64)>> = lessons::Settings::position(a, b); });
check!(<T>(a: &lessons::Settings, b: &str, c: impl Fn(&str) -> Option<T>) { let _: Result<Vec<T>> = lessons::Settings::list(a, b, c); });
implements!(lessons::Settings: Send + Sync + Clone + std::fmt::Debug + Default);
check!((it: lessons::board::Board) { match it {
    lessons::board::Board::Maze { 0: _0 } => { let _: (std::rc::Rc<Maze>) = (_0); }
    lessons::board::Board::Graph { 0: _0, 1: _1 } => { let _: (std::rc::Rc<Graph>, _) = (_0, _1); }
} });
check!((a: &lessons::board::Board) { let _: std::rc::Rc<dyn worlds::Network> = lessons::board::Board::network(a); });
check!((a: &lessons::board::Board) { let _: Option<&Maze> = lessons::board::Board::maze(a); });
check!((a: &lessons::board::Board, b: u32) { let _: String = lessons::board::Board::label(a, b); });
check!((a: &lessons::board::Board) { let _: draw::Rect = lessons::board::Board::bounds(a); });
check!((a: &lessons::board::Board, b: u32) { let _: draw::Point = lessons::board::Board::centre(a, b); });
check!((a: &lessons::board::Board, b: draw::Rect, c: draw::Viewport, d: draw::Point) { let _: draw::Camera = lessons::board::Board::camera(a, b, c, d); });
check!((a: &lessons::board::Board, b: draw::Point) { let _: Option<lessons::report::Hit> = lessons::board::Board::hit(a, b); });
check!((a: &lessons::board::Board) { let _: lessons::report::Outline<'_> = lessons::board::Board::outline(a); });
implements!(lessons::board::Board: Clone);
check!((it: lessons::board::BoardLesson) {  });
check!((a: &lessons::Settings, b: Option<&lessons::board::BoardLesson>) { let _: Result<lessons::board::BoardLesson> = lessons::board::BoardLesson::new(a, b); });
check!((a: &lessons::board::BoardLesson) { let _: &lessons::board::Board = lessons::board::BoardLesson::board(a); });
check!((a: &lessons::board::BoardLesson) { let _: &worlds::Ends = lessons::board::BoardLesson::ends(a); });
check!((a: &lessons::board::BoardLesson) { let _: &[u32] = lessons::board::BoardLesson::answer(a); });
implements!(lessons::board::BoardLesson: lessons::Lesson);
check!((a: &lessons::board::BoardLesson, b: bool) { let _: Option<String> = lessons::board::worksheet::svg(a, b); });
check!((it: lessons::brick::BrickLesson) {  });
check!((a: &lessons::Settings, b: Option<&lessons::brick::BrickLesson>) { let _: Result<lessons::brick::BrickLesson> = lessons::brick::BrickLesson::new(a, b); });
check!((a: &lessons::brick::BrickLesson) { let _: bool = lessons::brick::BrickLesson::is_manual(a); });
check!((a: &mut lessons::brick::BrickLesson) { let _: bool = lessons::brick::BrickLesson::roll_over(a); });
check!((a: &mut lessons::brick::BrickLesson, b: u32) { let _: () = lessons::brick::BrickLesson::take_over(a, b); });
check!((a: &mut lessons::brick::BrickLesson) { let _: () = lessons::brick::BrickLesson::hand_back(a); });
check!((a: &mut lessons::brick::BrickLesson, b: worlds::brick::Action) { let _: () = lessons::brick::BrickLesson::steer(a, b); });
check!((a: &mut lessons::brick::BrickLesson) { let _: () = lessons::brick::BrickLesson::restart(a); });
check!((a: &lessons::brick::BrickLesson, b: Algorithm, c: bool, d: bool, e: bool) { let _: (worlds::brick::Outcome, u32) = lessons::brick::BrickLesson::try_out(a, b, c, d, e); });
implements!(lessons::brick::BrickLesson: Send + Sync + lessons::Lesson);
check!((it: lessons::brick::GameReport) {  });
implements!(lessons::brick::GameReport: Send + Sync + serde::Serialize);
check!((a: &lessons::Settings, b: Option<&mut dyn lessons::Lesson>) { let _: Result<Box<dyn lessons::Lesson>> = lessons::open(a, b); });
check!((a: &mut dyn lessons::Lesson) { let _: () = lessons::record_all(a); });
check!((it: lessons::report::Feedback) { let lessons::report::Feedback { kind, node, at, witness, resembles, done, score, review } = it; let _: (&'static str, Option<u32>, Option<u32>, Option<u32>, Option<&'static str>, bool, Option<judge::Score>, Option<lessons::report::Findings>) = (kind, node, at, witness, resembles, done, score, review); });
implements!(lessons::report::Feedback: Send + Sync + Clone + Default + serde::Serialize);
check!((it: lessons::report::Findings) { let lessons::report::Findings { path, right, total, line, text, slips, shortest } = it; let _: (bool, usize, usize, u32, String, Vec<&'static str>, Option<u32>) = (path, right, total, line, text, slips, shortest); });
implements!(lessons::report::Findings: Send + Sync + Clone + serde::Serialize);
check!((it: lessons::report::Frame) { let lessons::report::Frame { node, label, moves, more } = it; let _: (u32, String, Vec<(String, &'static str)>, u32) = (node, label, moves, more); });
implements!(lessons::report::Frame: Send + Sync + serde::Serialize);
check!((it: lessons::report::Hit) { let lessons::report::Hit { node, side, place } = it; let _: (Option<u32>, Option<char>, (u32, u32)) = (node, side, place); });
implements!(lessons::report::Hit: Send + Sync + Default + serde::Serialize);
const _: usize = lessons::report::LISTED;
check!(<T: lessons::report::Names>(a: &T, b: u32) { let _: String = <T as lessons::report::Names>::label(a, b); });
check!(<T: lessons::report::Names>(a: &T, b: u32) { let _: u32 = <T as lessons::report::Names>::way_count(a, b); });
check!(<T: lessons::report::Names>(a: &T, b: u32, c: u32) { let _: lessons::report::Way = <T as lessons::report::Names>::way(a, b, c); });
check!(<T: lessons::report::Names>(a: &T, b: &trace::Trace, c: u32, d: u32, e: u32) { let _: &'static str = <T as lessons::report::Names>::status(a, b, c, d, e); });
impl<T: lessons::report::Names> lessons::report::Names for Outside<T> {
    fn label(&self, _: u32) -> String { unreachable!() }
    fn way_count(&self, _: u32) -> u32 { unreachable!() }
    fn way(&self, _: u32, _: u32) -> lessons::report::Way { unreachable!() }
}
check!((a: &dyn lessons::report::Names) {  });
check!(<'a>(it: lessons::report::Outline<'a>) { let lessons::report::Outline { chapters, rows, cols, blocks, has_loops, names, places, directed, start, goals, format, notices } = it; let _: (Vec<(&'static str, u32)>, u32, u32, bool, bool, &'a [String], Vec<(u32, u32)>, bool, u32, &'a [u32], Option<&'static str>, &'a [formats::Notice]) = (chapters, rows, cols, blocks, has_loops, names, places, directed, start, goals, format, notices); });
implements!(lessons::report::Outline<'static>: Send + Sync + Default + serde::Serialize);
check!((it: lessons::report::Report) { let lessons::report::Report { sides, route, feedback, game } = it; let _: (Vec<lessons::report::Side>, Option<lessons::report::Route>, Option<lessons::report::Feedback>, Option<lessons::brick::GameReport>) = (sides, route, feedback, game); });
implements!(lessons::report::Report: Send + Sync + Default + serde::Serialize);
check!((it: lessons::report::Route) { let lessons::report::Route { node, neighbours, size } = it; let _: (u32, Vec<(u32, String)>, u32) = (node, neighbours, size); });
implements!(lessons::report::Route: Send + Sync + serde::Serialize);
check!((it: lessons::report::Side) { let lessons::report::Side { phase, algorithm, kind, at, other, sign, edge, current, visited, depth, moves, ended, frontier_size, frames, ans, ans_size, order } = it; let _: (&'static str, &'static str, &'static str, String, String, Option<char>, Option<&'static str>, Option<u32>, u32, u32, Option<u32>, bool, u32, Vec<lessons::report::Frame>, Vec<String>, u32, Vec<String>) = (phase, algorithm, kind, at, other, sign, edge, current, visited, depth, moves, ended, frontier_size, frames, ans, ans_size, order); });
check!((a: &trace::Trace, b: u32, c: &dyn lessons::report::Names) { let _: lessons::report::Side = lessons::report::Side::new(a, b, c); });
implements!(lessons::report::Side: Send + Sync + Default + serde::Serialize);
check!(<Place>(it: lessons::report::State<Place>) { let lessons::report::State { phase, current, frontier, visited_count, path, other, score, gate } = it; let _: (&'static str, Option<Place>, Vec<Place>, u32, Vec<Place>, Option<Box<lessons::report::State<Place>>>, Option<u32>, Option<u32>) = (phase, current, frontier, visited_count, path, other, score, gate); });
check!((it: lessons::report::Way) { let lessons::report::Way { sign, label, node, blocked } = it; let _: (Option<char>, String, Option<u32>, Option<search::Reason>) = (sign, label, node, blocked); });
implements!(lessons::report::Way: Send + Sync);
check!((a: &trace::Trace, b: u32) { let _: Vec<u32> = lessons::report::frontier_nodes(a, b); });
check!((a: &trace::Trace, b: u32, c: u32, d: u32) { let _: &'static str = lessons::report::in_order_status(a, b, c, d); });
check!((a: &impl serde::Serialize) { let _: String = lessons::report::json(a); });
check!(<'a>(it: lessons::tree::Tree<'a>) { let lessons::tree::Tree { trace, step, drawn, label } = it; let _: (&'a trace::Trace, u32, u32, Box<dyn Fn(u32) -> String + 'a>) = (trace, step, drawn, label); });
check!((a: &lessons::tree::Tree<'_>, b: draw::Rect, c: draw::Point) { let _: Option<u32> = <lessons::tree::Tree<'_>>::node_at(a, b, c); });
check!((a: &lessons::tree::Tree<'_>, b: &mut dyn draw::Surface, c: draw::Rect, d: Option<u32>) { let _: () = <lessons::tree::Tree<'_>>::draw(a, b, c, d); });

const _: u64 = limits::MAX_BUDGET;
const _: u64 = limits::MAX_CELLS;
const _: usize = limits::MAX_DRAWN_NODES;
const _: usize = limits::MAX_EDGES;
const _: u64 = limits::MAX_GATES;
const _: usize = limits::MAX_NODES;
const _: usize = limits::MAX_OBSTACLES;
const _: u64 = limits::MAX_OBSTACLE_TESTS;
const _: u64 = limits::MAX_SEED;
const _: usize = limits::MAX_TEXT_BYTES;
const _: usize = limits::MAX_VISITS;
check!((a: &str, b: impl std::fmt::Display, c: &[&str]) { let _: Error = limits::bad_choice(a, b, c); });
check!((a: &str, b: impl std::fmt::Display, c: &std::ops::RangeInclusive<u64>) { let _: Error = limits::bad_number(a, b, c); });
check!(<T: Copy>(a: &str, b: &str, c: &[(&str, T)]) { let _: Result<T> = limits::choose(a, b, c); });
check!((a: &str, b: &str) { let _: Result<Algorithm> = limits::choose_algorithm(a, b); });
check!((a: &str, b: u64, c: std::ops::RangeInclusive<u64>) { let _: Result<u64> = limits::in_range(a, b, c); });
check!((a: &str, b: impl std::fmt::Display) { let _: Error = limits::not_finite(a, b); });

use {message::Error as _};
check!((a: Error) { let _: message::Message = a; });
check!((it: message::Message) {  });
check!((a: message::Message, b: &'static str, c: impl std::fmt::Display) { let _: message::Message = message::Message::with(a, b, c); });
check!((a: &message::Message) { let _: &'static str = message::Message::code(a); });
check!((a: &message::Message) { let _: &[(&'static str, String)] = message::Message::values(a); });
check!((a: &message::Message, b: &str) { let _: Option<&str> = message::Message::value(a, b); });
implements!(message::Message: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + std::error::Error + serde::Serialize);
use {message::Result as _};
check!(<T>(a: Result<T>) { let _: std::result::Result<T, Error> = a; });
check!((it: message::Template) {  });
check!((a: &'static str, b: &'static str) { let _: message::Template = message::Template::new(a, b); });
check!((a: &'static message::Template) { let _: message::Message = message::Template::message(a); });
check!((a: &'static message::Template, b: &'static str, c: impl std::fmt::Display) { let _: message::Message = message::Template::with(a, b, c); });
implements!(message::Template: Send + Sync + std::fmt::Debug + PartialEq + Eq);

check!((it: player::Player) { let player::Player { edition, speed, calm, area, viewport, pointed, .. } = it; let _: (u32, f64, bool, draw::Rect, draw::Viewport, Option<u32>) = (edition, speed, calm, area, viewport, pointed); });
check!((a: &mut player::Player, b: &lessons::Settings, c: bool) { let _: Result<()> = player::Player::load(a, b, c); });
check!((a: &mut player::Player) { let _: f64 = player::Player::record(a); });
check!((a: &player::Player) { let _: Option<&dyn lessons::Lesson> = player::Player::lesson(a); });
check!((a: &mut player::Player) { let _: Option<&mut lessons::brick::BrickLesson> = player::Player::brick(a); });
check!((a: &mut player::Player, b: impl FnOnce(&mut lessons::brick::BrickLesson, u32)) { let _: () = player::Player::command_brick(a, b); });
check!((a: &player::Player) { let _: u32 = player::Player::step(a); });
check!((a: &player::Player) { let _: u32 = player::Player::steps(a); });
check!((a: &player::Player) { let _: bool = player::Player::is_playing(a); });
check!((a: &mut player::Player) { let _: () = player::Player::play(a); });
check!((a: &mut player::Player) { let _: () = player::Player::pause(a); });
check!((a: &mut player::Player, b: u32) { let _: () = player::Player::seek(a, b); });
check!((a: &mut player::Player, b: f64) { let _: bool = player::Player::tick(a, b); });
check!((a: &player::Player) { let _: lessons::Scene = player::Player::scene(a); });
check!((a: &mut player::Player, b: Option<u32>) { let _: () = player::Player::point_at(a, b); });
check!((a: &player::Player, b: draw::Point) { let _: Option<lessons::report::Hit> = player::Player::hit(a, b); });
check!((a: &mut player::Player, b: f64, c: Option<draw::Point>) { let _: () = player::Player::zoom(a, b, c); });
check!((a: &mut player::Player, b: draw::Point) { let _: () = player::Player::pan(a, b); });
implements!(player::Player: Default);
const _: f64 = player::SLOWEST;

use {search::Algorithm as _};
check!((it: Algorithm) { match it {
    Algorithm::Dfs => {}
    Algorithm::Bfs => {}
    Algorithm::Stack => {}
    Algorithm::StackMarkOnPush => {}
} });
const _: [Algorithm; 4] = Algorithm::ALL;
check!((a: Algorithm) { let _: &'static str = Algorithm::name(a); });
implements!(Algorithm: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq);
check!(<P: search::Problem>(it: search::DepthFirst<P>) { let search::DepthFirst { problem, .. } = it; let _: (P) = (problem); });
check!(<P: search::Problem>(a: P, b: P::State) { let _: search::DepthFirst<P> = <search::DepthFirst<P>>::new(a, b); });
check!(<P: search::Problem>(a: &search::DepthFirst<P>) { let _: Vec<P::State> = <search::DepthFirst<P>>::path(a); });
check!(<P: search::Problem>(it: search::DepthFirst<P>) { fn has(_: impl Iterator) {} has(it) });
check!(<State>(it: search::Event<State>) { match it {
    search::Event::Call { 0: _0 } => { let _: (State) = (_0); }
    search::Event::Return { to, found } => { let _: (Option<State>, bool) = (to, found); }
    search::Event::Add { 0: _0 } => { let _: (State) = (_0); }
    search::Event::Take { state, ticket } => { let _: (State, u32) = (state, ticket); }
    search::Event::Skip { ticket } => { let _: (u32) = (ticket); }
    search::Event::Reject { 0: _0 } => { let _: (search::Reason) = (_0); }
} });
check!(<State>(a: search::Event<State>) { let _: Option<State> = <search::Event<State>>::visit(a); });
check!(<P: search::Problem>(it: search::Frontier<P>) { let search::Frontier { problem, .. } = it; let _: (P) = (problem); });
check!(<P: search::Problem>(a: P, b: P::State) { let _: search::Frontier<P> = <search::Frontier<P>>::queue(a, b); });
check!(<P: search::Problem>(a: P, b: P::State) { let _: search::Frontier<P> = <search::Frontier<P>>::stack(a, b); });
check!(<P: search::Problem>(a: P, b: P::State) { let _: search::Frontier<P> = <search::Frontier<P>>::stack_marking_on_push(a, b); });
check!(<P: search::Problem>(a: &search::Frontier<P>) { let _: Vec<P::State> = <search::Frontier<P>>::path(a); });
check!(<P: search::Problem>(it: search::Frontier<P>) { fn has(_: impl Iterator) {} has(it) });
check!(<T: search::Problem>() { let _: bool = T::STOPS_ON_SIGHT; });
check!(<T: search::Problem>(a: &mut T, b: T::State, c: usize) { let _: T::Moves = <T as search::Problem>::moves(a, b, c); });
check!(<T: search::Problem>(a: &mut T, b: T::State, c: T::Move) { let _: std::result::Result<T::State, search::Reason> = <T as search::Problem>::follow(a, b, c); });
check!(<T: search::Problem>(a: &T, b: T::State) { let _: bool = <T as search::Problem>::is_goal(a, b); });
check!(<T: search::Problem>(a: &mut T, b: T::State) { let _: () = <T as search::Problem>::mark(a, b); });
check!(<T: search::Problem>(a: &T, b: T::State) { let _: bool = <T as search::Problem>::is_marked(a, b); });
impl<T: search::Problem> search::Problem for Outside<T> {
    type State = T::State;
    type Move = T::Move;
    type Moves = T::Moves;
    fn moves(&mut self, _: Self::State, _: usize) -> Self::Moves { unreachable!() }
    fn follow(&mut self, _: Self::State, _: Self::Move) -> std::result::Result<Self::State, search::Reason> { unreachable!() }
    fn is_goal(&self, _: Self::State) -> bool { unreachable!() }
    fn mark(&mut self, _: Self::State) { unreachable!() }
    fn is_marked(&self, _: Self::State) -> bool { unreachable!() }
}
check!((it: search::Reason) { match it {
    search::Reason::Edge => {}
    search::Reason::Seen => {}
    search::Reason::Crash => {}
} });
implements!(search::Reason: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
check!(<P: search::Problem>(it: search::Search<P>) { match it {
    search::Search::DepthFirst { 0: _0 } => { let _: (search::DepthFirst<P>) = (_0); }
    search::Search::Frontier { 0: _0 } => { let _: (search::Frontier<P>) = (_0); }
} });
check!(<P: search::Problem>(a: Algorithm, b: P, c: P::State) { let _: search::Search<P> = <search::Search<P>>::new(a, b, c); });
check!(<P: search::Problem>(a: &search::Search<P>) { let _: &P = <search::Search<P>>::problem(a); });
check!(<P: search::Problem>(a: &search::Search<P>) { let _: Vec<P::State> = <search::Search<P>>::path(a); });
check!(<P: search::Problem>(it: search::Search<P>) { fn has(_: impl Iterator) {} has(it) });

check!((it: trace::Deed) { match it {
    trace::Deed::Call => {}
    trace::Deed::Return => {}
    trace::Deed::Add => {}
    trace::Deed::Take => {}
    trace::Deed::Skip => {}
    trace::Deed::Reject { slot } => { let _: (u32) = (slot); }
} });
implements!(trace::Deed: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
check!((it: trace::Entry) { let trace::Entry { node, parent, depth, opened, closed } = it; let _: (u32, u32, u32, u32, u32) = (node, parent, depth, opened, closed); });
implements!(trace::Entry: Send + Sync + Clone + Copy + std::fmt::Debug);
check!((it: trace::Look) { match it {
    trace::Look::Unseen => {}
    trace::Look::OnStack => {}
    trace::Look::Waiting => {}
    trace::Look::Done => {}
    trace::Look::Answer => {}
    trace::Look::Path => {}
} });
implements!(trace::Look: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
check!((it: trace::Moment) { let trace::Moment { deed, entry, current } = it; let _: (trace::Deed, u32, Option<u32>) = (deed, entry, current); });
implements!(trace::Moment: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
const _: u32 = trace::NEVER;
check!((it: trace::Run) { let trace::Run { trace, .. } = it; let _: (trace::Trace) = (trace); });
check!((a: Algorithm, b: usize) { let _: trace::Run = trace::Run::new(a, b); });
check!((a: &mut trace::Run, b: search::Event<u32>) { let _: () = trace::Run::record(a, b); });
check!((a: &mut trace::Run) { let _: () = trace::Run::found_goal(a); });
check!((a: &trace::Run) { let _: &[u32] = trace::Run::path(a); });
check!((a: &trace::Run) { let _: u32 = trace::Run::steps(a); });
check!((a: &trace::Run, b: u32) { let _: u32 = trace::Run::drawn(a, b); });
check!((a: &trace::Run, b: u32) { let _: Option<u32> = trace::Run::entry_of(a, b); });
check!((a: &trace::Run, b: u32) { let _: Option<u32> = trace::Run::came_from(a, b); });
check!((a: &trace::Run, b: u32, c: u32, d: u32) { let _: trace::Look = trace::Run::look(a, b, c, d); });
implements!(trace::Run: Send + Sync);
check!((it: trace::Trace) { let trace::Trace { algorithm, .. } = it; let _: (Algorithm) = (algorithm); });
check!((a: &trace::Trace, b: u32) { let _: Option<trace::Moment> = trace::Trace::moment(a, b); });
check!((a: &trace::Trace, b: u32, c: u32) { fn takes(_: impl Iterator<Item = u32>) {} takes(trace::Trace::calls_made(a, b, c)) });
check!((a: &trace::Trace, b: u32, c: u32) { let _: u32 = trace::Trace::moves_tried(a, b, c); });
check!((a: Algorithm, b: usize) { let _: trace::Trace = trace::Trace::new(a, b); });
check!((a: &mut trace::Trace, b: search::Event<u32>) { let _: () = trace::Trace::record(a, b); });
check!((a: &mut trace::Trace) { let _: () = trace::Trace::found_goal(a); });
check!((a: &trace::Trace) { let _: Option<u32> = trace::Trace::goal(a); });
check!((a: &trace::Trace) { let _: u32 = trace::Trace::steps(a); });
check!((a: &trace::Trace) { let _: bool = trace::Trace::is_recursive(a); });
check!((a: &trace::Trace) { let _: &[trace::Entry] = trace::Trace::entries(a); });
check!((a: &trace::Trace, b: u32) { let _: &trace::Entry = trace::Trace::entry(a, b); });
check!((a: &trace::Trace, b: u32) { let _: Option<u32> = trace::Trace::parent(a, b); });
check!((a: &trace::Trace, b: Option<u32>) { fn takes(_: impl Iterator<Item = u32>) {} takes(trace::Trace::lineage(a, b)) });
check!((a: &trace::Trace, b: &trace::Entry) { let _: bool = trace::Trace::succeeded(a, b); });
check!((a: &trace::Trace, b: u32) { let _: u32 = trace::Trace::opened_by(a, b); });
check!((a: &trace::Trace, b: u32) { let _: u32 = trace::Trace::last_change(a, b); });
check!((a: &trace::Trace, b: u32) { let _: u32 = trace::Trace::visited_count(a, b); });
check!((a: &trace::Trace, b: u32) { let _: Box<dyn Iterator<Item = u32> + '_> = trace::Trace::visits_backwards(a, b); });
check!((a: &trace::Trace, b: u32) { let _: bool = trace::Trace::was_skipped(a, b); });
check!((a: &trace::Trace, b: u32) { let _: u32 = trace::Trace::frontier_size(a, b); });
check!((a: &trace::Trace, b: u32) { let _: Box<dyn Iterator<Item = u32> + '_> = trace::Trace::frontier(a, b); });
check!((a: &trace::Trace, b: u32) { let _: Option<u32> = trace::Trace::next_dead_end(a, b); });
implements!(trace::Trace: Send + Sync);

check!((it: worlds::Ends) { let worlds::Ends { start, goals } = it; let _: (u32, Vec<u32>) = (start, goals); });
check!(<N: worlds::Network + ?Sized>(a: &worlds::Ends, b: &N, c: Algorithm) { let _: worlds::Solution = worlds::Ends::search(a, b, c); });
implements!(worlds::Ends: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq);
check!(<N>(it: worlds::Exploration<N>) {  });
check!(<N: std::ops::Deref<Target: worlds::Network>>(a: N, b: &[u32]) { let _: worlds::Exploration<N> = <worlds::Exploration<N>>::new(a, b); });
check!(<N: std::ops::Deref<Target: worlds::Network>>(it: worlds::Exploration<N>) { fn has(_: impl search::Problem) {} has(it) });
check!(<T: worlds::Network>(a: &T) { let _: usize = <T as worlds::Network>::node_count(a); });
check!(<T: worlds::Network>(a: &T, b: u32) { let _: u32 = <T as worlds::Network>::degree(a, b); });
check!(<T: worlds::Network>(a: &T, b: u32, c: u32) { let _: u32 = <T as worlds::Network>::neighbour(a, b, c); });
impl<T: worlds::Network> worlds::Network for Outside<T> {
    fn node_count(&self) -> usize { unreachable!() }
    fn degree(&self, _: u32) -> u32 { unreachable!() }
    fn neighbour(&self, _: u32, _: u32) -> u32 { unreachable!() }
}
check!((a: &dyn worlds::Network) {  });
check!((it: worlds::Solution) { let worlds::Solution { found, path, visited } = it; let _: (bool, Vec<u32>, Vec<u32>) = (found, path, visited); });
implements!(worlds::Solution: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq);
check!((it: worlds::brick::Action) { match it {
    worlds::brick::Action::Nothing => {}
    worlds::brick::Action::Left => {}
    worlds::brick::Action::Right => {}
} });
implements!(worlds::brick::Action: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
const _: f64 = worlds::brick::BRICK_SIZE;
check!((it: worlds::brick::Brick) { let worlds::brick::Brick { x, y, vx, vy } = it; let _: (f64, f64, f64, f64) = (x, y, vx, vy); });
const _: worlds::brick::Brick = worlds::brick::Brick::START;
check!((a: worlds::brick::Brick, b: worlds::brick::Action) { let _: worlds::brick::Brick = worlds::brick::Brick::after(a, b); });
check!((a: worlds::brick::Brick, b: &[worlds::brick::Obstacle], c: f64) { let _: bool = worlds::brick::Brick::crashes(a, b, c); });
check!((a: worlds::brick::Brick, b: f64) { let _: bool = worlds::brick::Brick::passes(a, b); });
implements!(worlds::brick::Brick: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + serde::Serialize);
const _: u32 = worlds::brick::DEFAULT_BUDGET;
const _: f64 = worlds::brick::FRAMES_PER_SECOND;
check!((it: worlds::brick::Future) { let worlds::brick::Future { brick, after } = it; let _: (worlds::brick::Brick, Option<worlds::brick::Action>) = (brick, after); });
implements!(worlds::brick::Future: Send + Sync + Clone + Copy + std::fmt::Debug);
check!((it: worlds::brick::Game) { let worlds::brick::Game { level, brick, floor, crashed, .. } = it; let _: (worlds::brick::Level, worlds::brick::Brick, f64, bool) = (level, brick, floor, crashed); });
check!((a: worlds::brick::Level) { let _: worlds::brick::Game = worlds::brick::Game::new(a); });
check!((a: worlds::brick::Level, b: worlds::brick::Brick, c: f64, d: u32) { let _: worlds::brick::Game = worlds::brick::Game::at(a, b, c, d); });
check!((a: &worlds::brick::Game) { let _: u32 = worlds::brick::Game::score(a); });
check!((a: &worlds::brick::Game) { let _: &[worlds::brick::Obstacle] = worlds::brick::Game::obstacles(a); });
check!((a: &worlds::brick::Game) { let _: worlds::brick::Situation = worlds::brick::Game::situation(a); });
check!((a: &mut worlds::brick::Game, b: worlds::brick::Action) { let _: () = worlds::brick::Game::advance(a, b); });
check!((a: &mut worlds::brick::Game) { let _: worlds::brick::Plan = worlds::brick::Game::fly_one_gate(a); });
implements!(worlds::brick::Game: Send + Sync + Clone + std::fmt::Debug);
check!((it: worlds::brick::Level) {  });
check!((a: u64) { let _: Result<worlds::brick::Level> = worlds::brick::Level::new(a); });
check!((a: &worlds::brick::Level) { let _: u64 = worlds::brick::Level::seed(a); });
check!((a: &worlds::brick::Level, b: u32) { let _: [worlds::brick::Obstacle; 4] = worlds::brick::Level::gate(a, b); });
check!((a: &worlds::brick::Level, b: u32) { let _: Vec<worlds::brick::Obstacle> = worlds::brick::Level::obstacles_near(a, b); });
check!((a: &worlds::brick::Level, b: worlds::brick::Brick, c: f64, d: u32) { let _: worlds::brick::Situation = worlds::brick::Level::situation(a, b, c, d); });
implements!(worlds::brick::Level: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
check!((it: worlds::brick::Obstacle) { let worlds::brick::Obstacle { x, y, width, height } = it; let _: (f64, f64, f64, f64) = (x, y, width, height); });
implements!(worlds::brick::Obstacle: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq);
check!((it: worlds::brick::Outcome) { match it {
    worlds::brick::Outcome::Found => {}
    worlds::brick::Outcome::None => {}
    worlds::brick::Outcome::GaveUp => {}
} });
implements!(worlds::brick::Outcome: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize);
check!((it: worlds::brick::Plan) { let worlds::brick::Plan { outcome, actions, tried } = it; let _: (worlds::brick::Outcome, Vec<worlds::brick::Action>, u32) = (outcome, actions, tried); });
implements!(worlds::brick::Plan: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq);
check!((it: worlds::brick::Planner) {  });
check!((a: worlds::brick::Situation, b: worlds::brick::Tactics) { let _: worlds::brick::Planner = worlds::brick::Planner::new(a, b); });
check!((a: &worlds::brick::Planner) { let _: worlds::brick::Brick = worlds::brick::Planner::latest(a); });
check!((a: worlds::brick::Planner) { let _: worlds::brick::Plan = worlds::brick::Planner::finish(a); });
implements!(worlds::brick::Planner: Send + Sync + Iterator);
check!((it: worlds::brick::Played) { let worlds::brick::Played { score, crashed, actions, obstacles } = it; let _: (u32, bool, Vec<worlds::brick::Action>, Vec<worlds::brick::Obstacle>) = (score, crashed, actions, obstacles); });
implements!(worlds::brick::Played: Send + Sync);
check!((it: worlds::brick::Situation) { let worlds::brick::Situation { state, obstacles, floor, goal_y } = it; let _: (worlds::brick::Brick, Vec<worlds::brick::Obstacle>, f64, f64) = (state, obstacles, floor, goal_y); });
implements!(worlds::brick::Situation: Send + Sync + Clone + std::fmt::Debug);
check!((it: worlds::brick::Tactics) { let worlds::brick::Tactics { algorithm, idle, alternate, memo, budget } = it; let _: (Algorithm, bool, bool, bool, u32) = (algorithm, idle, alternate, memo, budget); });
const _: worlds::brick::Tactics = worlds::brick::Tactics::ARTICLE;
const _: worlds::brick::Tactics = worlds::brick::Tactics::AUTOPILOT;
check!((a: worlds::brick::Tactics) { let _: Result<worlds::brick::Tactics> = worlds::brick::Tactics::checked(a); });
check!((a: worlds::brick::Tactics, b: usize) { let _: &'static [worlds::brick::Action] = worlds::brick::Tactics::actions(a, b); });
implements!(worlds::brick::Tactics: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
const _: f64 = worlds::brick::VIEW_HEIGHT;
const _: f64 = worlds::brick::VIEW_WIDTH;
check!((a: u32) { let _: f64 = worlds::brick::gate_top(a); });
use {worlds::brick::plan_brick as _};
check!((a: worlds::brick::Situation, b: worlds::brick::Tactics) { let _: Result<worlds::brick::Plan> = plan_brick(a, b); });
use {worlds::brick::play_brick as _};
check!((a: u64, b: u64) { let _: Result<worlds::brick::Played> = play_brick(a, b); });
use {worlds::Graph as _, worlds::graph::Graph as _};
check!((it: Graph) { let Graph { directed, .. } = it; let _: (bool) = (directed); });
check!((a: Vec<String>, b: Vec<u32>, c: Vec<u32>, d: bool) { let _: Result<Graph> = Graph::new(a, b, c, d); });
check!((a: &[&[u32]]) { let _: Graph = Graph::numbered(a); });
check!((a: &Graph) { let _: &[String] = Graph::names(a); });
check!((a: &Graph) { let _: &[u32] = Graph::offsets(a); });
check!((a: &Graph) { let _: &[u32] = Graph::targets(a); });
check!((a: &Graph, b: &str, c: &str) { let _: Result<u32> = Graph::node(a, b, c); });
check!((a: &Graph, b: Option<&str>, c: Option<&str>) { let _: Result<worlds::Ends> = Graph::ends_for(a, b, c); });
check!((a: &Graph, b: worlds::graph::Order) { let _: std::borrow::Cow<'_, Graph> = Graph::ordered(a, b); });
implements!(Graph: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + worlds::Network);
check!((it: worlds::graph::Order) { match it {
    worlds::graph::Order::Listed => {}
    worlds::graph::Order::Reversed => {}
    worlds::graph::Order::Sorted => {}
} });
check!((a: &str) { let _: Result<worlds::graph::Order> = worlds::graph::Order::parse(a); });
implements!(worlds::graph::Order: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq);
check!((it: worlds::graph::Traversal) { let worlds::graph::Traversal { found, path, visited, finished } = it; let _: (bool, Vec<u32>, Vec<u32>, Vec<u32>) = (found, path, visited, finished); });
implements!(worlds::graph::Traversal: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq);
use {worlds::graph::TraverseOptions as _};
check!(<'a>(it: TraverseOptions<'a>) { let TraverseOptions { start, goal, algorithm, order } = it; let _: (Option<&'a str>, Option<&'a str>, Algorithm, worlds::graph::Order) = (start, goal, algorithm, order); });
implements!(TraverseOptions<'static>: Send + Sync + Clone + Copy + std::fmt::Debug + Default);
use {worlds::graph::traverse as _};
check!((a: &Graph, b: TraverseOptions<'_>) { let _: Result<worlds::graph::Traversal> = traverse(a, b); });
use {worlds::maze::Blueprint as _};
check!((it: Blueprint) { let Blueprint { grid, seed, loops } = it; let _: (worlds::maze::Grid, u64, u32) = (grid, seed, loops); });
check!((a: u64, b: u64, c: u64, d: u64) { let _: Result<Blueprint> = Blueprint::new(a, b, c, d); });
check!((a: worlds::maze::Grid) { let _: u64 = Blueprint::most_loops(a); });
implements!(Blueprint: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
check!((it: worlds::maze::Carving) {  });
check!((a: Blueprint) { let _: worlds::maze::Carving = worlds::maze::Carving::new(a); });
check!((a: &mut worlds::maze::Carving) { let _: Option<(u32, worlds::maze::Direction)> = worlds::maze::Carving::open_loop(a); });
check!((a: worlds::maze::Carving) { let _: (Maze, Vec<worlds::maze::Directions>) = worlds::maze::Carving::finish(a); });
implements!(worlds::maze::Carving: Send + Sync + Iterator);
check!((it: worlds::maze::Direction) { match it {
    worlds::maze::Direction::Up => {}
    worlds::maze::Direction::Down => {}
    worlds::maze::Direction::Left => {}
    worlds::maze::Direction::Right => {}
} });
const _: [worlds::maze::Direction; 4] = worlds::maze::Direction::ALL;
check!((a: char) { let _: Option<worlds::maze::Direction> = worlds::maze::Direction::from_letter(a); });
check!((a: worlds::maze::Direction) { let _: char = worlds::maze::Direction::letter(a); });
check!((a: worlds::maze::Direction) { let _: worlds::maze::Direction = worlds::maze::Direction::opposite(a); });
check!((a: worlds::maze::Direction) { let _: (i32, i32) = worlds::maze::Direction::delta(a); });
implements!(worlds::maze::Direction: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
check!((it: worlds::maze::Directions) {  });
const _: worlds::maze::Directions = worlds::maze::Directions::UDLR;
check!((a: [worlds::maze::Direction; 4], b: u8) { let _: worlds::maze::Directions = worlds::maze::Directions::except(a, b); });
check!((a: &str) { let _: Result<worlds::maze::Directions> = worlds::maze::Directions::parse_order(a); });
check!((a: worlds::maze::Directions) { let _: u32 = worlds::maze::Directions::size(a); });
check!((a: worlds::maze::Directions, b: u32) { let _: worlds::maze::Direction = worlds::maze::Directions::get(a, b); });
check!((a: &mut worlds::maze::Directions, b: worlds::maze::Direction) { let _: () = worlds::maze::Directions::push(a, b); });
check!((a: worlds::maze::Directions, b: worlds::maze::Direction) { let _: bool = worlds::maze::Directions::contains(a, b); });
implements!(worlds::maze::Directions: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + Iterator + FromIterator<worlds::maze::Direction>);
check!((it: worlds::maze::Generated) { let worlds::maze::Generated { maze, walk } = it; let _: (Maze, Vec<u32>) = (maze, walk); });
implements!(worlds::maze::Generated: Send + Sync);
check!((it: worlds::maze::Grid) {  });
check!((a: u64, b: u64) { let _: Result<worlds::maze::Grid> = worlds::maze::Grid::new(a, b); });
check!((a: &worlds::maze::Grid) { let _: u32 = worlds::maze::Grid::rows(a); });
check!((a: &worlds::maze::Grid) { let _: u32 = worlds::maze::Grid::cols(a); });
check!((a: &worlds::maze::Grid) { let _: u32 = worlds::maze::Grid::cells(a); });
check!((a: &worlds::maze::Grid, b: u32) { let _: (u32, u32) = worlds::maze::Grid::position(a, b); });
check!((a: &worlds::maze::Grid, b: u32) { let _: String = worlds::maze::Grid::label(a, b); });
check!((a: &worlds::maze::Grid, b: i64, c: i64) { let _: Option<u32> = worlds::maze::Grid::cell(a, b, c); });
check!((a: &worlds::maze::Grid, b: &str, c: (i64, i64)) { let _: Result<u32> = worlds::maze::Grid::checked_cell(a, b, c); });
check!((a: &worlds::maze::Grid, b: &str, c: impl std::fmt::Display) { let _: Error = worlds::maze::Grid::off_grid(a, b, c); });
check!((a: &worlds::maze::Grid, b: u32, c: worlds::maze::Direction) { let _: u32 = worlds::maze::Grid::step(a, b, c); });
check!((a: &worlds::maze::Grid, b: u32, c: worlds::maze::Direction) { let _: Option<u32> = worlds::maze::Grid::beside(a, b, c); });
check!((a: &worlds::maze::Grid, b: u32, c: u32) { let _: Option<worlds::maze::Direction> = worlds::maze::Grid::direction(a, b, c); });
implements!(worlds::maze::Grid: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq);
use {worlds::Maze as _, worlds::maze::Maze as _};
check!((it: Maze) { let Maze { grid, ends, .. } = it; let _: (worlds::maze::Grid, worlds::Ends) = (grid, ends); });
check!((a: &Maze) { let _: Vec<i32> = Maze::route(a); });
check!((a: &Maze, b: u32, c: &mut [i32]) { let _: () = Maze::write_route(a, b, c); });
check!((a: worlds::maze::Grid, b: &[i32], c: Option<Vec<bool>>) { let _: Result<Maze> = Maze::from_route(a, b, c); });
check!((a: worlds::maze::Grid) { let _: Maze = Maze::closed(a); });
check!((a: worlds::maze::Grid, b: impl Fn(u32, worlds::maze::Direction) -> bool) { let _: Maze = Maze::with_walls(a, b); });
check!((a: worlds::maze::Grid) { let _: Maze = Maze::open(a); });
check!((a: worlds::maze::Grid, b: Vec<bool>) { let _: Maze = Maze::with_blocks(a, b); });
check!((a: &Maze, b: u32) { let _: worlds::maze::Directions = Maze::exits(a, b); });
check!((a: &Maze) { let _: bool = Maze::has_blocks(a); });
check!((a: &Maze, b: u32) { let _: bool = Maze::is_solid(a, b); });
check!((a: &mut Maze, b: u32, c: worlds::maze::Direction) { let _: () = Maze::connect(a, b, c); });
check!((a: &mut Maze, b: u32, c: worlds::maze::Direction) { let _: () = Maze::toggle_wall(a, b, c); });
check!((a: &mut Maze, b: u32) { let _: () = Maze::toggle_block(a, b); });
check!((a: &Maze, b: Option<worlds::maze::Directions>) { let _: std::borrow::Cow<'_, Maze> = Maze::ordered(a, b); });
check!((a: &Maze, b: Option<(i64, i64)>, c: Option<(i64, i64)>) { let _: Result<worlds::Ends> = Maze::ends_for(a, b, c); });
implements!(Maze: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + worlds::Network);
use {worlds::maze::SolveOptions as _};
check!((it: SolveOptions) { let SolveOptions { start, goal, algorithm, order } = it; let _: (Option<(i64, i64)>, Option<(i64, i64)>, Algorithm, Option<worlds::maze::Directions>) = (start, goal, algorithm, order); });
implements!(SolveOptions: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq);
check!((a: &str, b: usize, c: u32) { let _: Result<()> = worlds::maze::check_length(a, b, c); });
use {worlds::maze::generate as _};
check!((a: Blueprint) { let _: worlds::maze::Generated = generate(a); });
use {worlds::maze::solve as _};
check!((a: &Maze, b: SolveOptions) { let _: Result<worlds::Solution> = solve(a, b); });
check!((it: worlds::random::Random) {  });
check!((a: u64) { let _: worlds::random::Random = worlds::random::Random::new(a); });
check!((a: &[u32]) { let _: worlds::random::Random = worlds::random::Random::keyed(a); });
check!((a: &mut worlds::random::Random, b: &mut [u32]) { let _: () = worlds::random::Random::fill(a, b); });
check!((a: &mut worlds::random::Random) { let _: u32 = worlds::random::Random::word(a); });
check!((a: &mut worlds::random::Random, b: u32) { let _: u32 = worlds::random::Random::below(a, b); });
check!((a: &mut worlds::random::Random) { let _: f64 = worlds::random::Random::about_normal(a); });
implements!(worlds::random::Random: Send + Sync);
check!(() { let _: u64 = worlds::random::fresh_seed(); });
