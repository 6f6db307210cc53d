//! Paints a search: on a grid in the manner of the maze lesson, or on a graph.

use super::cells::{Cell, Content, cells};
use super::heap::Heap;
use super::layers::CodeRole;
use super::search::Moment;
use super::world::{CodeShape, World};
use crate::draw::graph::{Badge, Diagram, EdgeLook, NodeLook, Turtle};
use crate::draw::palette::{BLACK, DONE, GUIDE, LABEL, PATH, POINTED, STACK, START, WHITE};
use crate::draw::{Camera, Color, Pen, Point, Rect, Segment, Surface, marks, point};
use crate::view::Scene;

/// A cell that the program has written to.
const CHANGED: Color = Color(0xc9_d0_db);
const WALL: Color = Color(0x23_28_31);
/// A call on a cell further off than a knight's move is not joined to its caller.
const LONGEST_LINK: u32 = 2;
/// Cells smaller than this many pixels have no gaps and no text.
const ROOMY: f64 = 14.0;

pub fn camera(world: &World, here: Option<u32>, scene: &Scene) -> Camera {
    if let Some(network) = &world.network {
        return network.diagram.camera(scene.area, scene.viewport, here);
    }
    let bounds = Rect::sized(f64::from(world.cols), f64::from(world.rows));
    // A tiny grid is not blown up to fill the stage.
    let spare = |side: f64| (3.0 - side).max(0.0) / 2.0;
    let bounds = bounds.grown(spare(bounds.width), spare(bounds.height));
    let action = here.map_or(bounds.centre(), |place| centre(world, place));
    let margin = (scene.area.height * 0.05).min(24.0);
    Camera::new(bounds, scene.area, margin, scene.viewport, action)
}

fn centre(world: &World, place: u32) -> Point {
    point(f64::from(place % world.cols) + 0.5, f64::from(place / world.cols) + 0.5)
}

pub struct Picture<'a> {
    pub heap: &'a Heap,
    pub moment: &'a Moment,
    pub wall: Option<Content>,
    pub camera: Camera,
    pub glide: f64,
    pub pointed: Option<u32>,
}

impl Picture<'_> {
    pub fn draw(&self, surface: &mut dyn Surface) {
        surface.rects(&[self.camera.area], BLACK);
        match &self.moment.world.network {
            Some(network) => self.graph(surface, &network.diagram),
            None => self.grid(surface),
        }
    }

    fn layers(&self, role: CodeRole) -> impl Iterator<Item = &[u32]> {
        self.moment.layers.iter().filter(move |it| it.0 == role).map(|it| &it.1[..])
    }

    fn graph(&self, surface: &mut dyn Surface, diagram: &Diagram) {
        let (moment, mut paint) = (self.moment, diagram.blank());
        let mut mark = |nodes: &[u32], look, edge: Option<EdgeLook>, backwards: bool| {
            nodes.iter().for_each(|&node| paint.nodes[node as usize].look = look);
            for (pair, edge) in nodes.windows(2).zip(edge.into_iter().cycle()) {
                let (from, to) = if backwards { (pair[1], pair[0]) } else { (pair[0], pair[1]) };
                let slot = diagram.slot(from, to).or(diagram.slot(to, from));
                slot.into_iter().for_each(|slot| paint.edges[slot] = edge);
            }
        };
        self.layers(CodeRole::Seen).for_each(|it| mark(it, NodeLook::Done, None, false));
        self.layers(CodeRole::Waiting).for_each(|it| mark(it, NodeLook::Waiting, None, false));
        self.layers(CodeRole::Path)
            .for_each(|it| mark(it, NodeLook::Path, Some(EdgeLook::Path), false));
        mark(&moment.stack, NodeLook::OnStack, Some(EdgeLook::OnStack), true);
        for (end, badge) in moment.ends.into_iter().zip([Badge::Start, Badge::Goal]) {
            end.into_iter().for_each(|node| paint.nodes[node as usize].badges.push(badge));
        }
        self.pointed.into_iter().for_each(|node| paint.nodes[node as usize].halo = Some(POINTED));
        paint.turtle = moment.moved.map(|(from, to)| Turtle { from, to, glide: self.glide });
        diagram.draw(surface, &self.camera, &paint);
    }

    fn at(&self, place: u32) -> Point {
        self.camera.screen(centre(&self.moment.world, place))
    }

    fn points(&self, places: &[u32]) -> Vec<Point> {
        places.iter().map(|&place| self.at(place)).collect()
    }

    /// A line through cells. One that is joined to no other is a dot.
    fn chain(&self, surface: &mut dyn Surface, places: &[u32], color: Color, width: f64) {
        let link = |(&from, &to)| {
            let is_near = self.moment.world.distance(from, to) <= LONGEST_LINK;
            [self.at(from), self.at(if is_near { to } else { from })]
        };
        let next = places.iter().skip(1).chain(places.last());
        let links: Vec<Segment> = places.iter().zip(next).map(link).collect();
        surface.lines(&links, Pen::solid(color, (width * self.camera.unit()).max(1.0)));
    }

    fn grid(&self, surface: &mut dyn Surface) {
        let (moment, unit) = (self.moment, self.camera.unit());
        let world = &moment.world;
        let mut shown = Vec::new();
        if world.shape == CodeShape::Route {
            self.passages(surface);
            self.layers(CodeRole::Seen)
                .for_each(|it| surface.discs(&self.points(it), 0.13 * unit, DONE));
        } else {
            shown = cells(self.heap, world, world.thing, moment.step);
            shown.retain(|cell| self.camera.area.grown(unit, unit).contains(self.at(cell.place)));
            self.squares(surface, &shown);
        }
        self.chain(surface, &moment.stack, STACK, 0.42);
        for waiting in self.layers(CodeRole::Waiting) {
            surface.discs(&self.points(waiting), (0.3 * unit).max(1.0), STACK);
        }
        let width = if moment.stack.is_empty() { 0.42 } else { 0.16 };
        self.layers(CodeRole::Path).for_each(|path| self.chain(surface, path, PATH, width));
        if unit >= ROOMY {
            self.labels(surface, &shown);
        }
        for (end, (color, letter)) in moment.ends.into_iter().zip([(START, "S"), (PATH, "G")]) {
            let radius = (0.3 * unit).max(6.0);
            end.into_iter()
                .for_each(|it| marks::badge(surface, self.at(it), radius, color, letter));
        }
        if let Some(place) = self.pointed {
            marks::halo(surface, self.at(place), (0.55 * unit).max(8.0), POINTED);
        }
        if let Some((from, to)) = moment.moved {
            let behind = moment.stack.get(1).filter(|_| from == to).map_or(from, |&it| it);
            let heading = (self.at(to) - self.at(behind)).unit();
            let at = self.at(from).towards(self.at(to), self.glide);
            marks::turtle(surface, at, heading, (0.75 * unit).clamp(14.0, 56.0));
        }
    }

    fn passages(&self, surface: &mut dyn Surface) {
        let (heap, world, step) = (self.heap, &self.moment.world, self.moment.step);
        let exits = world.exits(heap, step);
        let unit = self.camera.unit();
        surface.discs(
            &exits.iter().map(|it| self.at(it.0)).collect::<Vec<_>>(),
            0.06 * unit,
            GUIDE,
        );
        let ways = exits.into_iter().flat_map(|(from, list)| {
            let ends =
                heap.members(list, step).take(8).filter_map(|to| world.place(heap, to, step));
            ends.map(move |to| [self.at(from), self.at(to)])
        });
        surface.lines(&ways.collect::<Vec<_>>(), Pen::solid(WHITE, 0.8 * unit));
    }

    fn is_wall(&self, cell: &Cell) -> bool {
        // Land that a flood fill has sunk is still told from the water around it.
        Some(cell.now) == self.wall && !(cell.now.is_any("0") && cell.at_first != cell.now)
    }

    fn squares(&self, surface: &mut dyn Surface, shown: &[Cell]) {
        let mut seen = vec![false; self.moment.world.size()];
        self.layers(CodeRole::Seen).flatten().for_each(|&place| seen[place as usize] = true);
        let color = |cell: &Cell| match () {
            () if self.is_wall(cell) => WALL,
            () if seen[cell.place as usize] => CHANGED,
            () if cell.now != cell.at_first && Some(cell.at_first) != self.wall => CHANGED,
            () => WHITE,
        };
        let gap = if self.camera.unit() >= ROOMY { 0.5 } else { -0.25 };
        let half = self.camera.scale * 0.5 - point(gap, gap);
        let cols = self.moment.world.cols;
        let joins = |a: &Cell, b: &Cell| {
            gap < 0.0
                && a.place + 1 == b.place
                && !b.place.is_multiple_of(cols)
                && color(a) == color(b)
        };
        for paint in [WALL, WHITE, CHANGED] {
            let runs = shown.chunk_by(joins).filter(|run| color(&run[0]) == paint);
            let rect = |run: &[Cell]| {
                Rect::between(
                    self.at(run[0].place) - half,
                    self.at(run[run.len() - 1].place) + half,
                )
            };
            surface.rects(&runs.map(rect).collect::<Vec<_>>(), paint);
        }
    }

    /// Each cell's value, in white if a line or a dot is drawn through it.
    fn labels(&self, surface: &mut dyn Surface, shown: &[Cell]) {
        let (moment, unit) = (self.moment, self.camera.unit());
        let mut covered = vec![false; moment.world.size()];
        let over = moment.layers.iter().filter(|it| it.0 != CodeRole::Seen).flat_map(|it| &it.1);
        over.chain(&moment.stack).for_each(|&place| covered[place as usize] = true);
        for cell in shown {
            let label = cell.now.label(self.heap, moment.step);
            let size = (0.42 * unit).min(1.4 * unit / label.chars().count() as f64).min(26.0);
            let color = match () {
                () if covered[cell.place as usize] => WHITE,
                () if self.is_wall(cell) => LABEL,
                () if cell.now != cell.at_first => BLACK,
                () => GUIDE,
            };
            if size >= 7.0 && !label.trim().is_empty() {
                surface.text(
                    &label,
                    self.at(cell.place),
                    size.min(if color == WHITE { 0.34 * unit } else { size }),
                    color,
                );
            }
        }
    }
}
