//! Every step of mazes and graphs, against the plain searches.

use super::plain::{Plain, Snapshot, Way, World, comparable};
use super::sketch::Sketch;
use super::{ALGORITHMS, Dice, assert_fields, board, open, report, state};
use crate::draw::Rect;
use crate::player::Player;
use crate::worlds::random::Random;
use serde_json::{Value, json};
use std::collections::HashSet;

/// A maze or graph as lists. Given `shuffler`, it is the open grid that carving searches.
struct Lists {
    neighbours: Vec<Vec<u32>>,
    names: Vec<String>,
    cols: u32,
    goals: Vec<u32>,
    marked: HashSet<u32>,
    shuffler: Option<Random>,
}

impl Lists {
    fn of(player: &Player) -> Self {
        let lesson = board(player);
        let (network, outline) = (lesson.board().network(), lesson.board().outline());
        let nodes = 0..network.node_count() as u32;
        Self {
            neighbours: nodes.map(|node| network.neighbours(node).collect()).collect(),
            names: outline.names.to_vec(),
            cols: outline.cols,
            goals: lesson.ends().goals.clone(),
            marked: HashSet::new(),
            shuffler: None,
        }
    }

    fn around(&self, cell: u32) -> [(char, Option<u32>); 4] {
        let (col, cells) = (cell % self.cols, self.neighbours.len() as u32);
        [
            ('U', cell.checked_sub(self.cols)),
            ('D', Some(cell + self.cols).filter(|&below| below < cells)),
            ('L', (col > 0).then(|| cell - 1)),
            ('R', (col + 1 < self.cols).then_some(cell + 1)),
        ]
    }
}

impl World for Lists {
    type Node = u32;

    fn ways(&mut self, node: u32, _depth: usize) -> Vec<Way<u32>> {
        let mut around = if self.cols > 0 { self.around(node).to_vec() } else { vec![] };
        if let Some(random) = &mut self.shuffler {
            (1..4).rev().for_each(|last| around.swap(last, random.below(last as u32 + 1) as usize));
            return around
                .iter()
                .map(|it| Way { sign: Some(it.0), to: it.1, crashes: false })
                .collect();
        }
        let sign = |to| around.iter().find(|it| it.1 == to).map(|it| it.0);
        let targets = self.neighbours[node as usize].iter().map(|&to| Some(to));
        targets.map(|to| Way { sign: sign(to), to, crashes: false }).collect()
    }

    fn label(&self, node: u32) -> String {
        match self.cols {
            0 => self.names[node as usize].clone(),
            cols => format!("({}, {})", node / cols, node % cols),
        }
    }

    fn is_goal(&self, node: u32) -> bool {
        self.goals.contains(&node)
    }

    fn mark(&mut self, node: u32) {
        self.marked.insert(node);
    }

    fn is_marked(&self, node: u32) -> bool {
        self.marked.contains(&node)
    }
}

fn search(player: &Player, algorithm: &'static str) -> Plain<Lists> {
    Plain::run(Lists::of(player), algorithm, board(player).ends().start)
}

fn state_of(snapshot: &Snapshot<u32>, phase: &str) -> Value {
    let Snapshot { current, frontier, visited, .. } = snapshot;
    json!({ "phase": phase, "current": current, "frontier": frontier, "visitedCount": visited, "path": [] })
}

/// The state and the report after each step from the first, the pen's included.
fn timeline(plain: &Plain<Lists>) -> Vec<(Value, Value)> {
    let mut steps: Vec<_> =
        plain.steps.iter().map(|it| (state_of(it, "search"), it.side.clone())).collect();
    let path = plain.path();
    for drawn in 1..=path.len() {
        let (mut state, _) = steps.last().unwrap().clone();
        (state["phase"], state["path"]) = (json!("path"), json!(path[..drawn]));
        state["current"] = json!(path[drawn - 1]);
        if drawn > 1 {
            steps.push((state, json!({ "kind": "pen", "moves": path.len() - 1 })));
        } else if path.len() == 1 {
            // With no move to make, the path is there as soon as the search ends.
            steps.last_mut().unwrap().0 = state;
        }
    }
    steps
}

#[test]
fn every_step_of_every_search_and_race_is_that_of_the_plain_version() {
    for mut dice in Dice::each(600) {
        let racers = [dice.pick(&ALGORITHMS), dice.pick(&ALGORITHMS)];
        let racers = &racers[..1 + dice.below(2) as usize];
        let (board, compare) = (dice.board(), racers.get(1).unwrap_or(&""));
        let address = format!("{board}&phase=search&algorithm={}&compare={compare}", racers[0]);
        let mut player = open(&address);
        let timelines: Vec<_> = racers.iter().map(|it| timeline(&search(&player, it))).collect();
        assert_eq!(
            Some(player.steps() as usize),
            timelines.iter().map(Vec::len).max(),
            "{address}"
        );
        let nothing = json!({ "current": null, "frontier": [], "visitedCount": 0, "path": [] });
        assert_fields(&state(&player), &nothing, &address);
        for step in 1..=player.steps() as usize {
            player.seek(step as u32);
            let (state, report) = (state(&player), report(&player));
            for (side, timeline) in timelines.iter().enumerate() {
                let context = format!("side {side} at step {step} of {address}");
                let expected = &timeline[step.min(timeline.len()) - 1];
                assert_fields([&state, &state["other"]][side], &expected.0, &context);
                assert_fields(&comparable(&report["sides"][side]), &expected.1, &context);
                assert_eq!(report["sides"][side]["ended"], step >= timeline.len(), "{context}");
            }
        }
    }
}

#[test]
fn every_step_of_carving_is_that_of_the_recursive_lesson() {
    for mut dice in Dice::each(100) {
        let seed = dice.below(1000);
        let address = format!("{}&seed={seed}", dice.maze(7));
        let mut player = open(&address);
        let finished = Lists::of(&player).neighbours;
        let shuffler = Some(Random::new(seed.into()));
        let carving = Plain::run(Lists { shuffler, goals: vec![], ..Lists::of(&player) }, "dfs", 0);
        assert_eq!(carving.steps.len(), 5 * finished.len() + 1);
        let mut route = vec![vec![]; finished.len()];
        for (step, snapshot) in (1..).zip(&carving.steps) {
            player.seek(step);
            let context = format!("step {step} of {address}");
            assert_eq!(state(&player), state_of(snapshot, "carve"), "{context}");
            assert_fields(&comparable(&report(&player)["sides"][0]), &snapshot.side, &context);
            if let ("call", Some(parent)) = (snapshot.kind, snapshot.other) {
                route[parent as usize].push(snapshot.at);
                route[snapshot.at as usize].push(parent);
            }
            assert_eq!(routes(&player, finished.len()), route, "{context}");
        }
        let passages = |route: &[Vec<u32>]| route.iter().map(Vec::len).sum::<usize>() / 2;
        for count in finished.len()..=passages(&finished) {
            player.seek(player.step() + 1);
            assert_eq!(report(&player)["sides"][0]["kind"], "loop");
            assert_eq!(passages(&routes(&player, finished.len())), count, "{address}");
        }
        assert_eq!(routes(&player, finished.len()), finished, "{address}");
        let carved = player.step();
        for (step, expected) in (carved + 1..).zip(timeline(&search(&player, "dfs"))) {
            player.seek(step);
            assert_eq!((player.step(), state(&player)), (step, expected.0), "{address}");
        }
        assert_eq!(player.step(), player.steps());
    }
}

fn routes(player: &Player, cells: usize) -> Vec<Vec<u32>> {
    (0..cells as u32).map(|cell| super::neighbours(player, cell)).collect()
}

#[test]
fn edges_have_the_textbooks_kinds_and_nodes_its_times() {
    let mut kinds_seen = HashSet::new();
    for mut dice in Dice::each(400) {
        let address = dice.graph();
        let mut player = open(&address);
        player.area = Rect::sized(4000.0, 4000.0);
        let (plain, lists) = (search(&player, "dfs"), Lists::of(&player));
        let directed = board(&player).board().outline().directed;
        let mut times = vec![(0, 0); lists.names.len()];
        let (mut clock, mut tried) = (1.., Vec::new());
        for (step, now) in (1..).zip(&plain.steps) {
            let mut kind = None;
            if now.kind.starts_with("return") {
                times[now.at as usize].1 = clock.next().unwrap();
            } else if now.kind.starts_with("call") {
                times[now.at as usize].0 = clock.next().unwrap();
                tried.extend(now.other.map(|caller| (caller, now.at)));
                kind = now.other.map(|_| "tree");
            } else {
                let (from, to) = (now.at, now.other.unwrap());
                let count = |edge| tried.iter().filter(|&&it| it == edge).count();
                kind = Some(match times[to as usize] {
                    _ if !directed && count((to, from)) > count((from, to)) => "reverse",
                    (_, 0) => "back",
                    (found, _) if found > times[from as usize].0 => "forward",
                    _ => "cross",
                });
                tried.push((from, to));
            }
            player.seek(step);
            kinds_seen.extend(kind);
            let order: Vec<_> =
                plain.visits[..now.visited].iter().map(|&it| lists.label(it)).collect();
            let expected = json!({ "edge": kind, "order": order });
            assert_fields(&report(&player)["sides"][0], &expected, &format!("{step} of {address}"));
            let written = times.iter().filter(|it| it.0 > 0).map(|it| match it {
                (found, 0) => format!("{found}/"),
                (found, left) => format!("{found}/{left}"),
            });
            let mut drawn = Sketch::of(&player, 1.0).texts;
            drawn.retain(|text| text.contains('/'));
            assert_eq!(drawn, written.collect::<Vec<_>>(), "step {step} of {address}");
        }
    }
    assert_eq!(kinds_seen.len(), 5);
}

#[test]
fn the_next_dead_end_is_the_next_visit_that_leads_nowhere_new() {
    for mut dice in Dice::each(300) {
        let algorithm = dice.pick(&ALGORITHMS);
        let address = format!("{}&phase=search&algorithm={algorithm}", dice.board());
        let player = open(&address);
        let steps = search(&player, algorithm).steps;
        let first_move = |kinds: &mut dyn Iterator<Item = &Snapshot<u32>>| {
            kinds.map(|it| it.kind).find(|kind| !kind.starts_with("reject"))
        };
        let is_dead_end = |&index: &usize| match steps[index].kind {
            "return" => first_move(&mut steps[..index].iter().rev()) == Some("call"),
            "take" => first_move(&mut steps[index + 1..].iter()) != Some("add"),
            _ => false,
        };
        for step in 0..=player.steps() {
            let expected = (step as usize..steps.len()).find(is_dead_end).map(|it| it as u32 + 1);
            assert_eq!(
                player.lesson().unwrap().next_dead_end(step),
                expected,
                "{step} of {address}"
            );
        }
    }
}
