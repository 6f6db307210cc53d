//! Adjacency lists that can be reordered or turned round, and still name the graph's own edges.

use crate::worlds::{Graph, Network};

/// One entry of an adjacency list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arc {
    pub to: u32,
    /// Its place in the graph's `targets`.
    pub slot: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Arcs {
    offsets: Vec<u32>,
    arcs: Vec<Arc>,
    pub directed: bool,
}

impl Arcs {
    pub fn of(graph: &Graph) -> Self {
        // A build for size does not inline `collect`, so this is a loop.
        let mut arcs = vec![Arc::default(); graph.targets().len()];
        for (slot, &to) in graph.targets().iter().enumerate() {
            arcs[slot] = Arc { to, slot: slot as u32 };
        }
        Self { offsets: graph.offsets().to_vec(), arcs, directed: graph.directed }
    }

    /// A counting sort by first node, which keeps the given order within each list.
    fn gather(&self, arcs: impl Iterator<Item = (u32, Arc)> + Clone, directed: bool) -> Self {
        let mut offsets = vec![0; self.offsets.len()];
        arcs.clone().for_each(|(from, _)| offsets[from as usize + 1] += 1);
        (1..offsets.len()).for_each(|node| offsets[node] += offsets[node - 1]);
        let mut sorted = vec![Arc::default(); offsets[self.node_count()] as usize];
        let mut free = offsets.clone();
        for (from, arc) in arcs {
            sorted[free[from as usize] as usize] = arc;
            free[from as usize] += 1;
        }
        Self { offsets, arcs: sorted, directed }
    }

    #[inline(always)]
    pub fn list(&self, node: u32) -> &[Arc] {
        &self.arcs[self.offsets[node as usize] as usize..self.offsets[node as usize + 1] as usize]
    }

    pub fn count(&self) -> usize {
        self.arcs.len()
    }

    /// Every arc, with the node that it leaves.
    pub fn all(&self) -> impl Iterator<Item = (u32, Arc)> + Clone {
        let nodes = 0..self.node_count() as u32;
        nodes.flat_map(|from| self.list(from).iter().map(move |&arc| (from, arc)))
    }

    fn turned(&self) -> impl Iterator<Item = (u32, Arc)> + Clone {
        self.all().map(|(from, arc)| (arc.to, Arc { to: from, ..arc }))
    }

    /// Every arc turned round. Each list comes out in order of index.
    pub fn reversed(&self) -> Self {
        self.gather(self.turned(), self.directed)
    }

    /// Each node's own arcs, then those that lead to it. A self-loop stays one arc.
    pub fn both_ways(&self) -> Self {
        self.gather(self.all().chain(self.turned().filter(|(from, arc)| *from != arc.to)), false)
    }

    /// Two nodes that are joined more often in one direction than in the other.
    pub fn one_way(&self) -> Option<(u32, u32)> {
        // Sorting is slow. Where every arc has its opposite, these hashes cancel out.
        let balance = self.all().fold(0u64, |sum, (from, Arc { to, .. })| {
            sum.wrapping_add(scramble(from, to)).wrapping_sub(scramble(to, from))
        });
        if balance == 0 {
            return None;
        }
        let inward = self.reversed();
        let outward = inward.reversed();
        let ends = |(from, arc): (u32, Arc)| (from, arc.to);
        let mut pairs = inward.all().map(ends).zip(outward.all().map(ends));
        pairs.find(|(a, b)| a != b).map(|(a, b)| a.min(b))
    }

    /// Each list from its end.
    pub(super) fn last_first(mut self) -> Self {
        for span in self.offsets.windows(2) {
            self.arcs[span[0] as usize..span[1] as usize].reverse();
        }
        self
    }

    /// Each list in the order that `nodes` has, in linear time.
    pub(super) fn sorted(&self, nodes: &[u32]) -> Self {
        let inward = &self.reversed();
        let into = |&to: &u32| inward.list(to).iter().map(move |&arc| (arc.to, Arc { to, ..arc }));
        self.gather(nodes.iter().flat_map(into), self.directed)
    }
}

/// SplitMix64's mixing of an ordered pair. No two pairs give the same.
fn scramble(from: u32, to: u32) -> u64 {
    let mut bits = u64::from(from) << 32 | u64::from(to);
    for factor in [0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb] {
        bits = (bits ^ (bits >> 30)).wrapping_mul(factor);
    }
    bits ^ (bits >> 31)
}

impl Network for Arcs {
    fn node_count(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline(always)]
    fn degree(&self, node: u32) -> u32 {
        self.list(node).len() as u32
    }

    #[inline(always)]
    fn neighbour(&self, node: u32, slot: u32) -> u32 {
        self.list(node)[slot as usize].to
    }
}
