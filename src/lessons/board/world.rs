//! A maze or a graph, with a place on the stage for each node.

use crate::draw::{Camera, Point, Rect, Viewport, layout, point};
use crate::lessons::report::{Hit, Outline};
use crate::worlds::maze::Direction;
use crate::worlds::{Graph, Maze, Network};
use std::rc::Rc;

pub const NODE_RADIUS: f64 = 0.27;
/// The `layout` setting counts this many parts across and down a graph's bounds.
pub const LAYOUT_PARTS: f64 = 1000.0;
/// Cells this many pixels wide have their rows and columns numbered.
pub const NUMBERED_FROM: f64 = 19.0;

#[derive(Clone)]
pub enum Board {
    Maze(Rc<Maze>),
    Graph(Rc<Graph>, Placement),
}

#[derive(Clone)]
pub struct Placement {
    pub points: Vec<Point>,
    pub bounds: Rect,
}

impl Placement {
    pub fn of(graph: &Graph) -> Self {
        let count = graph.node_count();
        let mut joined = vec![false; count * count];
        let mut is_source = vec![graph.directed; count];
        for from in 0..count {
            for to in (graph as &dyn Network).neighbours(from as u32).map(|to| to as usize) {
                (joined[from * count + to], joined[to * count + from]) = (from != to, from != to);
                is_source[to] = false;
            }
        }
        let list = |row: &[bool]| (0..count).filter(|&node| row[node]).collect();
        let neighbours: Vec<_> = joined.chunks(count).map(list).collect();
        // A directed tree hangs from the node that nothing points to.
        let roots = (0..count).filter(|&node| is_source[node]).chain(0..count);
        let points = layout::place_graph(&neighbours, roots);
        let tight = Rect::around(&points).grown(0.7, 0.7);
        // Room to spare, so that nodes can be moved and a small graph is not huge.
        let height = tight.height.max(3.2);
        let width = tight.width.max(height * 1.2);
        Self {
            points,
            bounds: tight.grown((width - tight.width) / 2.0, (height - tight.height) / 2.0),
        }
    }

    pub fn move_node(&mut self, node: usize, (x, y): (u32, u32)) {
        let Rect { width, height, .. } = self.bounds;
        let offset = point(f64::from(x) * width, f64::from(y) * height) * (1.0 / LAYOUT_PARTS);
        let inside = self.bounds.grown(-NODE_RADIUS, -NODE_RADIUS);
        self.points[node] = inside.nearest(self.bounds.top_left() + offset);
    }

    fn place(&self, at: Point) -> (u32, u32) {
        let offset = (self.bounds.nearest(at) - self.bounds.top_left()) * LAYOUT_PARTS;
        ((offset.x / self.bounds.width) as u32, (offset.y / self.bounds.height) as u32)
    }

    fn hit(&self, at: Point) -> Hit {
        let distances =
            (0..).zip(&self.points).map(|(node, &centre)| (node, (centre - at).length()));
        let nearest =
            distances.filter(|it| it.1 < 1.6 * NODE_RADIUS).min_by(|a, b| a.1.total_cmp(&b.1));
        Hit { node: nearest.map(|it| it.0), side: None, place: self.place(at) }
    }
}

pub fn heading(direction: Direction) -> Point {
    let (rows, cols) = direction.delta();
    point(cols.into(), rows.into())
}

impl Board {
    pub fn network(&self) -> Rc<dyn Network> {
        match self {
            Self::Maze(maze) => maze.clone(),
            Self::Graph(graph, _) => graph.clone(),
        }
    }

    pub fn maze(&self) -> Option<&Maze> {
        match self {
            Self::Maze(maze) => Some(maze),
            Self::Graph(..) => None,
        }
    }

    pub fn label(&self, node: u32) -> String {
        match self {
            Self::Maze(maze) => maze.grid.label(node),
            Self::Graph(graph, _) => graph.names()[node as usize].clone(),
        }
    }

    /// In a maze, a cell is one unit square.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Maze(maze) => Rect::sized(maze.grid.cols().into(), maze.grid.rows().into()),
            Self::Graph(_, placement) => placement.bounds,
        }
    }

    pub fn centre(&self, node: u32) -> Point {
        match self {
            Self::Maze(maze) => {
                let (row, col) = maze.grid.position(node);
                point(f64::from(col) + 0.5, f64::from(row) + 0.5)
            }
            Self::Graph(_, placement) => placement.points[node as usize],
        }
    }

    pub fn camera(&self, area: Rect, viewport: Viewport, action: Point) -> Camera {
        let camera = |margin| Camera::new(self.bounds(), area, margin, viewport, action);
        let numbered = camera(23.0);
        if self.maze().is_some() && numbered.unit() >= NUMBERED_FROM {
            numbered
        } else {
            camera(8.0)
        }
    }

    pub fn hit(&self, at: Point) -> Option<Hit> {
        let grid = match self {
            Self::Maze(maze) => maze.grid,
            Self::Graph(_, placement) => return Some(placement.hit(at)),
        };
        let cell = grid.cell(at.y.floor() as i64, at.x.floor() as i64)?;
        let offset = at - self.centre(cell);
        let reach = |way: &Direction| offset.x * heading(*way).x + offset.y * heading(*way).y;
        let inner = Direction::ALL.into_iter().filter(|&way| grid.beside(cell, way).is_some());
        let side =
            inner.filter(|way| reach(way) > 0.2).max_by(|a, b| reach(a).total_cmp(&reach(b)));
        Some(Hit { node: Some(cell), side: side.map(Direction::letter), ..Hit::default() })
    }

    pub fn outline(&self) -> Outline<'_> {
        match self {
            Self::Maze(maze) => {
                let floor = (0..maze.grid.cells()).filter(|&cell| !maze.is_solid(cell));
                // A tree has one passage fewer than it has cells.
                let spare: i64 = floor.map(|cell| i64::from(maze.degree(cell)) - 2).sum();
                let (rows, cols, blocks) = (maze.grid.rows(), maze.grid.cols(), maze.has_blocks());
                Outline { rows, cols, blocks, has_loops: spare > -2, ..Outline::default() }
            }
            Self::Graph(graph, placement) => {
                let places = placement.points.iter().map(|&at| placement.place(at)).collect();
                Outline {
                    places,
                    names: graph.names(),
                    directed: graph.directed,
                    ..Outline::default()
                }
            }
        }
    }
}
