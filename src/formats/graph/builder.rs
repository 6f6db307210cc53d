//! Collects nodes and edges within the limits, and settles whether they are directed.

use super::names::is_odd;
use super::{Opened, ParsedGraph};
use crate::formats::Reading;
use crate::formats::reading::{Notes, either};
use crate::formats::text::{EMPTY, is_among};
use crate::limits::{MAX_EDGES, MAX_NODES};
use crate::message::{Result, Template};
use crate::worlds::graph::Graph;
use rustc_hash::{FxHashMap, FxHashSet};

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
static ODD_NAME: Template =
    Template::new("odd-name", "\"{name}\" was read as the name of one node.");
static FIRST_NODE: Template =
    Template::new("nodes-base", "The nodes were numbered from {first} to {last}.");

pub struct Builder<'a> {
    pub notes: Notes<'a>,
    pub has_arrows: bool,
    /// Whether nothing in the text can show the direction, though its author meant one.
    pub is_direction_open: bool,
    /// Whether the words around the data call it directed.
    is_called_directed: Option<bool>,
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
        let (nodes, arcs, has_arrows, is_direction_open, is_called_directed) = Default::default();
        let notes = Notes { reading, list: Vec::new() };
        Self {
            notes,
            has_arrows,
            is_direction_open,
            is_called_directed,
            line: 1,
            nodes,
            arcs,
            weights_from: None,
        }
    }

    /// An empty builder, in which to try a reading.
    pub fn fresh(&self) -> Self {
        Self::new(self.notes.reading)
    }

    pub fn adopt(&mut self, attempt: Self) {
        (self.nodes, self.arcs, self.weights_from) =
            (attempt.nodes, attempt.arcs, attempt.weights_from);
    }

    pub fn wants_lists(&self) -> bool {
        self.notes.reading.format == Some("lists") && self.notes.reading.adjacency_matrix.is_none()
    }

    /// Heeds what a title, a comment or the code around the data says of its direction.
    pub fn hear(&mut self, text: &str) {
        let words: Vec<_> = text
            .split(|c: char| !c.is_ascii_alphabetic())
            .filter(|word| !word.is_empty())
            .take(2000)
            .collect();
        let is_denied = |at: usize| {
            words.get(at.wrapping_sub(1)).is_some_and(|word| is_among(word, "not non"))
                || words.get(at + 1).is_some_and(|word| is_among(word, "false"))
        };
        let said = (0..words.len())
            .filter(|&at| is_among(words[at], "directed digraph OutEdgeView DAG undirected"));
        let mut said = said.map(|at| !is_among(words[at], "undirected") && !is_denied(at)).chain(
            [("有向", true), ("无向", false)]
                .into_iter()
                .filter(|it| text.contains(it.0))
                .map(|it| it.1),
        );
        self.is_called_directed =
            self.is_called_directed.or(said.next().filter(|&first| said.all(|next| next == first)));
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

    /// Adds `count` nodes named by numbers. `guess` is there if the other base would fit as well,
    /// and says whether that would change more than the names.
    pub fn number_nodes(
        &mut self,
        count: usize,
        from_one: bool,
        guess: Option<bool>,
    ) -> Result<()> {
        check_nodes(count, self.line)?;
        let first = usize::from(from_one);
        for number in first..first + count {
            self.node(&number.to_string())?;
        }
        if let Some(is_open) = guess {
            let message = FIRST_NODE.with("first", first).with("last", (first + count).max(1) - 1);
            self.notes.choose(message, either(from_one, "base=1", "base=0"), is_open);
        }
        Ok(())
    }

    /// Adds the nodes without edges, if those with edges are numbered within `count`.
    pub fn add_missing(&mut self, count: usize) -> Result<()> {
        let fits = |first| {
            self.nodes.keys().all(|name| {
                name.parse().is_ok_and(|node: usize| node >= first && node - first < count)
            })
        };
        let (fits_zero, fits_one) = (fits(0), fits(1));
        let from_one =
            self.notes.reading.from_one.filter(|_| fits_zero && fits_one).unwrap_or(!fits_zero);
        if fits_zero || fits_one {
            self.number_nodes(count, from_one, (fits_zero && fits_one).then_some(true))
        } else {
            Ok(())
        }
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

    fn pairs(&self) -> Vec<(u32, u32)> {
        self.arcs.iter().map(|arc| (arc.0, arc.1)).collect()
    }

    /// Whether every arc has its reverse, and none is repeated.
    pub fn is_symmetric(&self) -> bool {
        let arcs: FxHashSet<_> = self.pairs().into_iter().collect();
        !arcs.is_empty()
            && arcs.len() == self.arcs.len()
            && arcs.iter().all(|&(from, to)| arcs.contains(&(to, from)))
    }

    /// Finishes a graph in which each edge was given once.
    pub fn finish_edges(&mut self) -> Result<Opened> {
        check_edges(self.arcs.len(), self.line)?;
        let is_one_way = self.has_arrows && self.arcs.iter().any(|arc| !arc.2);
        let directed = self
            .notes
            .reading
            .directed
            .unwrap_or(is_one_way || self.is_called_directed == Some(true));
        let is_symmetric = self.arcs.len() > 2 && self.is_symmetric();
        if is_symmetric && self.notes.reading.directed == Some(false) {
            return self.finish_lists("edges");
        }
        let mut arcs = Vec::new();
        for &(from, to, both_ways) in &self.arcs {
            arcs.push((from, to));
            if from != to && (!directed || (self.has_arrows && both_ways)) {
                arcs.push((to, from));
            }
        }
        // Nobody writes an undirected edge from both its ends by chance.
        let has_reverse = || {
            let given: FxHashSet<_> = self.pairs().into_iter().collect();
            given.iter().any(|&(from, to)| from != to && given.contains(&(to, from)))
        };
        self.is_direction_open |= if self.has_arrows { is_symmetric } else { has_reverse() };
        self.finish(&arcs, directed, "edges")
    }

    /// Finishes a graph in which each node listed its neighbours.
    pub fn finish_lists(&mut self, form: &'static str) -> Result<Opened> {
        let mut arcs = self.pairs();
        let missing = missing_reverses(&arcs);
        self.is_direction_open &= !missing.is_empty();
        let is_each_once = self.is_direction_open && missing.len() == arcs.len();
        let directed = self
            .notes
            .reading
            .directed
            .or(self.is_called_directed)
            .unwrap_or(!missing.is_empty() && !is_each_once);
        if !directed {
            arcs.extend(missing);
        }
        let edges = arcs.iter().filter(|(from, to)| directed || from <= to).count();
        check_edges(edges, self.line)?;
        self.finish(&arcs, directed, form)
    }

    fn finish(
        &mut self,
        arcs: &[(u32, u32)],
        directed: bool,
        form: &'static str,
    ) -> Result<Opened> {
        if self.nodes.is_empty() {
            return Err(EMPTY.message());
        }
        if let Some(line) = self.weights_from {
            self.notes.tell(WEIGHTS.with("line", line), None);
        }
        let message = if directed { DIRECTED.message() } else { UNDIRECTED.message() };
        let is_open = self.is_direction_open && self.is_called_directed.is_none();
        self.notes.choose(message, either(directed, "directed=true", "directed=false"), is_open);
        // A phrase that holds another node's name was most likely the words around that name.
        let is_phrase = |name: &str| {
            name.split(' ').nth(2).is_some() && name.split(' ').any(|word| self.knows(word))
        };
        let phrase = self.nodes.iter().filter(|it| is_phrase(it.0)).map(|it| *it.1 as usize).min();
        let mut names = vec![String::new(); self.nodes.len()];
        for (name, node) in self.nodes.drain() {
            names[node as usize] = name;
        }
        let odd = names.iter().find(|name| is_odd(name)).or(phrase.map(|node| &names[node]));
        if let Some(name) = odd.filter(|_| form != "matrix") {
            self.notes.choose(
                ODD_NAME.with("name", name),
                either(form == "edges", "graph=edges", "graph=lists"),
                true,
            );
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
        Ok((ParsedGraph { graph, notices: std::mem::take(&mut self.notes.list) }, form))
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
