//! A program's search on the stage: one variable as the world, with others shown on it.

use super::cells::{self, Content};
use super::heap::{FINALLY, Kind, LIMIT, Value};
use super::layers::{CodeRole, Layer, places};
use super::run::{Run, Usage};
use super::variables::{RETURNED, Variable};
use super::walk::{Walk, ends};
use super::world::{CodeShape, World};
use crate::record::Calls;
use std::cell::RefCell;
use std::rc::Rc;

/// Walls are told from floor by this many calls.
const CALLS_WEIGHED: usize = 5000;

const SIDE_TABLES: &[&str] = &["vis", "seen", "dist", "parent", "prev", "mark", "book"];
const NO_WORLDS: &[&str] = &["memo", "cache", "dirs", "direction", "delta", "moves", "offset"];

/// A variable that could be the world.
pub struct Candidate {
    pub variable: usize,
    pub shape: CodeShape,
    world: Rc<World>,
}

impl Candidate {
    pub fn all(run: &Run, variables: &[Variable]) -> Vec<Self> {
        let mut all = Vec::<Self>::new();
        for (index, variable) in variables.iter().enumerate().filter(|it| it.1.name != RETURNED) {
            let worlds = variable.samples().filter_map(|thing| World::read(run, variable, thing));
            if let Some(world) = worlds.max_by_key(World::size) {
                all.push(Self { variable: index, shape: world.shape, world: Rc::new(world) });
            }
        }
        all
    }

    /// The one that the program searches. One that it neither looks into nor makes calls on may be
    /// a list of results, so that is chosen only if there are no calls to draw instead.
    pub fn likeliest(all: &[Self], run: &Run, variables: &[Variable]) -> Option<usize> {
        let merit = |it: &Self| {
            let (variable, world) = (&variables[it.variable], &it.world);
            let is_indexed = variable.is_used(run, Usage::Indexed);
            let is_searched = match it.shape {
                CodeShape::Grid => variable.is_used(run, Usage::IndexedTwice),
                CodeShape::Route | CodeShape::Graph => is_indexed,
            };
            let is_side_table = variable.is_named_like(SIDE_TABLES);
            // A table of marks begins blank.
            let is_varied = it.shape != CodeShape::Grid || {
                let cells =
                    cells::cells(&run.heap, world, world.thing, run.heap.fullest(world.thing));
                cells.iter().any(|cell| cell.at_first != cells[0].at_first)
            };
            let is_graph = it.shape != CodeShape::Grid && variable.is_used(run, Usage::Iterated);
            let is_walked = || {
                let is_whole_at_once = run.heap.history(world.thing, LIMIT).len() == 1;
                is_whole_at_once && (is_given(run, world) || Walk::new(run, world).has_calls())
            };
            let is_eligible = !variable.is_named_like(NO_WORLDS)
                && (is_searched || run.calls.is_empty() || is_walked());
            is_eligible.then_some((is_searched, !is_side_table, is_graph, is_varied, world.size()))
        };
        let merits = all.iter().enumerate().filter_map(|(index, it)| Some((merit(it)?, index)));
        merits.rev().max_by_key(|it| it.0).map(|it| it.1)
    }
}

/// Whether the first call is given the world. A list of strings may be no more than words.
fn is_given(run: &Run, world: &World) -> bool {
    let is_text = run.heap.kind(run.heap.slot(world.thing, 0, FINALLY)) == Kind::String
        && world.shape == CodeShape::Grid;
    !is_text && !run.calls.is_empty() && run.arguments(0).any(|it| it.1 == world.thing)
}

pub struct Search {
    pub variable: usize,
    pub layers: Vec<Layer>,
    pub walk: Walk,
    pub wall: Option<Content>,
    /// The latest world asked for. A graph's layout is too dear to make for every picture.
    latest: RefCell<Rc<World>>,
    usual: Rc<World>,
}

/// What is drawn at one step.
pub struct Moment {
    pub world: Rc<World>,
    /// The step at which to read the world: until the program has made it, that of its making.
    pub step: u32,
    pub layers: Vec<(CodeRole, Vec<u32>)>,
    /// Innermost first.
    pub stack: Vec<u32>,
    pub ends: [Option<u32>; 2],
    /// Where the program was a step ago, and where it is.
    pub moved: Option<(u32, u32)>,
}

impl Search {
    pub fn new(run: &Run, variables: &[Variable], candidate: &Candidate) -> Self {
        let (heap, world) = (&run.heap, &candidate.world);
        let (layers, walk) = (Layer::all(run, variables, world), Walk::new(run, world));
        let mut walked = vec![false; world.size()];
        let callers = run.record.entries().iter().take(CALLS_WEIGHED).map(|entry| entry.parent);
        let callers = callers.filter(|&it| (it as usize) < run.calls.len());
        callers
            .filter_map(|it| walk.place(run, world, it))
            .for_each(|it| walked[it as usize] = true);
        for layer in layers.iter().filter(|layer| layer.is_shown) {
            let marked = |thing| places(heap, world, thing, heap.fullest(thing));
            let marks = variables[layer.variable].samples().last().and_then(marked);
            marks.into_iter().flatten().for_each(|place| walked[place as usize] = true);
        }
        let cells = || cells::cells(heap, world, world.thing, heap.fullest(world.thing));
        let wall =
            (world.shape == CodeShape::Grid).then(|| cells::wall(&cells(), &walked)).flatten();
        let (latest, usual) = (RefCell::new(world.clone()), world.clone());
        Self { variable: candidate.variable, layers, walk, wall, latest, usual }
    }

    pub fn shape(&self) -> CodeShape {
        self.usual.shape
    }

    /// The variable's world at `step`, and the step at which to read it.
    pub fn world(&self, run: &Run, variables: &[Variable], step: u32) -> (Rc<World>, u32) {
        let variable = &variables[self.variable];
        let step = step.max(variable.first().0);
        let thing: Value = variable.at(run, step).unwrap_or(self.usual.thing);
        let mut latest = self.latest.borrow_mut();
        if latest.thing != thing {
            let read = || World::read(run, variable, thing).map(Rc::new);
            let usual = Some(self.usual.clone());
            *latest =
                usual.filter(|it| it.thing == thing).or_else(read).unwrap_or(self.usual.clone());
        }
        (latest.clone(), step.max(run.heap.born(latest.thing)))
    }

    pub fn moment(&self, run: &Run, variables: &[Variable], step: u32) -> Moment {
        let (world, world_step) = self.world(run, variables, step);
        let layer = |layer: &Layer| {
            let thing = variables[layer.variable].at(run, step)?;
            Some((layer.role, places(&run.heap, &world, thing, step)?))
        };
        let layers = self.layers.iter().filter(|it| it.is_shown).filter_map(layer).collect();
        let (stack, ends) = (self.walk.stack(run, &world, step), ends(run, &world, step));
        let moved = self.moved(run, &world, step);
        Moment { world, step: world_step, layers, stack, ends, moved }
    }

    pub fn moved(&self, run: &Run, world: &World, step: u32) -> Option<(u32, u32)> {
        let here = self.walk.here(run, world, step)?;
        let before = self.walk.here(run, world, step.saturating_sub(1));
        Some((before.filter(|&it| world.are_joined(it, here)).unwrap_or(here), here))
    }
}
