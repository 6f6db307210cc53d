//! Flood fill: the components of a maze, one colour and number to each. Only calls and returns are
//! steps, since the water round a cell is plain to see.

mod art;

use crate::board::attributes::refuse_exercise;
use crate::board::setup::{BoardKind, Setup};
use crate::board::{Board, ask_maze};
use crate::draw::palette::STAGE;
use crate::draw::{Camera, Point, Surface};
use crate::formats::Notice;
use crate::message::{Result, Template};
use crate::record::{Calls, Record, StepKind};
use crate::search::{Event, Forest};
use crate::settings::Settings;
use crate::trace::{Entry, NEVER};
use crate::view::call_tree::CallTree;
use crate::view::report::{Frame, Hit, Outline, Report, Route, Side, State, json};
use crate::view::{Chapter, Lesson, Panel, Request, Scene, answer};
use crate::worlds::analysis::{maze_roots, needs_graph};
use crate::worlds::{Exploration, Maze};
use serde::Serialize;
use std::rc::Rc;

static LAND: Template =
    Template::new("matrix-land", "{floor} was read as land and {wall} as water.");

const SLICE: usize = 20_000;
/// A small grid is filled slowly enough to follow. A large one takes about this long in all.
const SECONDS_IN_ALL: f64 = 25.0;

type Flood = Forest<Exploration<Rc<Maze>>, Box<dyn Iterator<Item = u32>>>;

pub struct Islands {
    setup: Setup,
    board: Board,
    maze: Rc<Maze>,
    notices: Vec<Notice>,
    /// Until it has been recorded.
    flood: Option<Flood>,
    /// The fact of a step is how many islands have been found.
    record: Record<u32>,
    /// By cell.
    entry_of: Vec<u32>,
    land: usize,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct IslandsReport {
    #[serde(flatten)]
    search: Report,
    event: &'static str,
    islands: u32,
}

impl Islands {
    pub fn new(settings: &Settings, previous: Option<&Self>) -> Result<Self> {
        refuse_exercise(settings, "components")?;
        let setup =
            Setup::new(BoardKind::Maze, settings, previous.map(|previous| &previous.setup))?;
        let board = setup.board();
        let Board::Maze(maze) = board.clone() else { return Err(needs_graph("components")) };
        let roots = Box::new(maze_roots(maze.clone(), settings.position("start")?)?);
        let flood: Flood = Forest::new(Exploration::new(maze.clone(), &[]), roots);
        let cells = maze.grid.cells();
        Ok(Self {
            notices: setup.how_read().1.iter().map(about_land).collect(),
            land: (0..cells).filter(|&cell| !maze.is_solid(cell)).count(),
            flood: Some(flood),
            record: Record::default(),
            entry_of: vec![NEVER; cells as usize],
            setup,
            board,
            maze,
        })
    }

    fn found_by(&self, step: u32) -> u32 {
        self.record.step(step).map_or(0, |step| step.fact)
    }

    /// A cell's call, once it has been made.
    fn call(&self, cell: u32, step: u32) -> Option<&Entry> {
        self.record
            .entries()
            .get(self.entry_of[cell as usize] as usize)
            .filter(|call| call.opened <= step)
    }

    fn cell(&self, entry: Option<u32>) -> Option<u32> {
        Some(self.record.entries().get(entry? as usize)?.node)
    }

    fn frame(&self, entry: u32, step: u32) -> Frame {
        let node = self.record.entry(entry).node;
        let moves = self.maze.exits(node).map(|way| {
            let status = match self.call(self.maze.grid.step(node, way), step) {
                Some(call) if call.parent == entry && call.closed > step => "active",
                Some(_) => "tried",
                None => "left",
            };
            (way.letter().to_string(), status)
        });
        Frame { node, label: self.board.label(node), moves: moves.collect(), more: 0 }
    }

    /// The grid with 1 for land.
    fn digits(&self) -> String {
        let grid = self.maze.grid;
        let end = |cell: u32| if (cell + 1).is_multiple_of(grid.cols()) { '\n' } else { ' ' };
        let digit = |cell| if self.maze.is_solid(cell) { '0' } else { '1' };
        (0..grid.cells()).flat_map(|cell| [digit(cell), end(cell)]).collect()
    }

    fn camera(&self, scene: &Scene) -> Camera {
        let action = self.cell(self.record.current(scene.step)).unwrap_or(0);
        self.board.camera(scene.area, scene.viewport, self.board.centre(action))
    }
}

/// The guess about 0 and 1, in the words of islands. Any other stays as it is.
fn about_land(notice: &Notice) -> Notice {
    if notice.message.code() != "matrix-wall" {
        return notice.clone();
    }
    let values = notice.message.values().iter();
    let message = values.fold(LAND.message(), |message, (name, value)| message.with(name, value));
    Notice { message, ..notice.clone() }
}

impl Lesson for Islands {
    fn record(&mut self) -> f64 {
        let Some(mut flood) = self.flood.take() else { return 1.0 };
        let mut found = self.found_by(self.record.steps());
        for _ in 0..SLICE {
            match flood.next() {
                Some(Event::Call(cell)) => {
                    found += u32::from(self.record.current(self.record.steps()).is_none());
                    self.entry_of[cell as usize] = self.record.call(cell, found);
                }
                Some(Event::Return { .. }) => self.record.leave(found),
                Some(_) => {}
                None => {
                    self.record.note(found);
                    return 1.0;
                }
            }
        }
        self.flood = Some(flood);
        f64::from(self.record.steps()) / (2 * self.land + 1) as f64
    }

    fn chapters(&self) -> Vec<Chapter> {
        vec![("search", self.record.steps())]
    }

    fn seconds(&self, _step: u32) -> f64 {
        (SECONDS_IN_ALL / f64::from(self.record.steps())).clamp(0.03, 0.45)
    }

    fn cameras(&self, scene: &Scene) -> Vec<Camera> {
        vec![self.camera(scene)]
    }

    fn draw(&self, surface: &mut dyn Surface, scene: &Scene) {
        surface.rects(&[scene.area], STAGE);
        let camera = self.camera(scene);
        surface.clipped(scene.area, &mut |surface| art::draw(surface, &camera, self, scene));
    }

    fn hit(&self, at: Point, _scene: &Scene) -> Option<Hit> {
        self.board.hit(at)
    }

    fn has_node(&self, node: u32) -> bool {
        node < self.maze.grid.cells()
    }

    fn tree(&self, step: u32) -> Option<Box<dyn Panel + '_>> {
        let label = |cell| self.board.label(cell);
        Some(Box::new(CallTree { calls: &self.record, step }.overview(0, label)))
    }

    fn outline(&self) -> String {
        let (chapters, format) = (self.chapters(), self.setup.how_read().0);
        let start = self.cell(Some(0)).unwrap_or(0);
        json(&Outline { chapters, start, format, notices: &self.notices, ..self.board.outline() })
    }

    fn report(&self, step: u32, pointed: Option<u32>) -> String {
        let record = &self.record;
        let entry = record.step(step).map(|step| step.entry).filter(|&entry| entry != NEVER);
        let parent = entry.and_then(|entry| record.parent(entry));
        let event = match record.step(step).map(|step| step.kind) {
            None => "ready",
            Some(StepKind::Call) if parent.is_none() => "root",
            Some(StepKind::Call) => "call",
            Some(StepKind::Return) => "return",
            Some(_) => "end",
        };
        let label = |entry| self.cell(entry).map_or(String::new(), |cell| self.board.label(cell));
        let side = Side {
            at: label(entry),
            other: label(parent),
            visited: record.opened_by(step),
            ended: event == "end",
            ..Side::of_calls(record, step, &|call| self.frame(call, step))
        };
        let route = pointed.or(side.current).or(self.cell(Some(0))).map(|node| {
            let beside: Vec<_> = self.board.network().neighbours(node).collect();
            Route::new(node, &beside, &|next| self.board.label(next))
        });
        let search = Report { sides: vec![side], route, ..Report::default() };
        json(&IslandsReport { search, event, islands: self.found_by(step) })
    }

    fn state(&self, step: u32) -> String {
        let stack = self.record.frontier(step).filter_map(|entry| self.cell(Some(entry)));
        json(&State::of_stack(stack.collect(), self.record.opened_by(step), Vec::new()))
    }

    fn next_dead_end(&self, step: u32) -> Option<u32> {
        self.record.next_dead_end(step)
    }

    fn ask(&self, question: Request, _step: u32) -> Option<String> {
        answer!(question, {
            // 1 for each cell that is land.
            land() -> Vec<u8> {
                let cells = 0..self.maze.grid.cells();
                cells.map(|cell| u8::from(!self.maze.is_solid(cell))).collect::<Vec<_>>()
            }
            maze_text() -> String { self.maze.has_blocks().then(|| self.digits())? }
        })
        .or_else(|| ask_maze(&self.maze, &self.setup.ends, question))
    }
}
