//! Drawing a graph by hand. An edit changes nothing here: it yields the `source` and `layout` of the
//! next lesson, so links, undo and reloads need nothing of their own.

use super::setup::Setup;
use crate::draw::graph::{Diagram, Place};
use crate::draw::{Point, point};
use crate::formats::write_graph;
use crate::limits::MAX_DRAWN_NODES;
use crate::view::report::json;
use crate::worlds::{Graph, Network};
use serde::Serialize;

/// A new node goes no further than this from the others, in thousandths of the stage's height.
const ROOMY: f64 = 330.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Refusal {
    Full,
    LastNode,
    BadName,
    NameTaken,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct EditedGraph {
    source: String,
    names: Vec<String>,
    places: Vec<(u32, u32)>,
}

struct Sketch {
    names: Vec<String>,
    lists: Vec<Vec<u32>>,
    places: Vec<Place>,
    directed: bool,
}

/// Answers the page's questions about the graph on show.
pub(crate) fn ask(
    setup: &Setup,
    diagram: &Diagram,
    question: &str,
    argument: &str,
) -> Option<String> {
    let graph = setup.graph_as_listed()?;
    let numbers: Vec<f64> = argument.split(' ').map_while(|it| it.parse().ok()).collect();
    let node = |place: usize| {
        numbers.get(place).map(|&it| it as u32).filter(|&it| (it as usize) < graph.node_count())
    };
    let pairs =
        |points: Vec<Point>| json(&points.iter().map(|at| (at.x, at.y)).collect::<Vec<_>>());
    let edit = |change: &dyn Fn(&mut Sketch) -> Result<(), Refusal>| {
        let mut sketch = Sketch::of(graph, diagram.places());
        Some(json(&change(&mut sketch).and_then(|()| sketch.finish())))
    };
    match question {
        "thinned" => diagram.is_thinned().then(String::new),
        "places" => Some(json(&diagram.places())),
        "edge-at" => Some(json(&diagram.edge_at(point(*numbers.first()?, *numbers.get(1)?)))),
        "rim" => Some(pairs(diagram.rim(node(0)?))),
        "route" => Some(pairs(diagram.route(node(0)?, node(1)?)?)),
        "add" => edit(&|it| it.add(numbers.get(1).map(|&y| (numbers[0] as u32, y as u32)))),
        "join" => node(0).zip(node(1)).and_then(|(from, to)| edit(&|it| it.join(from, to))),
        "delete" => node(0).and_then(|node| edit(&|it| it.delete(node))),
        "rename" => {
            let (node, name) = (node(0)?, argument.split_once(' ')?.1);
            edit(&|it| it.rename(node, name.trim()))
        }
        _ => None,
    }
}

impl Sketch {
    fn of(graph: &Graph, places: Vec<Place>) -> Self {
        let list = |node| (graph as &dyn Network).neighbours(node).collect();
        let lists = (0..graph.node_count() as u32).map(list).collect();
        Self { names: graph.names().to_vec(), lists, places, directed: graph.directed }
    }

    fn add(&mut self, place: Option<Place>) -> Result<(), Refusal> {
        if self.names.len() >= MAX_DRAWN_NODES {
            return Err(Refusal::Full);
        }
        self.places.push(place.unwrap_or_else(|| self.free_place()));
        self.names.push(self.free_name());
        self.lists.push(Vec::new());
        Ok(())
    }

    /// The next number among numbers, and otherwise the first free letter, in the case in use.
    fn free_name(&self) -> String {
        let numbers: Option<Vec<u32>> = self.names.iter().map(|name| name.parse().ok()).collect();
        if let Some(last) = numbers.into_iter().flatten().max() {
            return (u64::from(last) + 1).to_string();
        }
        let first = if self.names[0].starts_with(char::is_lowercase) { b'a' } else { b'A' };
        let name = |index: usize| match (char::from(first + (index % 26) as u8), index / 26) {
            (letter, 0) => letter.to_string(),
            (letter, round) => format!("{letter}{round}"),
        };
        (0..=self.names.len()).map(name).find(|name| !self.names.contains(name)).unwrap_or_default()
    }

    /// The roomiest place, and of those that are roomy enough the nearest to the middle.
    fn free_place(&self) -> Place {
        // Stages are wider than they are tall.
        let on_stage = |(x, y): Place| point(1.6 * f64::from(x), y.into());
        let worth = |place| {
            let from = |&other: &Place| (on_stage(place) - on_stage(other)).length();
            self.places.iter().map(from).fold(ROOMY, f64::min) - 0.01 * from(&(500, 500))
        };
        let places = (1..20).flat_map(|col| (2..19).map(move |row| (50 * col, 50 * row)));
        places.max_by_key(|&place| (100.0 * worth(place)) as i64).unwrap_or_default()
    }

    /// Adds an edge, or removes it if it is there.
    fn join(&mut self, from: u32, to: u32) -> Result<(), Refusal> {
        let ends = [(from, to), (to, from)];
        for &(from, to) in &ends[..if self.directed || from == to { 1 } else { 2 }] {
            let list = &mut self.lists[from as usize];
            match list.iter().rposition(|&next| next == to) {
                Some(place) => _ = list.remove(place),
                None => list.push(to),
            }
        }
        Ok(())
    }

    fn delete(&mut self, node: u32) -> Result<(), Refusal> {
        if self.names.len() == 1 {
            return Err(Refusal::LastNode);
        }
        self.names.remove(node as usize);
        self.lists.remove(node as usize);
        self.places.remove(node as usize);
        for list in &mut self.lists {
            list.retain(|&next| next != node);
            list.iter_mut().for_each(|next| *next -= u32::from(*next > node));
        }
        Ok(())
    }

    fn rename(&mut self, node: u32, name: &str) -> Result<(), Refusal> {
        self.names[node as usize].clear();
        if name.is_empty() {
            return Err(Refusal::BadName);
        } else if self.names.iter().any(|known| known == name) {
            return Err(Refusal::NameTaken);
        }
        self.names[node as usize].push_str(name);
        Ok(())
    }

    fn finish(self) -> Result<EditedGraph, Refusal> {
        let mut offsets = vec![0];
        for list in &self.lists {
            offsets.push(offsets[offsets.len() - 1] + list.len() as u32);
        }
        let graph = Graph::new(self.names.clone(), offsets, self.lists.concat(), self.directed);
        let source = graph.ok().as_ref().and_then(write_graph).ok_or(Refusal::BadName)?;
        Ok(EditedGraph { source, names: self.names, places: self.places })
    }
}

#[cfg(test)]
mod tests;
