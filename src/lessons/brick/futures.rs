//! The first few frames ahead as a tree of actions: two branches a frame beside three. The tree that
//! is being searched shows how far the search has got, and each node is a predicted position.

use super::search::{GateSearch, LEVELS, label};
use crate::draw::palette::{CRASH, GUIDE, INK, LABEL, SCORES, STAGE};
use crate::draw::tree::{Look, Room, TreeLayout, TreeNode};
use crate::draw::{Point, Rect, Surface, point};
use crate::view::Panel;
use crate::worlds::brick::{Action, Brick, Tactics};

/// A node's id is this plus its actions: two bits each, the newest lowest, under a leading 1 for the
/// tree of two branches and 2 for that of three. Smaller numbers are entries of the search.
const FIRST_FUTURE: u32 = 1 << 30;
const SMALLEST_TEXT: f64 = 10.0;
const CAPTION: f64 = 20.0;

/// The brick now and after each action of a node. `None` if `id` is no node's.
pub fn flight_to(search: &GateSearch, id: u32) -> Option<Vec<Brick>> {
    let code = id.checked_sub(FIRST_FUTURE).filter(|&code| code > 0)?;
    let mut flight = vec![search.flight[0].0];
    for place in (0..code.ilog(4)).rev() {
        let action = ACTIONS.get((code >> (2 * place) & 3) as usize)?;
        flight.push(flight[flight.len() - 1].after(*action));
    }
    Some(flight)
}

const ACTIONS: [Action; 3] = [Action::Nothing, Action::Left, Action::Right];

pub struct Futures<'a> {
    pub search: &'a GateSearch,
    pub step: u32,
}

/// A node that is still to be placed, with its state and its entry in the search.
struct Pending {
    node: TreeNode,
    brick: Brick,
    entry: Option<u32>,
}

impl Futures<'_> {
    /// The nodes of one tree in preorder, each with its entry in the search if it has one.
    fn nodes(&self, idle: bool, levels: usize) -> (Vec<TreeNode>, Vec<Option<u32>>) {
        let (search, tactics) = (self.search, Tactics { idle, ..self.search.tactics });
        let node = TreeNode {
            id: FIRST_FUTURE + 1 + u32::from(idle),
            look: Look::Untried,
            ..TreeNode::default()
        };
        let entry = (idle == search.tactics.idle).then_some(0);
        let mut pending = vec![Pending { node, brick: search.flight[0].0, entry }];
        let (mut nodes, mut entries) = (Vec::new(), Vec::new());
        while let Some(Pending { mut node, brick, entry }) = pending.pop() {
            let made = entry.filter(|&entry| entry < search.trace.opened_by(self.step));
            if let Some(entry) = made {
                self.paint(entry, &mut node);
                node.is_folded =
                    node.level == levels && search.attempt(entry, 0, self.step).is_some();
            }
            let has_children = node.level < levels && node.look != Look::Pruned;
            let actions = if has_children { tactics.actions(node.level) } else { &[] };
            for (slot, &action) in actions.iter().enumerate().rev() {
                let attempt = made.and_then(|entry| search.attempt(entry, slot, self.step));
                let (brick, entry) = (brick.after(action), attempt.flatten());
                let (look, color) = match (attempt, search.crashes(brick)) {
                    (Some(None), crashes) => (Look::Pruned, crashes.then_some(CRASH)),
                    (_, true) => (Look::Pruned, Some(GUIDE)),
                    _ => (Look::Untried, None),
                };
                let node = TreeNode {
                    id: FIRST_FUTURE + 4 * (node.id - FIRST_FUTURE) + action as u32,
                    parent: Some(nodes.len()),
                    level: node.level + 1,
                    edge: ["•", "←", "→"][action as usize].into(),
                    look,
                    color,
                    ..TreeNode::default()
                };
                pending.push(Pending { node, brick, entry });
            }
            nodes.push(node);
            entries.push(made);
        }
        (nodes, entries)
    }

    fn paint(&self, entry: u32, node: &mut TreeNode) {
        let trace = &self.search.trace;
        let is_open = trace.entry(entry).closed > self.step;
        node.look = if is_open { Look::OnStack } else { Look::Done };
        node.is_current = trace.moment(self.step).and_then(|moment| moment.current) == Some(entry);
        let goal = trace.goal().filter(|&goal| trace.entry(goal).opened <= self.step);
        if trace.lineage(goal).any(|ancestor| ancestor == entry) {
            (node.look, node.color) = (Look::OnStack, Some(SCORES));
        }
    }

    /// Both trees, to the most levels that fit: one above the other, or else side by side.
    fn trees(&self, area: Rect) -> Vec<(TreeLayout, Vec<Option<u32>>)> {
        let area = Rect { height: area.height - CAPTION, ..area };
        let (upper, left) = (area.height / 2.0, area.width * 0.34);
        let stacked =
            [Rect { height: upper, ..area }, Rect { y: area.y + upper, height: upper, ..area }];
        let abreast = [
            Rect { width: left, ..area },
            Rect { x: area.x + left, width: area.width - left, ..area },
        ];
        let attempt = |levels, areas: [Rect; 2]| {
            let nodes = [false, true].map(|idle| self.nodes(idle, levels));
            let room = |side: usize| Room::fitting(&nodes[side].0, areas[side], SMALLEST_TEXT);
            let size = room(0)?.size.min(room(1)?.size);
            let tree = |((nodes, entries), area)| {
                (TreeLayout::new(nodes, Room { area, size }, levels + 1), entries)
            };
            Some(nodes.into_iter().zip(areas).map(tree).collect())
        };
        let attempts = (1..=LEVELS).rev().flat_map(|levels| [(levels, stacked), (levels, abreast)]);
        attempts.into_iter().find_map(|(levels, areas)| attempt(levels, areas)).unwrap_or_default()
    }
}

impl Panel for Futures<'_> {
    fn draw(&self, surface: &mut dyn Surface, area: Rect, pointed: Option<u32>) {
        surface.rects(&[area], STAGE);
        let mut named = pointed.and_then(|id| flight_to(self.search, id)?.pop());
        for (ways, (tree, entries)) in (2u32..).zip(self.trees(area)) {
            let place = entries.iter().position(|&entry| entry.is_some() && entry == pointed);
            tree.draw(surface, place.map(|place| tree.nodes[place].id).or(pointed));
            let levels = tree.nodes.iter().map(|node| node.level).max().unwrap_or(0);
            let power =
                format!("{ways}{} = {}", ["⁰", "¹", "²", "³"][levels], ways.pow(levels as u32));
            let is_searched = (ways == 3) == self.search.tactics.idle;
            let corner = tree.room.area.top_left() + point(32.0, 12.0);
            surface.text(&power, corner, 13.0, if is_searched { INK } else { LABEL });
        }
        let node = pointed.filter(|&node| self.search.has_node(node));
        let node = node.or(self.search.trace.moment(self.step).and_then(|moment| moment.current));
        let brick = named
            .get_or_insert(node.map_or(self.search.flight[0].0, |node| self.search.brick(node)));
        let foot = point(area.centre().x, area.y + area.height - CAPTION * 0.6);
        surface.text(&label(*brick), foot, 12.0, LABEL);
    }

    fn node_at(&self, area: Rect, at: Point) -> Option<u32> {
        self.trees(area).iter().find_map(|(tree, _)| tree.id_at(at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Algorithm;
    use crate::worlds::brick::{Game, Level};

    #[test]
    fn the_nodes_are_the_first_futures_and_the_searched_ones_are_its_entries() {
        for (algorithm, idle) in
            [(Algorithm::Dfs, false), (Algorithm::Dfs, true), (Algorithm::Bfs, true)]
        {
            let tactics = Tactics { algorithm, idle, budget: 2000, ..Tactics::ARTICLE };
            let in_the_open = Brick { x: 230.0, ..Brick::START };
            let game = Game::at(Level::new(1).unwrap(), in_the_open, 490.0, 0);
            let search = GateSearch::new(&game, tactics);
            let futures = Futures { search: &search, step: search.trace.steps() };
            let trees = futures.trees(Rect::sized(460.0, 300.0));
            assert_eq!(
                [trees[0].0.nodes.len(), trees[1].0.nodes.len()],
                [1 + 2 + 4 + 8, 1 + 3 + 9 + 27]
            );
            let (tree, entries) = &trees[usize::from(idle)];
            let shallow = search.trace.entries().iter().filter(|entry| entry.depth <= 3).count();
            assert_eq!(entries.iter().flatten().count(), shallow);
            for (node, entry) in tree.nodes.iter().zip(entries) {
                let predicted = flight_to(&search, node.id).unwrap().pop();
                assert!(entry.is_none_or(|entry| predicted == Some(search.brick(entry))));
            }
        }
    }
}
