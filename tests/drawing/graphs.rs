//! Seeded graphs of every shape that a course draws.

use crate::worlds::random::Random;

pub const SHAPES: [&str; 10] =
    ["chain", "ring", "star", "tree", "deep tree", "grid", "dag", "sparse", "tangle", "pieces"];

pub struct Sample {
    pub names: Vec<String>,
    pub edges: Vec<(usize, usize)>,
    pub directed: bool,
}

impl Sample {
    pub fn new(shape: &str, count: usize, directed: bool, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mut below = |limit: usize| random.below(limit as u32) as usize;
        let later = 1..count;
        let mut edges: Vec<_> = match shape {
            "chain" => later.map(|node| (node - 1, node)).collect(),
            "ring" => (0..count).map(|node| (node, (node + 1) % count)).collect(),
            "star" => later.map(|node| (0, node)).collect(),
            "tree" => later.map(|node| (below(node), node)).collect(),
            "deep tree" => later.map(|node| (node - 1 - below(node.min(3)), node)).collect(),
            "grid" => {
                let cols = count.isqrt() + 1;
                let right = later.filter(|node| node % cols > 0).map(|node| (node - 1, node));
                right.chain((cols..count).map(|node| (node - cols, node))).collect()
            }
            "complete" => later.flat_map(|node| (0..node).map(move |it| (it, node))).collect(),
            _ => {
                let edges = match shape {
                    "pieces" => count * 3 / 4,
                    "tangle" => (2 + seed as usize / 2 % 2) * count,
                    _ => count * 3 / 2,
                };
                (0..edges).map(|_| (below(count), below(count))).collect()
            }
        };
        if shape == "dag" {
            edges.retain(|(from, to)| from != to);
            edges.iter_mut().for_each(|it| *it = (it.0.min(it.1), it.0.max(it.1)));
        }
        edges.sort_unstable();
        edges.dedup();
        Self { names: (0..count).map(|node| format!("v{node}")).collect(), edges, directed }
    }

    /// Its nodes are listed first, so that they keep their numbers.
    pub fn source(&self) -> String {
        let arrow = if self.directed { "->" } else { "--" };
        let edge = |&(from, to): &(usize, usize)| {
            format!("{} {arrow} {}", self.names[from], self.names[to])
        };
        let lines: Vec<_> = self.names.iter().cloned().chain(self.edges.iter().map(edge)).collect();
        lines.join("\n")
    }
}
