//! A graph: its edges by kind as they are found, and its nodes with their names and times.

use super::pen;
use crate::draw::palette::{
    BACK_EDGE, BLACK, CROSS_EDGE, DONE, FORWARD_EDGE, GUIDE, LABEL, PATH, STACK, WHITE,
};
use crate::draw::{Camera, Pen, Point, Rect, Surface, marks, point};
use crate::lessons::board::edges::{EdgeKind, clock, tried_edges};
use crate::lessons::board::picture::Picture;
use crate::lessons::board::world::NODE_RADIUS;
use crate::trace::Look;
use crate::worlds::{Graph, Network};

const LONGEST_NAME: usize = 14;

pub fn draw(surface: &mut dyn Surface, camera: &Camera, graph: &Graph, picture: &Picture) {
    let count = graph.node_count();
    let points: Vec<_> =
        (0..count as u32).map(|node| camera.screen(picture.board.centre(node))).collect();
    let radius = (camera.unit() * NODE_RADIUS).max(4.0);
    let pens = edge_pens(graph, picture, radius);
    for (pair, pen) in pens.iter().enumerate() {
        let (from, to) = (pair / count, pair % count);
        let Some(pen) = *pen else { continue };
        if from == to {
            surface.ring(points[from] + point(1.05, 0.75) * radius, radius * 0.6, pen);
        } else {
            let apart = if graph.directed && pens[to * count + from].is_some() { 0.3 } else { 0.0 };
            edge(surface, [points[from], points[to]], radius, apart, graph.directed, pen);
        }
    }
    for (node, &at) in (0..).zip(&points) {
        draw_node(surface, picture, node, at, radius);
    }
}

/// For each ordered pair of nodes, how to draw the edge between them. Repeats are drawn once.
fn edge_pens(graph: &Graph, picture: &Picture, radius: f64) -> Vec<Option<Pen>> {
    let count = graph.node_count();
    let mut pens = vec![None; count * count];
    let mut set = |from: u32, to: u32, pen| {
        let (from, to) = if graph.directed { (from, to) } else { (from.min(to), from.max(to)) };
        pens[from as usize * count + to as usize] = Some(pen);
    };
    let thin = (radius * 0.07).clamp(1.0, 2.5);
    for from in 0..count as u32 {
        (graph as &dyn Network)
            .neighbours(from)
            .for_each(|to| set(from, to, Pen::solid(GUIDE, thin)));
    }
    if picture.classifies_edges() {
        for edge in tried_edges(graph, picture.run, picture.searched()) {
            let (color, dash, gap) = match edge.kind {
                EdgeKind::Back => (BACK_EDGE, 4.0, 4.0),
                EdgeKind::Forward => (FORWARD_EDGE, 10.0, 4.0),
                EdgeKind::Cross => (CROSS_EDGE, 0.1, 3.5),
                EdgeKind::Tree | EdgeKind::Again => continue,
            };
            set(
                edge.from,
                edge.to,
                Pen { color, width: thin * 1.7, dash: Some((dash * thin, gap * thin)) },
            );
        }
    }
    for node in 0..count as u32 {
        let link = match picture.look(node) {
            Look::Unseen | Look::Waiting => continue,
            Look::Done => Pen::solid(LABEL, thin * 2.2),
            look => pen(look, radius * 0.9),
        };
        picture.run.came_from(node).into_iter().for_each(|parent| set(parent, node, link));
    }
    pens
}

/// `apart` moves it sideways, to make room for the edge that goes the other way.
fn edge(
    surface: &mut dyn Surface,
    [from, to]: [Point; 2],
    radius: f64,
    apart: f64,
    arrow: bool,
    pen: Pen,
) {
    let heading = (to - from).unit();
    let aside = heading.turned() * (apart * radius);
    let tip = to + aside - heading * radius;
    let head = if arrow { radius * 0.4 + pen.width * 1.3 } else { 0.0 };
    surface.lines(&[[from + aside, tip - heading * head]], pen);
    if arrow {
        marks::arrowhead(surface, tip, heading, head, pen.color);
    }
}

fn draw_node(surface: &mut dyn Surface, picture: &Picture, node: u32, at: Point, radius: f64) {
    let (fill, ink, rim) = match picture.look(node) {
        Look::Unseen => (BLACK, WHITE, Pen::solid(WHITE, radius * 0.07)),
        Look::Waiting => (BLACK, WHITE, Pen::solid(STACK, radius * 0.22)),
        Look::OnStack => (STACK, BLACK, Pen::solid(WHITE, radius * 0.14)),
        Look::Done => (DONE, BLACK, Pen::solid(DONE, radius * 0.07)),
        Look::Answer => (DONE, BLACK, Pen::solid(PATH, radius * 0.16)),
        Look::Path => (PATH, WHITE, Pen::solid(PATH, radius * 0.16)),
    };
    surface.discs(&[at], radius, fill);
    surface.ring(at, radius, rim);
    if radius < 7.0 {
        return;
    }
    let name = picture.board.label(node);
    let breadth: f64 = name.chars().map(|letter| if letter.is_ascii() { 0.62 } else { 1.0 }).sum();
    let (size, small) = (radius.min(1.7 * radius / breadth), (radius * 0.55).clamp(10.0, 18.0));
    if size >= 8.0 {
        surface.text(&name, at, size, ink);
    } else {
        let mut short: String = name.chars().take(LONGEST_NAME).collect();
        short.extend((short.len() < name.len()).then_some('…'));
        surface.text(&short, at + point(0.0, radius + small * 0.8), small, WHITE);
    }
    if let Some(times) = times(picture, node).filter(|_| radius >= 11.0) {
        let half_width = small * 0.3 * times.len() as f64;
        let centre = at + point(radius * 0.8 + half_width, -radius * 0.8 - small * 0.5);
        surface.rects(&[Rect::between(centre, centre).grown(half_width, small * 0.5)], BLACK);
        surface.text(&times, centre, small, WHITE);
    }
}

/// "discovery/finish", as far as they are known.
fn times(picture: &Picture, node: u32) -> Option<String> {
    let (trace, step) = (&picture.run.trace, picture.searched());
    let entry = trace.entry(picture.run.entry_of(node).filter(|_| trace.is_recursive())?);
    let time = |at: u32| (at <= step).then(|| clock(trace, at).to_string());
    Some(format!("{}/{}", time(entry.opened)?, time(entry.closed).unwrap_or_default()))
}
