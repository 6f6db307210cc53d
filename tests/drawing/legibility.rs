//! Every name, time and arrowhead can be read, with nothing over it.

use super::graphs::{SHAPES, Sample};
use super::shapes::{Kind, Shape};
use super::{PHONES, PROJECTOR, board, drawn, open};
use crate::draw::Rect;
use crate::player::Player;
use serde_json::Value;

/// What is wrong with the picture of the current step.
fn faults(player: &Player) -> Vec<String> {
    let (shapes, lesson) = (drawn(player).0, player.lesson().unwrap());
    let (mut faults, mut texts) = (Vec::new(), Vec::new());
    for (place, shape) in shapes.iter().enumerate().filter(|it| it.1.kind != Kind::Stroke) {
        let mut complain =
            |fault: &str| faults.push(format!("{:?} at {} {fault}", shape.kind, shape.centre()));
        if !shape.corners.iter().all(|&at| player.area.contains(at)) {
            complain("is cut off");
        }
        if shapes[place + 1..].iter().any(|later| later.overlaps(shape)) {
            complain("is covered");
        }
        let mut earlier = shapes[..place].iter().rev().filter(|it| it.overlaps(shape));
        if let Kind::Text(text, size) = &shape.kind {
            let is_backed = |under: &Shape| shape.corners.iter().all(|&at| under.holds(at));
            if !earlier.next().is_some_and(is_backed) {
                complain("sticks out of its node");
            }
            if *size < 10.0 && text != "S" && text != "G" {
                complain("is too small");
            }
            texts.push(text.as_str());
        } else if (shape.corners[0] - shape.corners[1]).length() < 5.5 {
            complain("is too small");
        } else if earlier.any(|it| it.corners.len() == 1 && it.spread > 6.0) {
            complain("is on a badge");
        }
    }
    let outline = board(player).board().outline();
    let missing = outline.names.iter().filter(|name| !texts.contains(&name.as_str()));
    faults.extend(missing.map(|name| format!("{name} has no name")));
    let state: Value = serde_json::from_str(&lesson.state(player.step())).unwrap();
    if state["visitedCount"] != texts.iter().filter(|text| text.contains('/')).count() {
        faults.push("times are missing".into());
    }
    faults
}

fn check(sample: &Sample, area: Rect, view: &str, label: &str) -> Vec<String> {
    let goal = sample.names.last().unwrap();
    let mut player = open(&sample.source(), area, &[("goal", goal), ("view", view)]);
    let heads = drawn(&player).0.iter().filter(|it| it.kind == Kind::Arrowhead).count();
    assert_eq!(heads, if sample.directed { sample.edges.len() } else { 0 }, "{label}");
    let mut all = Vec::new();
    for step in [0, player.steps() / 3, player.steps() * 2 / 3, player.steps()] {
        player.seek(step);
        all.extend(faults(&player).first().map(|it| format!("{label}, {view}, step {step}: {it}")));
    }
    all.truncate(1);
    all
}

fn check_seeded(area: Rect, most: usize, view: &str, seeds: u64) {
    let mut all = Vec::new();
    for shape in SHAPES {
        for seed in 0..seeds {
            let count = if seed % 2 == 0 { most } else { 2 + (seed as usize * 7) % (most - 2) };
            let sample = Sample::new(shape, count, seed % 3 != 2, seed);
            all.extend(check(&sample, area, view, &format!("{shape} of {count}, seed {seed}")));
        }
    }
    assert!(all.is_empty(), "{} on {area:?}:\n{}", all.len(), all.join("\n"));
}

#[test]
fn thirty_nodes_can_be_read_on_a_projector() {
    check_seeded(PROJECTOR, 30, "graph", 24);
}

#[test]
fn fifteen_nodes_can_be_read_on_a_phone() {
    PHONES.into_iter().for_each(|phone| check_seeded(phone, 15, "graph", 24));
}

#[test]
fn the_forest_can_be_read_too() {
    check_seeded(PROJECTOR, 30, "forest", 10);
    check_seeded(PHONES[0], 15, "forest", 10);
}

#[test]
fn complete_graphs_can_be_read() {
    for (count, area) in [(5, PHONES[1]), (8, PHONES[1]), (8, PROJECTOR), (12, PROJECTOR)] {
        let mut sample = Sample::new("complete", count, true, 0);
        assert_eq!(check(&sample, area, "graph", "one way"), [""; 0]);
        sample.edges.extend(sample.edges.clone().iter().map(|&(from, to)| (to, from)));
        assert_eq!(check(&sample, area, "graph", "both ways"), [""; 0]);
    }
}

#[test]
fn words_and_chinese_names_can_be_read() {
    let words = ["calculus", "shoes", "数据结构", "Algorithms", "tie", "编译原理", "databases"];
    let mut all = Vec::new();
    for (count, area) in [(30, PROJECTOR), (15, PHONES[0]), (9, PHONES[1])] {
        for (seed, shape) in (0..).zip(SHAPES) {
            let mut sample = Sample::new(shape, count, true, seed);
            sample.names = (0..count).map(|it| format!("{}{}", words[it % 7], it / 7)).collect();
            all.extend(check(&sample, area, "graph", &format!("{shape} of {count}")));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}
