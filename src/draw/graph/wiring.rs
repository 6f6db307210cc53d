//! What joins what, in a form that does not depend on the order in which neighbours are listed.

use crate::worlds::{Graph, Network};

/// Further copies of an edge are drawn as the last of these.
const MOST_COPIES: u8 = 3;
/// With more links than this, a picture is a solid tangle, and slow to draw.
pub const MOST_LINKS_DRAWN: usize = 1000;

/// One line in the picture.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    /// Its place among the lines between the same two nodes, from their middle.
    pub lane: f32,
}

pub struct Wiring {
    pub directed: bool,
    pub links: Vec<Link>,
    /// For each of the graph's `targets`, the link that shows it.
    pub link_of: Vec<u32>,
    /// Each node's distinct neighbours but itself, in order of index, with direction ignored.
    pub neighbours: Vec<Vec<usize>>,
    /// Those of them that it points to.
    pub successors: Vec<Vec<usize>>,
}

impl Wiring {
    pub fn of(graph: &Graph) -> Self {
        let (count, directed) = (graph.node_count(), graph.directed);
        let pair = |from: usize, to: usize| {
            if directed || from < to { from * count + to } else { to * count + from }
        };
        let (mut copies, mut slots) = (vec![0u8; count * count], Vec::new());
        for from in 0..count {
            let mut seen = vec![0; count];
            for to in (graph as &dyn Network).neighbours(from as u32).map(|to| to as usize) {
                seen[to] = (seen[to] + 1).min(if from == to { 1 } else { MOST_COPIES });
                copies[pair(from, to)] = copies[pair(from, to)].max(seen[to]);
                slots.push((pair(from, to) as u32, seen[to] - 1));
            }
        }
        let (mut links, mut first_link) = (Vec::new(), Vec::new());
        let (mut neighbours, mut successors) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        for (index, &own) in copies.iter().enumerate() {
            let (from, to) = (index / count, index % count);
            let opposed = if from == to { 0 } else { copies[to * count + from] };
            first_link.push(links.len() as u32);
            for copy in 0..own {
                let lane = f32::from(copy) - f32::from(own + opposed - 1) / 2.0;
                links.push(Link { from, to, lane });
            }
            if from != to && own + opposed > 0 {
                neighbours[from].push(to);
                successors[from].extend((own > 0 || !directed).then_some(to));
            }
        }
        let link_of =
            slots.iter().map(|&(pair, copy)| first_link[pair as usize] + u32::from(copy)).collect();
        Self { directed, links, link_of, neighbours, successors }
    }

    /// The nodes that `root` is joined to, nearest first, and each node's distance from it.
    pub fn around(&self, root: usize) -> (Vec<usize>, Vec<Option<u16>>) {
        let mut distances = vec![None; self.neighbours.len()];
        distances[root] = Some(0);
        let (mut nodes, mut place) = (vec![root], 0);
        while place < nodes.len() && nodes.len() < distances.len() {
            let further = distances[nodes[place]].map(|distance| distance + 1);
            for &next in &self.neighbours[nodes[place]] {
                if distances[next].is_none() {
                    distances[next] = further;
                    nodes.push(next);
                }
            }
            place += 1;
        }
        (nodes, distances)
    }

    /// Every node, but first those that nothing points to.
    pub fn roots(&self) -> impl Iterator<Item = usize> + use<> {
        let mut is_source = vec![self.directed; self.neighbours.len()];
        self.links.iter().for_each(|link| is_source[link.to] = false);
        let all = 0..is_source.len();
        all.clone().filter(move |&node| is_source[node]).chain(all)
    }

    /// The connected pieces, each listed outwards from its first node.
    pub fn pieces(&self) -> Vec<Vec<usize>> {
        let (mut pieces, mut is_taken) = (Vec::new(), vec![false; self.neighbours.len()]);
        for root in 0..is_taken.len() {
            if !is_taken[root] {
                let piece = self.around(root).0;
                piece.iter().for_each(|&node| is_taken[node] = true);
                pieces.push(piece);
            }
        }
        pieces
    }

    /// Each two nodes that are joined, once.
    pub fn pairs(&self) -> Vec<[usize; 2]> {
        let mut pairs = Vec::new();
        for (from, list) in self.neighbours.iter().enumerate() {
            pairs.extend(list.iter().filter(|&&to| from < to).map(|&to| [from, to]));
        }
        pairs
    }
}
