//! Each shape of graph gets the layout that a textbook would give it.

use super::graphs::{SHAPES, Sample};
use super::shapes::{Kind, lines_cross};
use super::{PHONES, PROJECTOR, board, centres, drawn, open};
use crate::draw::{Point, Rect, point};

const STAGES: [(Rect, usize); 3] = [(PROJECTOR, 30), (PHONES[0], 15), (PHONES[1], 15)];

/// Each edge, from its tail to its head.
fn ways(sample: &Sample, places: &[Point]) -> Vec<Point> {
    sample.edges.iter().map(|&(from, to)| places[to] - places[from]).collect()
}

#[test]
fn the_arrows_of_a_dag_all_point_down_or_all_to_the_right() {
    for (area, most) in STAGES {
        for (seed, shape) in (0..60).zip(["dag", "dag", "tree", "deep tree"].iter().cycle()) {
            let sample = Sample::new(shape, most - seed as usize % 9, true, seed);
            let ways = ways(&sample, &centres(&open(&sample.source(), area, &[])));
            let is_layered = ways.iter().all(|it| it.y > 8.0) || ways.iter().all(|it| it.x > 8.0);
            assert!(is_layered, "{shape} {seed} on {area:?}");
        }
    }
}

#[test]
fn a_dag_that_happens_to_fit_a_lattice_is_layered_too() {
    let names =
        "Coding Systems Structures Logic Automata Algorithms Compilers Calculus Statistics AI";
    let edges =
        [(0, 1), (0, 2), (3, 2), (3, 4), (2, 5), (2, 6), (1, 6), (4, 6), (7, 8), (8, 9), (5, 9)];
    let names = names.split(' ').map(String::from).collect();
    let sample = Sample { names, edges: edges.to_vec(), directed: true };
    for (area, _) in STAGES {
        let ways = ways(&sample, &centres(&open(&sample.source(), area, &[])));
        assert!(ways.iter().all(|it| it.y > 8.0) || ways.iter().all(|it| it.x > 8.0), "{area:?}");
    }
}

#[test]
fn a_grid_is_straight_and_fills_the_stage() {
    for (area, count) in [(PROJECTOR, 30), (PROJECTOR, 12), (PROJECTOR, 420), (PHONES[0], 12)] {
        for directed in [false, true] {
            let sample = Sample::new("grid", count, directed, 0);
            let places = centres(&open(&sample.source(), area, &[]));
            assert!(ways(&sample, &places).iter().all(|it| (it.x * it.y).abs() < 0.01), "{count}");
            assert!(Rect::around(&places).height > 0.6 * area.height, "{count}");
        }
    }
}

#[test]
fn a_long_chain_is_folded_to_the_shape_of_the_stage() {
    let source = Sample::new("chain", 24, false, 0).source();
    for area in [PROJECTOR, Rect::sized(360.0, 700.0)] {
        let used = Rect::around(&centres(&open(&source, area, &[])));
        assert!(used.width > 0.6 * area.width && used.height > 0.5 * area.height, "{used:?}");
    }
}

#[test]
fn the_books_planar_graphs_have_no_crossings() {
    let books = [
        "u v,u x,v y,w y,w z,x v,y x,z z",
        "0 5,4 3,0 1,9 12,6 4,5 4,0 2,11 12,9 10,0 6,7 8,9 11,5 3",
        "2 3,0 6,0 1,2 0,11 12,9 12,9 10,9 11,3 5,8 7,5 4,0 5,6 4,6 9,7 6",
    ];
    for book in books {
        let player = open(&book.replace(' ', " -> ").replace(',', "\n"), PROJECTOR, &[]);
        let (places, outline) = (centres(&player), board(&player).board().outline());
        let place = |name| places[outline.names.iter().position(|it| it == name).unwrap()];
        let ends = book.split(',').map(|edge| edge.split_once(' ').unwrap());
        let lines: Vec<_> = ends.map(|(from, to)| [place(from), place(to)]).collect();
        assert!(!lines.iter().any(|&one| lines.iter().any(|&it| lines_cross(one, it))), "{book}");
    }
}

#[test]
fn in_nearly_all_graphs_every_edge_goes_round_the_nodes_between_its_ends() {
    let mut pierced = Vec::new();
    // A projector's stage with few notes under it. At its least height, 10 of these graphs fail.
    for (area, count) in [(Rect { height: 330.0, ..PROJECTOR }, 30), (PHONES[0], 15)] {
        for (seed, shape) in (0..60).zip(SHAPES.iter().cycle()) {
            let player = open(&Sample::new(shape, count, false, seed).source(), area, &[]);
            let (shapes, places) = (drawn(&player).0, centres(&player));
            let is_node = |at: Point| places.iter().any(|&it| (it - at).length() < 0.01);
            let nodes: Vec<_> =
                shapes.iter().filter(|it| it.spread > 12.0 && is_node(it.centre())).collect();
            let thin = shapes.iter().filter(|it| it.kind == Kind::Stroke && it.spread < 4.0);
            for line in thin.filter(|it| it.corners.len() == 2) {
                let along = (1..10)
                    .map(|it| line.corners[0].towards(line.corners[1], f64::from(it) / 10.0));
                if along.into_iter().any(|at| nodes.iter().any(|node| node.holds(at))) {
                    pierced.push((shape, count, seed));
                }
            }
        }
    }
    pierced.dedup();
    // One curve cannot always thread a tangle. Such an edge passes behind the node.
    assert!(pierced.len() <= 3, "of 120: {pierced:?}");
}

#[test]
fn a_stored_layout_places_its_nodes_on_any_stage() {
    for (area, _) in STAGES {
        let player = open("A B\nB C\nC D\nD A\nD E", area, &[("layout", "3:250,700 0:800,200")]);
        let places = centres(&player);
        for (node, x, y) in [(3, 0.25, 0.7), (0, 0.8, 0.2)] {
            let wanted = point(x * area.width, y * area.height);
            assert!((places[node] - wanted).length() < 0.5);
            let hit = player.hit(wanted).unwrap();
            assert_eq!(hit.node, Some(node as u32));
            assert_eq!(hit.place, ((x * 1000.0) as u32, (y * 1000.0) as u32));
        }
    }
}

#[test]
fn the_order_of_neighbours_and_an_earlier_stage_move_nothing() {
    for (seed, shape) in (0..).zip(SHAPES) {
        let source = Sample::new(shape, 14, seed % 2 == 0, seed).source();
        let mut resized = open(&source, PHONES[0], &[("order", "reversed")]);
        drawn(&resized);
        resized.area = PROJECTOR;
        assert_eq!(centres(&resized), centres(&open(&source, PROJECTOR, &[])), "{shape}");
    }
}

#[test]
fn in_the_forest_view_each_call_hangs_below_its_caller() {
    let source = "u -> v\nu -> x\nv -> y\nx -> v\ny -> x\nu -> t";
    let [u, v, x, y, t] = centres(&open(source, PROJECTOR, &[("view", "forest")]))[..] else {
        panic!("there are five nodes");
    };
    assert!(u.y < v.y && v.y < y.y && y.y < x.y && t.y == v.y && v.x < t.x);
}

#[test]
fn the_shapes_of_a_step_do_not_grow_with_the_edges() {
    for directed in [false, true] {
        let player = open(&Sample::new("complete", 500, directed, 0).source(), PROJECTOR, &[]);
        assert!(drawn(&player).0.len() < 6000);
    }
}
