//! Collects nodes and edges within the limits, and settles whether they are directed.

use super::ParsedGraph;
use crate::formats::text::EMPTY;
use crate::formats::{Notice, Reading};
use crate::limits::{MAX_EDGES, MAX_NODES};
use crate::message::{Message, Result, Template};
use crate::worlds::graph::Graph;
use rustc_hash::FxHashMap;

static TOO_MANY_NODES: Template =
    Template::new("too-many-nodes", "Line {line}: a graph can have at most {max} nodes.");
static TOO_MANY_EDGES: Template =
    Template::new("too-many-edges", "Line {line}: a graph can have at most {max} edges.");
static DIRECTED: Template =
    Template::new("read-as-directed", "Read as a directed graph: each edge leads one way.");
static UNDIRECTED: Template =
    Template::new("read-as-undirected", "Read as an undirected graph: each edge leads both ways.");
static WEIGHTS: Template = Template::new(
    "weights-ignored",
    "Weights, first on line {line}, were ignored: these searches count edges.",
);
static FIRST_NODE: Template =
    Template::new("nodes-base", "The nodes were numbered from {first} to {last}.");

pub struct Builder<'a> {
    pub reading: &'a Reading,
    pub notices: Vec<Notice>,
    /// The line being read, for messages.
    pub line: usize,
    nodes: FxHashMap<String, u32>,
    /// In the order listed, each with whether it is marked as leading both ways.
    arcs: Vec<(u32, u32, bool)>,
    weights_from: Option<usize>,
}

pub fn check_nodes(count: usize, line: usize) -> Result<()> {
    if count > MAX_NODES {
        return Err(TOO_MANY_NODES.with("line", line).with("max", MAX_NODES));
    }
    Ok(())
}

pub fn check_edges(count: usize, line: usize) -> Result<()> {
    if count > MAX_EDGES {
        return Err(TOO_MANY_EDGES.with("line", line).with("max", MAX_EDGES));
    }
    Ok(())
}

impl<'a> Builder<'a> {
    pub fn new(reading: &'a Reading) -> Self {
        let (notices, nodes, arcs) = Default::default();
        Self { reading, notices, line: 1, nodes, arcs, weights_from: None }
    }

    pub fn note(&mut self, message: Message, alternative: Option<&'static str>) {
        self.notices.push(Notice::new(message, alternative));
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn knows(&self, name: &str) -> bool {
        self.nodes.contains_key(name)
    }

    pub fn node(&mut self, name: &str) -> Result<u32> {
        if let Some(&node) = self.nodes.get(name) {
            return Ok(node);
        }
        let node = self.nodes.len();
        check_nodes(node + 1, self.line)?;
        self.nodes.insert(name.to_owned(), node as u32);
        Ok(node as u32)
    }

    /// Adds `count` nodes named by numbers. `is_guess` if the other base would fit as well.
    pub fn number_nodes(&mut self, count: usize, from_one: bool, is_guess: bool) -> Result<()> {
        check_nodes(count, self.line)?;
        let first = usize::from(from_one);
        for number in first..first + count {
            self.node(&number.to_string())?;
        }
        if is_guess {
            let message = FIRST_NODE.with("first", first).with("last", (first + count).max(1) - 1);
            self.note(message, Some(if from_one { "base=0" } else { "base=1" }));
        }
        Ok(())
    }

    pub fn arc(&mut self, from: u32, to: u32, both_ways: bool) -> Result<()> {
        // Lists name an undirected edge twice, so the exact check has to wait.
        check_edges((self.arcs.len() + 1).div_ceil(2), self.line)?;
        self.arcs.push((from, to, both_ways));
        Ok(())
    }

    pub fn ignore_weight(&mut self) {
        self.weights_from.get_or_insert(self.line);
    }

    /// Finishes a graph in which each edge was given once.
    pub fn finish_edges(mut self, has_arrows: bool) -> Result<ParsedGraph> {
        check_edges(self.arcs.len(), self.line)?;
        let directed = self.reading.directed.unwrap_or(has_arrows);
        let mut arcs = Vec::new();
        for (from, to, both_ways) in std::mem::take(&mut self.arcs) {
            arcs.push((from, to));
            if from != to && (!directed || (has_arrows && both_ways)) {
                arcs.push((to, from));
            }
        }
        self.finish(&arcs, directed)
    }

    /// Finishes a graph in which each node listed its neighbours.
    pub fn finish_lists(mut self) -> Result<ParsedGraph> {
        let mut arcs: Vec<_> =
            std::mem::take(&mut self.arcs).iter().map(|arc| (arc.0, arc.1)).collect();
        let missing = missing_reverses(&arcs);
        let directed = self.reading.directed.unwrap_or(!missing.is_empty());
        if !directed {
            arcs.extend(missing);
        }
        let edges = arcs.iter().filter(|(from, to)| directed || from <= to).count();
        check_edges(edges, self.line)?;
        self.finish(&arcs, directed)
    }

    fn finish(mut self, arcs: &[(u32, u32)], directed: bool) -> Result<ParsedGraph> {
        if self.nodes.is_empty() {
            return Err(EMPTY.message());
        }
        if let Some(line) = self.weights_from {
            self.note(WEIGHTS.with("line", line), None);
        }
        match directed {
            true => self.note(DIRECTED.message(), Some("directed=false")),
            false => self.note(UNDIRECTED.message(), Some("directed=true")),
        }
        let mut names = vec![String::new(); self.nodes.len()];
        for (name, node) in self.nodes {
            names[node as usize] = name;
        }
        let mut offsets = vec![0; names.len() + 1];
        arcs.iter().for_each(|&(from, _)| offsets[from as usize] += 1);
        (1..offsets.len()).for_each(|node| offsets[node] += offsets[node - 1]);
        // Filling each list from its end leaves every offset at its list's start.
        let mut targets = vec![0; arcs.len()];
        for &(from, to) in arcs.iter().rev() {
            offsets[from as usize] -= 1;
            targets[offsets[from as usize] as usize] = to;
        }
        let graph = Graph::new(names, offsets, targets, directed)?;
        Ok(ParsedGraph { graph, notices: self.notices })
    }
}

/// The arcs that would make `arcs` symmetric, counting repeats.
fn missing_reverses(arcs: &[(u32, u32)]) -> Vec<(u32, u32)> {
    let mut unmatched = FxHashMap::<(u32, u32), u32>::default();
    arcs.iter().for_each(|&arc| *unmatched.entry(arc).or_default() += 1);
    let is_missing = |reverse: &(u32, u32)| match unmatched.get_mut(reverse) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    arcs.iter().map(|&(from, to)| (to, from)).filter(is_missing).collect()
}
