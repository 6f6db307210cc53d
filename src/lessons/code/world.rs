//! Reads a container as the grid or the graph that a program searches. A *place* is a cell's index
//! or a node's.

use super::heap::{FINALLY, Heap, Kind, Value};
use super::repr::repr;
use super::run::{Run, Usage};
use super::variables::Variable;
use crate::draw::graph::Diagram;
use crate::limits::MAX_DRAWN_NODES;
use crate::worlds::Graph;
use rustc_hash::FxHashMap;
use serde::Serialize;

const MOST_CELLS: usize = 300_000;
const MOST_EDGES: usize = 20_000;
const LONGEST_NAME: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CodeShape {
    /// A list of lists, or of strings.
    Grid,
    /// For each cell, the cells next to it that it leads to.
    Route,
    Graph,
}

pub struct World {
    pub thing: Value,
    pub shape: CodeShape,
    pub rows: u32,
    pub cols: u32,
    pub network: Option<Network>,
    is_column_first: bool,
}

pub struct Network {
    pub diagram: Diagram,
    nodes: FxHashMap<Value, u32>,
}

impl World {
    /// `None` if `thing`, which `variable` stands for, is no grid or graph that can be drawn.
    pub fn read(run: &Run, variable: &Variable, thing: Value) -> Option<Self> {
        let (heap, step) = (&run.heap, run.heap.fullest(thing));
        let is_column_first = run.is_column_first;
        let world = |shape, (rows, cols): (usize, usize), network| {
            let (rows, cols) = (u32::try_from(rows).ok()?, u32::try_from(cols).ok()?);
            let fits = (1..=MOST_CELLS as u64).contains(&(u64::from(rows) * u64::from(cols)));
            fits.then_some(Self { thing, shape, rows, cols, network, is_column_first })
        };
        if let Some(size) = route_size(heap, thing, step) {
            return world(CodeShape::Route, size, None);
        }
        let grid = grid_size(heap, thing, step);
        let is_grid = variable.is_used(run, Usage::IndexedTwice);
        let is_graph = variable.is_used(run, Usage::Iterated);
        if (grid.is_none() || is_graph || !is_grid)
            && let Some(lists) = neighbour_lists(heap, thing, step)
            && (grid.is_none() || (is_graph && !is_grid) || is_simple(&lists))
        {
            let network = Network::new(heap, &lists)?;
            return world(CodeShape::Graph, (1, network.nodes.len()), Some(network));
        }
        world(CodeShape::Grid, grid?, None)
    }

    pub fn size(&self) -> usize {
        (self.rows * self.cols) as usize
    }

    /// The cell that two numbers name, in the order that the program writes them.
    pub fn cell(&self, [a, b]: [Value; 2]) -> Option<u32> {
        let [row, col] = if self.is_column_first { [b, a] } else { [a, b] };
        let (row, col) = (u32::try_from(row).ok()?, u32::try_from(col).ok()?);
        (self.network.is_none() && row < self.rows && col < self.cols)
            .then(|| row * self.cols + col)
    }

    /// The place that a value is: a node, or a pair of numbers.
    pub fn place(&self, heap: &Heap, value: Value, step: u32) -> Option<u32> {
        match &self.network {
            Some(network) => network.nodes.get(&value).copied(),
            None => self.cell(heap.pair(value, step)?),
        }
    }

    /// The same, or the place in what a queue holds, such as `(cell, path)` or `(row, col, steps)`.
    pub fn place_within(&self, heap: &Heap, value: Value, step: u32) -> Option<u32> {
        self.place(heap, value, step).or_else(|| {
            let is_record = heap.kind(value) == Kind::Tuple && heap.len(value, step) <= 5;
            let parts: Vec<_> = heap.items(value, step).take(5 * usize::from(is_record)).collect();
            let part = parts.iter().find_map(|&part| self.place(heap, part, step));
            part.or_else(|| self.cell(*parts.first_chunk()?))
        })
    }

    pub fn are_joined(&self, a: u32, b: u32) -> bool {
        match &self.network {
            Some(it) => it.diagram.slot(a, b).or(it.diagram.slot(b, a)).is_some(),
            None => self.distance(a, b) == 1,
        }
    }

    /// In a king's moves.
    pub fn distance(&self, a: u32, b: u32) -> u32 {
        (a / self.cols).abs_diff(b / self.cols).max((a % self.cols).abs_diff(b % self.cols))
    }

    /// The rows of a table that is indexed as this grid is, each with its first cell.
    pub fn rows_of(&self, heap: &Heap, table: Value, step: u32) -> Vec<(u32, Value)> {
        (0..self.rows).map(|row| row * self.cols).zip(heap.items(table, step)).collect()
    }

    /// Each cell of a route, with the list of where it leads.
    pub fn exits(&self, heap: &Heap, step: u32) -> Vec<(u32, Value)> {
        if heap.kind(self.thing) == Kind::Dict {
            let entries = heap.entries(self.thing, step);
            return entries
                .filter_map(|(at, to)| Some((self.place(heap, at, step)?, to)))
                .collect();
        }
        let cells = |(first, row)| (first..first + self.cols).zip(heap.items(row, step));
        self.rows_of(heap, self.thing, step).into_iter().flat_map(cells).collect()
    }
}

fn grid_size(heap: &Heap, thing: Value, step: u32) -> Option<(usize, usize)> {
    let rows = heap.items(thing, step);
    let (count, mut cols) = (rows.len(), 0);
    heap.is_sequence(thing).then_some(())?;
    for row in rows {
        let full = heap.fullest(row);
        cols = cols.max(match heap.kind(row) {
            Kind::String => heap.text(row).trim_end_matches(['\n', '\r']).chars().count(),
            // A list of short tuples is a list of cells, or of edges.
            Kind::Tuple if heap.len(row, full) <= 3 => return None,
            Kind::List | Kind::Tuple => heap.len(row, full),
            _ => return None,
        });
        let is_flat = |cell| !heap.is_container(cell) || heap.kind(cell) == Kind::Tuple;
        (count * cols <= MOST_CELLS && heap.items(row, full).all(is_flat)).then_some(())?;
    }
    Some((count, cols))
}

fn route_size(heap: &Heap, thing: Value, step: u32) -> Option<(usize, usize)> {
    let (mut size, mut cells, mut exits) = ((0, 0), 0, 0);
    let mut check = |[row, col]: [i32; 2], list: Value| {
        let is_beside = |[a, b]: [i32; 2]| {
            let is_near = |x: i32, y: i32| x.abs_diff(row).saturating_add(y.abs_diff(col)) == 1;
            is_near(a, b) || is_near(b, a)
        };
        let full = heap.fullest(list);
        size = (size.0.max(row as usize + 1), size.1.max(col as usize + 1));
        (cells, exits) = (cells + 1, exits + heap.len(list, full));
        let mut members = heap.members(list, full);
        let is_list = heap.is_container(list) && heap.len(list, full) <= 8 && cells <= MOST_CELLS;
        (is_list && members.all(|it| heap.pair(it, full).is_some_and(is_beside))).then_some(())
    };
    if heap.kind(thing) == Kind::Dict {
        heap.entries(thing, step).try_for_each(|(at, to)| check(heap.pair(at, step)?, to))?;
    } else {
        for (row, lists) in (0..).zip(heap.items(thing, step)) {
            (heap.kind(lists) == Kind::List).then_some(())?;
            (0..).zip(heap.items(lists, step)).try_for_each(|(col, to)| check([row, col], to))?;
        }
    }
    (exits > 0).then_some(size)
}

type NeighbourLists = Vec<(Value, Vec<Value>)>;

fn neighbour_lists(heap: &Heap, thing: Value, step: u32) -> Option<NeighbourLists> {
    let is_dict = heap.kind(thing) == Kind::Dict;
    let rows: Vec<_> = match heap.len(thing, step) {
        length if length == 0 || length > 2 * MAX_DRAWN_NODES => return None,
        _ if is_dict => heap.entries(thing, step).collect(),
        _ if heap.kind(thing) == Kind::List => (0..).zip(heap.items(thing, step)).collect(),
        _ => return None,
    };
    let is_key = |value: Value| rows.iter().any(|row| row.0 == value);
    let has_tuple_keys = rows.iter().any(|row| heap.kind(row.0) == Kind::Tuple);
    let mut room = MOST_EDGES;
    let list = |&(node, row): &(Value, Value)| {
        let full = heap.fullest(row);
        // A dictionary from cell to parent, or a list of cells, has no lists of neighbours.
        let is_cell =
            heap.kind(row) == Kind::Tuple && (!is_dict || heap.pair(node, step).is_some());
        (heap.is_container(row) && !is_cell).then_some(())?;
        room = room.checked_sub(heap.len(row, full))?;
        let neighbour = |member: Value| {
            // An edge may come with its weight.
            let is_edge = heap.is_sequence(member)
                && (!has_tuple_keys || heap.items(member, full).take(1).any(is_key));
            let node = if is_edge { heap.items(member, full).next()? } else { member };
            let is_node =
                if is_dict { !heap.is_container(node) || has_tuple_keys } else { is_key(node) };
            is_node.then_some(node)
        };
        Some((node, heap.members(row, full).map(neighbour).collect::<Option<_>>()?))
    };
    rows.iter().map(list).collect()
}

/// Whether no node leads to itself, or to another twice. The rows of a grid nearly always would.
fn is_simple(lists: &NeighbourLists) -> bool {
    lists
        .iter()
        .all(|(node, to)| (0..to.len()).all(|k| to[k] != *node && !to[..k].contains(&to[k])))
}

impl Network {
    fn new(heap: &Heap, lists: &NeighbourLists) -> Option<Self> {
        let (mut nodes, mut names) = (FxHashMap::default(), Vec::new());
        let mut number = |node: Value| {
            *nodes.entry(node).or_insert_with(|| {
                let name = repr(heap, node, FINALLY, LONGEST_NAME + 2);
                names.push(name.trim_matches(['\'', '"']).to_owned());
                names.len() as u32 - 1
            })
        };
        lists.iter().for_each(|list| _ = number(list.0));
        let (mut offsets, mut targets) = (vec![0], Vec::new());
        for (_, neighbours) in lists {
            targets.extend(neighbours.iter().map(|&node| number(node)));
            offsets.push(targets.len() as u32);
        }
        (names.len() <= MAX_DRAWN_NODES).then_some(())?;
        offsets.resize(names.len() + 1, targets.len() as u32);
        let of = |node: u32| {
            &targets[offsets[node as usize] as usize..offsets[node as usize + 1] as usize]
        };
        let times = |from: u32, to: u32| of(from).iter().filter(|&&it| it == to).count();
        let is_mutual = |node: u32| of(node).iter().all(|&to| times(node, to) == times(to, node));
        let directed = !(0..names.len() as u32).all(is_mutual);
        let graph = Graph::new(names, offsets, targets, directed).ok()?;
        Some(Self { diagram: Diagram::new(&graph), nodes })
    }
}
