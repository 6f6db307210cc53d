//! Collects nodes and edges within the limits, and settles whether they are directed.

use super::{Opened, ParsedGraph};
use crate::formats::Reading;
use crate::formats::reading::{Notes, either};
use crate::formats::span::Span;
use crate::formats::text::{EMPTY, is_among, is_number, is_separator, number};
use crate::limits::{MAX_EDGES, MAX_NODES};
use crate::message::{Message, Result, Template};
use crate::worlds::graph::Graph;
use rustc_hash::{FxHashMap, FxHashSet};

static TOO_MANY_NODES: Template =
    Template::new("too-many-nodes", "Line {line}: a graph can have at most {max} nodes.");
static TOO_MANY_EDGES: Template =
    Template::new("too-many-edges", "Line {line}: a graph can have at most {max} edges.");
pub static REPEATED: Template =
    Template::new("repeated-node", "Line {line} names the node \"{name}\" a second time.");
pub static NO_NAME: Template =
    Template::new("empty-name", "Line {line} has an empty cell or string where a node should be.");
static DIRECTED: Template =
    Template::new("read-as-directed", "Read as a directed graph: each edge leads one way.");
static UNDIRECTED: Template =
    Template::new("read-as-undirected", "Read as an undirected graph: each edge leads both ways.");
static NOT_WEIGHT: Template = Template::new(
    "weights-ignored",
    "Line {line} has \"{text}\" beside an edge. It is no number, so it was not kept as a weight.",
);
static THOUSANDS: Template =
    Template::new("weight-with-comma", "Line {line}: the weight \"{text}\" was read as {value}.");
static UNWEIGHTED: Template =
    Template::new("weights-missing", "Some edges have no weight. Each of those counts 1.");
static NO_EDGES: Template = Template::new("no-edges", "No edge was found, so each line is a node.");
pub static ODD_NAME: Template =
    Template::new("odd-name", "\"{name}\" was read as the name of one node.");
static FIRST_NODE: Template =
    Template::new("nodes-base", "The nodes were numbered from {first} to {last}.");
static LABELS: Template =
    Template::new("labels-as-names", "The nodes are called by their labels: {id} is \"{name}\".");

/// The keys and column names of a weight, the likeliest first.
pub const WEIGHTS: &str =
    "weight cost distance dist length km miles time capacity value w wt 权值 权重 距离 label";

/// How well a dialect explains a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    /// It opens only if the user chooses it, but puts another match in doubt.
    Unlikely,
    Likely,
    /// It opens with no doubt, unless the user chooses another.
    Sure,
    /// The text can mean nothing else.
    Only,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// Written with no arrow.
    Plain,
    Forward,
    Backward,
    BothWays,
}

#[derive(Clone, Copy)]
struct Arc {
    from: u32,
    to: u32,
    link: Link,
    /// NaN if it has none.
    weight: f64,
}

#[derive(Clone)]
pub struct Builder<'a> {
    pub notes: Notes<'a>,
    /// In `edges` each edge is given once. In the others, each node gives its neighbours.
    pub form: &'static str,
    /// Whether nothing in the text can show the direction, though its author meant one.
    pub is_direction_open: bool,
    /// What the format, or the words around the data, say.
    pub is_called_directed: Option<bool>,
    /// The line being read, for messages.
    pub line: usize,
    pub without_left: Vec<u32>,
    /// Whether every name was a string or a token of a strict format, and so cannot be odd.
    pub has_exact_names: bool,
    /// Whether no neighbour is a key and some weights are no numbers, as when the keys are no nodes.
    pub may_be_wrapper: bool,
    pub(super) nodes: FxHashMap<String, u32>,
    pub(super) arcs: Arcs,
}

#[derive(Clone, Default)]
pub(super) struct Arcs(Vec<Arc>);

pub fn check_nodes(count: usize, line: usize) -> Result<()> {
    if count > MAX_NODES {
        Err(TOO_MANY_NODES.with("line", line).with("max", MAX_NODES))
    } else {
        Ok(())
    }
}

pub fn check_edges(count: usize, line: usize) -> Result<()> {
    if count > MAX_EDGES {
        Err(TOO_MANY_EDGES.with("line", line).with("max", MAX_EDGES))
    } else {
        Ok(())
    }
}

/// What programs and textbooks write for the end of a list, or for an empty one.
pub fn is_nothing(name: &str) -> bool {
    !name.starts_with(|c: char| c.is_ascii_digit())
        && is_among(name, "null none nil nullptr (none) empty ∅ ∧ ^ / - ~")
}

/// Whether a mark in a number may stand between thousands as well as before a fraction.
fn is_grouped(number: &str, mark: char) -> bool {
    number.split_once(mark).is_some_and(|(whole, rest)| rest.len() == 3 && whole != "0")
}

/// Whether a name looks like the remains of a form that was not understood.
fn is_odd(name: &str) -> bool {
    let is_unpaired = |[opening, closing]: [char; 2]| {
        name.matches(opening).count() != name.matches(closing).count()
    };
    let is_numbers = name.contains([' ', ','])
        && name.split(is_separator).all(|part| part.is_empty() || is_number(part));
    let has_signs = || {
        [['(', ')'], ['[', ']'], ['{', '}']].into_iter().any(is_unpaired)
            || name.contains(['|', '=', '→', '←'])
            || name.ends_with([':', ','])
            || name.starts_with("* ")
            || name.starts_with('•')
            || [" - ", "->", "<-"].iter().any(|sign| name.contains(sign))
    };
    is_nothing(name)
        || is_numbers
        || (!name.bytes().all(|byte| byte.is_ascii_alphanumeric()) && has_signs())
}

impl<'a> Builder<'a> {
    pub fn new(reading: &'a Reading) -> Self {
        Self {
            notes: Notes { reading, list: Vec::new() },
            form: "edges",
            is_direction_open: false,
            is_called_directed: None,
            line: 1,
            without_left: Vec::new(),
            has_exact_names: false,
            may_be_wrapper: false,
            nodes: FxHashMap::default(),
            arcs: Arcs::default(),
        }
    }

    pub fn is_chosen(&self) -> bool {
        self.notes.reading.form() == Some(self.form)
    }

    /// The token that chooses this form.
    pub fn token(&self) -> &'static str {
        let tokens = ["graph=lists", "graph=matrix"];
        tokens.into_iter().find(|token| token.ends_with(self.form)).unwrap_or("graph=edges")
    }

    /// Tells of something once. Choosing the form answers it, if it is a doubt.
    pub fn note(&mut self, message: Message, is_doubt: bool) {
        if !self.notes.has(message.code()) {
            let is_open = is_doubt && !self.is_chosen();
            self.notes
                .tell(if is_open { message.with("doubt", self.token()) } else { message }, None);
        }
    }

    /// Heeds what a title, a comment or the code around the data says of its direction.
    pub fn hear(&mut self, text: &str) {
        let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        let words: Vec<_> = words.take(2000).collect();
        let is = |place: usize, known| words.get(place).is_some_and(|word| is_among(word, known));
        let is_denied = |at: usize| is(at.wrapping_sub(1), "not non") || is(at + 1, "false");
        let one_way = "directed isDirected digraph MultiDiGraph OutEdgeView DAG";
        let said = (0..words.len()).filter(|&at| is(at, one_way) || is(at, "undirected"));
        let chinese =
            [("有向", true), ("无向", false)].into_iter().filter(|word| text.contains(word.0));
        let mut said =
            said.map(|at| is(at, one_way) && !is_denied(at)).chain(chinese.map(|word| word.1));
        let agreed = said.next().filter(|&first| said.all(|next| next == first));
        self.is_called_directed = self.is_called_directed.or(agreed);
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
        } else if name.is_empty() {
            return Err(NO_NAME.with("line", self.line));
        }
        let node = self.nodes.len();
        check_nodes(node + 1, self.line)?;
        self.nodes.insert(name.to_owned(), node as u32);
        Ok(node as u32)
    }

    pub fn node_at(&mut self, name: Span) -> Result<u32> {
        self.line = name.line();
        self.node(&name.name()?)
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
        let [fits_zero, fits_one] = [0, 1].map(|first| {
            let fits = |node: usize| node >= first && node - first < count;
            self.nodes.keys().all(|name| name.parse().is_ok_and(fits))
        });
        let is_open = fits_zero && fits_one;
        let from_one = self.notes.reading.from_one.filter(|_| is_open).unwrap_or(!fits_zero);
        match fits_zero || fits_one {
            true => self.number_nodes(count, from_one, is_open.then_some(true)),
            false => Ok(()),
        }
    }

    /// Calls nodes by their labels, if that leaves each with a short name of its own.
    pub fn relabel(&mut self, labels: Vec<(u32, String)>) {
        let labels: FxHashMap<_, _> = labels.into_iter().collect();
        let is_short = |label: &&String| (1..=60).contains(&label.chars().count());
        let name = |(id, node): (&String, &u32)| {
            (labels.get(node).filter(is_short).unwrap_or(id).clone(), *node)
        };
        let changed = self.nodes.iter().filter(|&node| name(node).0 != *node.0);
        let Some(first) = changed.min_by_key(|node| node.1) else { return };
        let message = LABELS.with("id", first.0).with("name", name(first).0);
        let renamed: FxHashMap<_, _> = self.nodes.iter().map(name).collect();
        if renamed.len() == self.nodes.len() {
            self.nodes = renamed;
            self.note(message, false);
        }
    }

    /// The number in `5`, `(5)`, `weight=5` or `{"weight": 5}`.
    pub fn weight(&mut self, written: Span) -> Option<f64> {
        let inner = written.group().unwrap_or(written);
        let value = match inner.entry() {
            Some(_) => inner.field(WEIGHTS),
            None => inner.words().pop().filter(|_| written.group().is_some()).or(Some(inner)),
        };
        self.line = written.line();
        let text = value.unwrap_or(inner).bare();
        // Sheets that put semicolons between cells mostly put points between thousands.
        if is_grouped(text, '.') && written.lead().text().ends_with(';') {
            let message = THOUSANDS.with("line", self.line).with("text", text);
            self.note(message.with("value", number(text).unwrap_or_default()), true);
        }
        self.weigh(text)
    }

    pub fn weigh(&mut self, text: &str) -> Option<f64> {
        // Some countries put spaces between thousands.
        let weight = number(text).or_else(|| {
            number(&text.replace(' ', "")).filter(|_| {
                text.split([' ', ',', '.']).nth(1).is_some_and(|group| group.len() == 3)
            })
        });
        let (template, is_doubt) = match weight {
            None if !text.is_empty() && !self.notes.has("weights-ignored") => (&NOT_WEIGHT, false),
            Some(_) if is_grouped(text, ',') => (&THOUSANDS, true),
            _ => return weight,
        };
        let message = template.with("line", self.line).with("text", text);
        self.note(message.with("value", weight.unwrap_or_default()), is_doubt);
        weight
    }

    pub fn arc(&mut self, from: u32, link: Link, to: u32, weight: Option<f64>) -> Result<()> {
        // Lists name an undirected edge twice, so their exact check has to wait.
        check_edges(
            (self.arcs.0.len() + 1).div_ceil(if self.form == "edges" { 1 } else { 2 }),
            self.line,
        )?;
        let (from, to) = if link == Link::Backward { (to, from) } else { (from, to) };
        self.arcs.0.push(Arc { from, to, link, weight: weight.unwrap_or(f64::NAN) });
        Ok(())
    }

    pub fn finish(mut self) -> Result<Opened> {
        if self.nodes.is_empty() {
            return Err(EMPTY.message());
        }
        self.ask_about_goal();
        let directed = if self.form == "edges" { self.settle_edges() } else { self.settle_lists() };
        let Arcs(arcs) = std::mem::take(&mut self.arcs);
        check_edges(arcs.iter().filter(|arc| directed || arc.from <= arc.to).count(), self.line)?;
        let message = if directed { DIRECTED.message() } else { UNDIRECTED.message() };
        let is_open = self.is_direction_open && self.is_called_directed.is_none();
        self.notes.choose(message, either(directed, "directed=true", "directed=false"), is_open);

        let mut offsets = vec![0; self.nodes.len() + 1];
        arcs.iter().for_each(|arc| offsets[arc.from as usize] += 1);
        (1..offsets.len()).for_each(|node| offsets[node] += offsets[node - 1]);
        let weighted = arcs.iter().filter(|arc| !arc.weight.is_nan()).count();
        let (mut targets, mut weights) =
            (vec![0; arcs.len()], (weighted > 0).then(|| vec![1.0; arcs.len()]));
        // Filling each list from its end leaves every offset at its list's start.
        for arc in arcs.iter().rev() {
            offsets[arc.from as usize] -= 1;
            let place = offsets[arc.from as usize] as usize;
            targets[place] = arc.to;
            if let Some(weights) = weights.as_mut().filter(|_| !arc.weight.is_nan()) {
                weights[place] = arc.weight;
            }
        }
        if (1..arcs.len()).contains(&weighted) && self.form != "matrix" {
            self.note(
                UNWEIGHTED.message(),
                self.notes.has("weights-ignored") && !self.has_exact_names,
            );
        }
        if arcs.is_empty()
            && self.form == "edges"
            && self.nodes.len() > 1
            && !self.has_exact_names
            && !self.notes.has("counts-read")
        {
            self.note(NO_EDGES.message(), true);
        }
        let graph = Graph::new(self.names(), offsets, targets, directed)?.with_weights(weights)?;
        let parsed = ParsedGraph { graph, notices: self.notes.list };
        Ok(Opened { parsed, form: self.form, without_left: self.without_left })
    }

    /// `Goal: D` names an end of the search, if nothing leads to a node called that.
    fn ask_about_goal(&mut self) {
        let has_arc = |end: &dyn Fn(&Arc) -> bool| self.arcs.0.iter().any(end);
        let is_label = |name: &&str| {
            self.nodes.get(*name).is_some_and(|&node| {
                has_arc(&|arc| arc.from == node) && !has_arc(&|arc| arc.to == node)
            })
        };
        let label = "goal Goal GOAL destination Destination 终点".split(' ').find(is_label);
        if let Some(name) = label {
            self.note(ODD_NAME.with("name", name), true);
        }
    }

    fn names(&mut self) -> Vec<String> {
        // A phrase that holds another node's name was most likely the words around that name.
        let is_phrase = |name: &str| {
            name.split(' ').nth(2).is_some() && name.split(' ').any(|word| self.knows(word))
        };
        let odd = self
            .nodes
            .iter()
            .filter(|node| !self.has_exact_names && (is_odd(node.0) || is_phrase(node.0)));
        if let Some((name, _)) = odd.min_by_key(|node| node.1) {
            let tokens = either(self.form == "edges", "graph=edges", "graph=lists");
            self.notes.choose(ODD_NAME.with("name", name), tokens, true);
        }
        let mut names = vec![String::new(); self.nodes.len()];
        self.nodes.drain().for_each(|(name, node)| names[node as usize] = name);
        names
    }

    /// Adds the reverse of each edge that leads both ways, and says whether the graph is directed.
    fn settle_edges(&mut self) -> bool {
        let (arcs, chosen) = (&self.arcs.0, self.notes.reading.directed);
        let has_arrows = arcs.iter().any(|arc| arc.link != Link::Plain);
        let is_one_way = |arc: &Arc| matches!(arc.link, Link::Forward | Link::Backward);
        let directed =
            chosen.unwrap_or(arcs.iter().any(is_one_way) || self.is_called_directed == Some(true));
        let is_symmetric = || arcs.len() > 2 && self.arcs.is_symmetric();
        if chosen == Some(false) && is_symmetric() {
            return self.settle_lists();
        }
        // Nobody writes an undirected edge from both its ends by chance.
        self.is_direction_open |= if has_arrows { is_symmetric() } else { self.arcs.has_reverse() };
        let mut all = Vec::with_capacity(2 * arcs.len());
        for &arc in arcs {
            all.push(arc);
            if arc.from != arc.to && (!directed || (has_arrows && !is_one_way(&arc))) {
                all.push(Arc { from: arc.to, to: arc.from, ..arc });
            }
        }
        self.arcs.0 = all;
        directed
    }

    /// Adds the reverses that an undirected graph lacks, and says whether the graph is directed.
    fn settle_lists(&mut self) -> bool {
        let mut unmatched = FxHashMap::<(u32, u32), (u32, f64)>::default();
        for arc in &self.arcs.0 {
            unmatched.entry((arc.from, arc.to)).or_insert((0, arc.weight)).0 += 1;
        }
        let (mut missing, mut weights_differ) = (Vec::new(), false);
        for arc in &self.arcs.0 {
            match unmatched.get_mut(&(arc.to, arc.from)) {
                Some((count @ 1.., weight)) => {
                    weights_differ |= (*weight - arc.weight).abs() > 0.0;
                    *count -= 1;
                }
                _ => missing.push(Arc { from: arc.to, to: arc.from, ..*arc }),
            }
        }
        let is_each_once = self.is_direction_open && missing.len() == self.arcs.0.len();
        // Where no edge leads to a node with a list, the direction is as plain as an edge list's.
        let mut heads = vec![false; self.nodes.len()];
        self.arcs.0.iter().for_each(|arc| heads[arc.from as usize] = true);
        let is_deep = self.arcs.0.iter().any(|arc| heads[arc.to as usize]);
        self.is_direction_open =
            if missing.is_empty() { weights_differ } else { self.is_direction_open && is_deep };
        let stated = self.notes.reading.directed.or(self.is_called_directed);
        let directed = stated.unwrap_or(!missing.is_empty() && !is_each_once);
        if !directed {
            self.arcs.0.extend(missing);
        }
        directed
    }
}

impl Arcs {
    fn pairs(&self) -> FxHashSet<(u32, u32)> {
        self.0.iter().map(|arc| (arc.from, arc.to)).collect()
    }

    /// Whether every arc has its reverse, and none is repeated.
    pub fn is_symmetric(&self) -> bool {
        let balance = |sum: u32, arc: &Arc| sum.wrapping_add(arc.from).wrapping_sub(arc.to);
        if self.0.is_empty() || self.0.iter().fold(0, balance) != 0 {
            return false;
        }
        let pairs = self.pairs();
        pairs.len() == self.0.len() && pairs.iter().all(|&(from, to)| pairs.contains(&(to, from)))
    }

    fn has_reverse(&self) -> bool {
        let downward = self.0.iter().filter(|arc| arc.from > arc.to);
        let downward: FxHashSet<_> = downward.map(|arc| (arc.to, arc.from)).collect();
        self.0.iter().any(|arc| arc.from < arc.to && downward.contains(&(arc.from, arc.to)))
    }

    pub fn are_all(&self, link: Link) -> bool {
        !self.0.is_empty() && self.0.iter().all(|arc| arc.link == link)
    }

    pub fn has_weights(&self) -> bool {
        self.0.iter().any(|arc| !arc.weight.is_nan())
    }

    pub fn has_loop(&self) -> bool {
        self.0.iter().any(|arc| arc.from == arc.to)
    }

    /// Whether an arc leads to one of the first `count` nodes.
    pub fn reach_below(&self, count: usize) -> bool {
        self.0.iter().any(|arc| (arc.to as usize) < count)
    }

    pub fn drop_repeats(&mut self, directed: bool) {
        let mut seen = FxHashSet::default();
        let key = |arc: &Arc| {
            if directed || arc.from < arc.to { (arc.from, arc.to) } else { (arc.to, arc.from) }
        };
        self.0.retain(|arc| seen.insert(key(arc)));
    }
}
