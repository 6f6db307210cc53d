//! A tree with labels on its edges, cut branches and folded subtrees. What to show is the caller's
//! business; this places it row by row, paints it, and says what is under a point.

use super::palette::{DONE, GUIDE, INK, LABEL, ON_MARK, PATH, POINTED, STACK, STAGE, TURTLE};
use super::{Color, Pen, Point, Rect, Surface, layout, marks, point};

/// The height of a level, in sizes of the text.
const LEVEL: std::ops::RangeInclusive<f64> = 2.9..=5.5;
/// A small tree is spread to at most this many times the room that it needs.
const MOST_SPREAD: f64 = 2.4;

/// How a node and the edge to it are drawn. Later ones lie on top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// Its place is kept, and nothing is drawn.
    #[default]
    Hidden,
    Untried,
    /// Refused: the edge ends in a cross.
    Cut,
    Done,
    /// Done, with a solution at it or below it.
    Fruitful,
    OnStack,
}

#[derive(Clone, Debug, Default)]
pub struct Twig {
    /// What pointing at it gives.
    pub id: u32,
    /// A place in the list of twigs, which is in preorder.
    pub parent: Option<usize>,
    pub level: usize,
    /// Written on the edge from its parent.
    pub edge: String,
    /// Written in the node, which is a dot without it.
    pub name: String,
    pub look: Look,
    /// In place of the colour of its look.
    pub color: Option<Color>,
    pub is_current: bool,
    pub is_solution: bool,
    /// A triangle below it stands for its subtree.
    pub is_folded: bool,
    /// A dotted line above it stands for its ancestors.
    pub hangs: bool,
}

/// About how wide a text is, in sizes of the text. A `Surface` cannot measure it.
pub fn breadth(text: &str) -> f64 {
    let of = |letter| match letter {
        ' ' | ',' | '.' | '(' | ')' | '[' | ']' => 0.36,
        ..='\u{ff}' => 0.64,
        _ => 1.0,
    };
    text.chars().map(of).sum()
}

impl Twig {
    /// The room that it needs in its row, in sizes of the text.
    pub fn breadth(&self) -> f64 {
        (breadth(&self.edge) + 0.45).max(breadth(&self.name) + 1.1)
    }

    fn pen(&self, size: f64) -> Pen {
        let (color, width) = match self.look {
            Look::Hidden | Look::Untried => (GUIDE, 0.08),
            Look::Cut => (DONE, 0.08),
            Look::Done => (DONE, 0.13),
            Look::Fruitful => (PATH, 0.18),
            Look::OnStack => (STACK, 0.3),
        };
        let dash = (self.look == Look::Cut).then_some((0.2 * size, 0.25 * size));
        Pen { color: self.color.unwrap_or(color), width: width * size, dash }
    }
}

/// The space for a tree, at one size of text.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub area: Rect,
    pub size: f64,
}

impl Room {
    /// The largest text in which all of `twigs` fit, unless it would be smaller than `least`.
    pub fn fitting(twigs: &[Twig], area: Rect, least: f64) -> Option<Self> {
        let rows = row_breadths(twigs);
        let widest = rows.iter().copied().fold(0.0, f64::max);
        let sizes = (least as u32..=22).rev().map(|size| Self { area, size: size.into() });
        sizes.into_iter().find(|room| widest <= room.breadth() && rows.len() <= room.levels())
    }

    /// How much a row holds, in sizes of the text.
    pub fn breadth(self) -> f64 {
        self.area.width / self.size - 1.0
    }

    pub fn levels(self) -> usize {
        (self.depth() / LEVEL.start()).max(1.0) as usize + 1
    }

    /// From the first row to the last, in sizes of the text.
    fn depth(self) -> f64 {
        self.area.height / self.size - 3.4
    }
}

pub fn row_breadths(twigs: &[Twig]) -> Vec<f64> {
    let mut rows = vec![0.0; twigs.iter().map(|twig| twig.level + 1).max().unwrap_or(0)];
    twigs.iter().for_each(|twig| rows[twig.level] += twig.breadth());
    rows
}

/// Twigs with their places.
pub struct Tree {
    pub twigs: Vec<Twig>,
    pub points: Vec<Point>,
    pub room: Room,
}

impl Tree {
    /// The rows are spaced for at least `levels`, so that they stay put while a tree grows.
    pub fn new(twigs: Vec<Twig>, room: Room, levels: usize) -> Self {
        let Room { area, size } = room;
        let rows = row_breadths(&twigs).len();
        let gap = (room.depth() / (rows.max(levels).max(2) - 1) as f64).min(*LEVEL.end()) * size;
        let lanes = layout::lanes(&twigs.iter().map(|twig| twig.parent).collect::<Vec<_>>());
        let span = Rect::around(&lanes.iter().map(|&x| point(x, 0.0)).collect::<Vec<_>>());
        let broadest = twigs.iter().map(Twig::breadth).fold(0.0, f64::max);
        let lane = (room.breadth() / (span.width + 1.0)).min(MOST_SPREAD * broadest);
        let mut across: Vec<_> = lanes.iter().map(|x| (x - span.centre().x) * lane).collect();
        for level in 0..rows {
            let row: Vec<_> = (0..twigs.len()).filter(|&it| twigs[it].level == level).collect();
            part(&row, &twigs, &mut across, room.breadth() / 2.0);
        }
        let place = |(twig, x): (&Twig, f64)| {
            point(area.centre().x + x * size, area.y + 1.6 * size + gap * twig.level as f64)
        };
        Self { points: twigs.iter().zip(across).map(place).collect(), twigs, room }
    }

    fn shown(&self) -> impl Iterator<Item = (&Twig, Point)> {
        self.twigs.iter().zip(self.points.iter().copied()).filter(|it| it.0.look != Look::Hidden)
    }

    /// The twig whose node or label is at a point.
    pub fn id_at(&self, at: Point) -> Option<u32> {
        let size = self.room.size;
        let middle = |node: Point| node - point(0.0, 0.5 * size);
        let near = self.shown().filter(|(twig, node)| {
            let offset = at - middle(*node);
            offset.x.abs() < (twig.breadth() / 2.0).max(1.0) * size && offset.y.abs() < 1.5 * size
        });
        let distances = near.map(|(twig, node)| (twig.id, (at - middle(node)).length()));
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    pub fn draw(&self, surface: &mut dyn Surface, pointed: Option<u32>) {
        let looks = [Look::Untried, Look::Cut, Look::Done, Look::Fruitful, Look::OnStack];
        let layer = |look| self.shown().filter(move |it| it.0.look == look);
        let layers: Vec<_> = looks.into_iter().flat_map(layer).collect();
        layers.iter().for_each(|&(twig, at)| self.edge(surface, twig, at));
        for (twig, at) in layers {
            self.node(surface, twig, at);
            if pointed == Some(twig.id) {
                marks::halo(surface, at, self.room.size * 0.85, POINTED);
            }
        }
    }

    /// It slants to above the node and then drops, so that a label has the node's whole width.
    fn edge(&self, surface: &mut dyn Surface, twig: &Twig, at: Point) {
        let (size, pen) = (self.room.size, twig.pen(self.room.size));
        let above = |sizes: f64| at - point(0.0, sizes * size);
        match twig.parent.map(|parent| self.points[parent]) {
            Some(from) if twig.edge.is_empty() => surface.lines(&[[from, at]], pen),
            Some(from) => {
                let rise = if twig.name.is_empty() { 1.05 } else { 1.3 };
                surface.lines(&[[from, above(rise + 0.6)], [above(rise - 0.55), at]], pen);
                let is_lit = twig.look > Look::Cut || twig.is_current;
                surface.text(&twig.edge, above(rise), size, if is_lit { INK } else { LABEL });
            }
            None if twig.hangs => {
                let dotted = Pen { dash: Some((0.1, 0.5 * size)), ..pen };
                surface.lines(&[[at, above(1.6)]], dotted);
            }
            None => {}
        }
    }

    fn node(&self, surface: &mut dyn Surface, twig: &Twig, at: Point) {
        let (size, color) = (self.room.size, twig.pen(self.room.size).color);
        let near = |x: f64, y: f64| at + point(x, y) * size;
        if twig.is_folded {
            surface.polygon(&[at, near(0.48, 1.15), near(-0.48, 1.15)], color);
        }
        if twig.look == Look::Cut {
            let (reach, plain) = if twig.is_current { (0.38, INK) } else { (0.24, LABEL) };
            let pen = Pen::solid(twig.color.unwrap_or(plain), reach * 0.55 * size);
            return surface.lines(&marks::cross_lines(at, reach * size), pen);
        }
        let half = (breadth(&twig.name) / 2.0 - 0.3).max(0.01);
        let body = [[near(-half, 0.0), near(half, 0.0)]];
        let thickness = size
            * match twig {
                _ if !twig.name.is_empty() => 1.45,
                Twig { is_solution: true, .. } => 1.1,
                Twig { is_current: true, .. } => 0.85,
                _ => 0.6,
            };
        let fill = match twig {
            Twig { is_solution: true, .. } => PATH,
            Twig { is_current: true, .. } => TURTLE,
            _ => color,
        };
        if twig.is_current {
            surface.lines(&body, Pen::solid(INK, thickness + 0.3 * size));
        }
        surface.lines(&body, Pen::solid(fill, thickness));
        if !twig.name.is_empty() {
            // Grey is too pale to write on.
            if fill == DONE {
                surface.lines(&body, Pen::solid(STAGE, thickness - 0.2 * size));
            }
            surface.text(&twig.name, at, size, ON_MARK);
        } else if twig.is_solution {
            let tick = [near(-0.26, 0.02), near(-0.07, 0.22), near(0.27, -0.2)];
            surface
                .lines(&[[tick[0], tick[1]], [tick[1], tick[2]]], Pen::solid(ON_MARK, 0.14 * size));
        }
    }
}

/// Moves the twigs of a row apart until none overlaps, within `reach` of the middle. Pushing to the
/// right and pushing to the left both do that, so their mean does too, and favours neither side.
fn part(row: &[usize], twigs: &[Twig], across: &mut [f64], reach: f64) {
    let breadths: Vec<_> = row.iter().map(|&it| twigs[it].breadth()).collect();
    let total: f64 = breadths.iter().sum();
    // How far each stands from where it would be if the row were packed against its left end.
    let mut taken = -reach;
    let packed: Vec<_> = (breadths.iter())
        .map(|breadth| {
            taken += breadth;
            taken - breadth / 2.0
        })
        .collect();
    let spare = (2.0 * reach - total).max(0.0);
    let slack = |place: usize| (across[row[place]] - packed[place]).clamp(0.0, spare);
    let mut rightwards: Vec<_> = (0..row.len()).map(slack).collect();
    let mut leftwards = rightwards.clone();
    for place in 1..row.len() {
        rightwards[place] = rightwards[place].max(rightwards[place - 1]);
        let back = row.len() - 1 - place;
        leftwards[back] = leftwards[back].min(leftwards[back + 1]);
    }
    for (place, &twig) in row.iter().enumerate() {
        across[twig] = packed[place] + (rightwards[place] + leftwards[place]) / 2.0;
    }
}
