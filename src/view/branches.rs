//! A record as a labelled tree. One that fits keeps every node in its final place. A larger one
//! shows the calls on the stack and their choices, and folds finished subtrees, oldest first.

use crate::draw::palette::STAGE;
use crate::draw::tree::{Look, Room, Tree, Twig};
use crate::draw::{Point, Rect, Surface};
use crate::record::{Calls, Record};
use crate::view::Panel;
use rustc_hash::FxHashMap;
use std::collections::{BinaryHeap, VecDeque};

const MOST_TWIGS: usize = 600;
/// The newest call keeps places for this many choices to come, so that its row does not shift.
const MOST_AHEAD: usize = 12;
/// Unfolding stops when the leaves would fill this many rows: beyond that, edges run too flat to follow.
const MOST_LEAVES: f64 = 1.25;

/// Gives an entry's twig its labels, and may change its look.
type Describe<'a> = Box<dyn Fn(u32, &mut Twig) + 'a>;

pub(crate) struct Branches<'a, Fact> {
    pub record: &'a Record<Fact>,
    pub step: u32,
    /// How many levels the whole record has.
    pub levels: u32,
    pub describe: Describe<'a>,
}

/// The twigs below each unfolded entry. Those of `None` are the top row.
type Families = FxHashMap<Option<u32>, Vec<Twig>>;

fn breadth<'a>(row: impl IntoIterator<Item = &'a Twig>) -> f64 {
    row.into_iter().map(Twig::breadth).sum()
}

impl<Fact> Branches<'_, Fact> {
    /// A twig's `id` is its entry.
    pub fn tree(&self, area: Rect) -> Tree {
        let size = (area.width / 34.0).min(area.height / 17.0).clamp(11.0, 17.0).floor();
        let least = (size - 3.0).max(10.0);
        // A little smaller is worth it, if then no level is out of sight.
        let mut rooms =
            (least as u32..=size as u32).rev().map(|size| Room { area, size: size.into() });
        let room = rooms.find(|room| room.levels() >= self.levels as usize);
        self.whole(area, least).unwrap_or_else(|| self.folded(room.unwrap_or(Room { area, size })))
    }

    fn twig(&self, id: u32) -> Twig {
        let entry = self.record.entry(id);
        let look = match entry {
            _ if entry.opened > self.step => Look::Hidden,
            _ if self.record.is_pruned(id) => Look::Cut,
            _ if entry.closed > self.step => Look::OnStack,
            _ => Look::Done,
        };
        let is_current = self.record.current(self.step) == Some(id)
            || (look == Look::Cut && entry.opened == self.step);
        let mut twig = Twig { id, look, is_current, ..Twig::default() };
        (self.describe)(id, &mut twig);
        twig
    }

    fn whole(&self, area: Rect, least: f64) -> Option<Tree> {
        let entries = Some(self.record.entries()).filter(|it| it.len() <= MOST_TWIGS)?;
        let twig = |id: u32| Twig {
            parent: self.record.parent(id).map(|parent| parent as usize),
            level: entries[id as usize].depth as usize,
            ..self.twig(id)
        };
        let twigs: Vec<_> = (0..entries.len() as u32).map(twig).collect();
        let room = Room::fitting(&twigs, area, least)?;
        Some(Tree::new(twigs, room, 0))
    }

    /// The children of `parent` that fit in a row: the newest, and an ellipsis for the others.
    fn family(&self, parent: Option<u32>, room: Room) -> Vec<Twig> {
        let mut children = self.record.children(parent).peekable();
        let (mut made, mut dropped) = (VecDeque::new(), None);
        while let Some(child) = children.next_if(|&it| self.record.entry(it).opened <= self.step) {
            made.push_back(child);
            if made.len() as f64 > room.breadth() {
                dropped = made.pop_front();
            }
        }
        let mut row: VecDeque<_> = made.into_iter().map(|child| self.twig(child)).collect();
        let ellipsis = |id| Twig { id, edge: "…".into(), look: Look::Done, ..Twig::default() };
        while row.len() > 1 && breadth(&row) + ellipsis(0).breadth() > room.breadth() {
            dropped = row.pop_front().map(|twig| twig.id);
        }
        for twig in &mut row {
            let next = self.record.entries().get(twig.id as usize + 1);
            twig.is_folded = next.is_some_and(|it| it.parent == twig.id && it.opened <= self.step);
        }
        let mut row: Vec<_> = dropped.map(ellipsis).into_iter().chain(row).collect();
        let is_newest = parent == self.record.current(self.step);
        for ahead in
            children.take(if is_newest { MOST_AHEAD } else { 0 }).map(|child| self.twig(child))
        {
            if breadth(&row) + ahead.breadth() <= room.breadth() {
                row.push(ahead);
            }
        }
        row
    }

    fn folded(&self, room: Room) -> Tree {
        let levels = room.levels();
        let mut stack: Vec<_> = self.record.frontier(self.step).take(levels - 1).collect();
        stack.reverse();
        let top = match stack.first() {
            Some(&top) if self.record.parent(top).is_some() => {
                vec![Twig { hangs: true, ..self.twig(top) }]
            }
            _ => self.family(None, room),
        };
        let mut families = Families::from_iter([(None, top)]);
        families.extend(stack.iter().map(|&call| (Some(call), self.family(Some(call), room))));
        self.unfold(&mut families, &stack, room);
        Tree::new(preorder(families), room, levels.min(self.levels as usize))
    }

    /// Opens finished subtrees, the newest first, for as long as their rows have room.
    fn unfold(&self, families: &mut Families, stack: &[u32], room: Room) {
        let mut rows = vec![0.0; room.levels()];
        let mut waiting = BinaryHeap::new();
        let finished = |family: &[Twig], level: usize| -> Vec<_> {
            let closed = |twig: &Twig| (self.record.entry(twig.id).closed, twig.id, level + 1);
            let folded = family.iter().filter(|twig| twig.is_folded).map(closed);
            folded.filter(|it| it.0 <= self.step).collect()
        };
        for (level, call) in [None].into_iter().chain(stack.iter().copied().map(Some)).enumerate() {
            rows[level] = breadth(&families[&call]);
            waiting.extend(finished(&families[&call], level));
        }
        let mut leaves: f64 = rows.iter().sum();
        let mut count = 0;
        while let Some((_, call, level)) = waiting.pop().filter(|_| count < MOST_TWIGS) {
            let Some(row) = rows.get_mut(level) else { continue };
            let family = self.family(Some(call), room);
            // The first child stands below its parent, which is a leaf no more.
            let added = breadth(family.iter().skip(1));
            let fits = *row + breadth(&family) <= room.breadth();
            if fits && leaves + added <= MOST_LEAVES * room.breadth() {
                *row += breadth(&family);
                leaves += added;
                count += family.len();
                waiting.extend(finished(&family, level));
                families.insert(Some(call), family);
            }
        }
    }
}

fn preorder(mut families: Families) -> Vec<Twig> {
    let mut twigs = Vec::new();
    let mut waiting: Vec<_> = families.remove(&None).into_iter().flatten().rev().collect();
    while let Some(mut twig) = waiting.pop() {
        if let Some(family) = families.remove(&Some(twig.id)) {
            twig.is_folded = false;
            let (parent, level) = (Some(twigs.len()), twig.level + 1);
            waiting.extend(family.into_iter().rev().map(|child| Twig { parent, level, ..child }));
        }
        twigs.push(twig);
    }
    twigs
}

impl<Fact> Panel for Branches<'_, Fact> {
    fn draw(&self, surface: &mut dyn Surface, area: Rect, pointed: Option<u32>) {
        surface.rects(&[area], STAGE);
        self.tree(area).draw(surface, pointed);
    }

    fn node_at(&self, area: Rect, at: Point) -> Option<u32> {
        self.tree(area).id_at(at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn nothing_overlaps_or_leaves_the_area_and_the_current_call_is_shown(
            deeds in prop::collection::vec(0..5u8, 1..900),
            (width, height, share) in (200.0..900.0, 150.0..600.0, 0.0..=1.0),
        ) {
            let mut record = Record::default();
            for deed in deeds {
                match deed {
                    0 | 1 => _ = record.call(0, ()),
                    2 => _ = record.prune(0, ()),
                    _ => record.leave(()),
                }
            }
            let step = (f64::from(record.steps()) * share) as u32;
            let describe = Box::new(|id: u32, twig: &mut Twig| twig.edge = (id % 120).to_string());
            let area = Rect::new(30.0, 20.0, width, height);
            let tree = Branches { record: &record, step, levels: 9, describe }.tree(area);
            let mut ends = FxHashMap::default();
            for (twig, at) in tree.twigs.iter().zip(&tree.points) {
                let half = twig.breadth() * tree.room.size / 2.0;
                let end = ends.insert(twig.level, at.x + half).unwrap_or(area.x);
                prop_assert!(at.x - half > end - 1e-6 && area.grown(-half, 0.0).contains(*at));
                let is_made = record.entry(twig.id).opened <= step;
                prop_assert_eq!(tree.id_at(*at) == Some(twig.id), is_made);
                if let Some(parent) = twig.parent {
                    prop_assert_eq!(record.parent(twig.id), Some(tree.twigs[parent].id));
                }
            }
            if let Some(current) = record.current(step) {
                prop_assert!(tree.twigs.iter().any(|twig| twig.id == current && twig.is_current));
            }
        }
    }
}
