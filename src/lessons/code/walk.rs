//! Where on a world a program is: the places that its calls were given.

use super::heap::Value;
use super::run::Run;
use super::variables::{lookup, own};
use super::world::World;
use crate::record::Calls;
use rustc_hash::FxHashMap;

/// Which argument is the place is decided from this many calls.
const CALLS_WEIGHED: usize = 2000;
const MOST_PARAMETERS: usize = 12;

const HERE: &[&str] =
    &["cell", "node", "current", "cur", "curr", "here", "pos", "vertex", "u", "v"];
const PAIRS: &[[&str; 2]] = &[["r", "c"], ["row", "col"], ["x", "y"], ["y", "x"], ["i", "j"]];
const STARTS: &[&str] = &["start", "source", "src", "entrance"];
const GOALS: &[&str] = &["goal", "end", "target", "dest", "finish"];

/// One parameter, or two that stand side by side, by the slot of the first.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    One(i32),
    Two(i32),
}

pub struct Walk {
    /// For each function that takes a place, how.
    readings: FxHashMap<Value, Reading>,
}

impl Walk {
    /// A function's place is the argument that moves from call to call, as a goal does not.
    pub fn new(run: &Run, world: &World) -> Self {
        let mut calls = FxHashMap::<Value, Vec<u32>>::default();
        for entry in 0..run.record.entries().len() as u32 {
            let made = calls.entry(run.function(run.frame(entry))).or_default();
            made.extend((made.len() < CALLS_WEIGHED).then_some(entry));
        }
        let best = |(function, entries): (Value, Vec<u32>)| {
            let names: Vec<_> =
                run.arguments(entries[0]).take(MOST_PARAMETERS).map(|it| it.0).collect();
            let merit = |reading| {
                let places: Vec<_> =
                    entries.iter().filter_map(|&it| read(run, world, it, reading)).collect();
                let is_named = match reading {
                    Reading::One(slot) => HERE.contains(&names[slot as usize]),
                    Reading::Two(slot) => {
                        PAIRS.iter().any(|it| names[slot as usize..].starts_with(it))
                    }
                };
                // A flood fill calls itself off the grid and on walls, but not most of the time.
                let fits = !places.is_empty() && (is_named || 3 * places.len() > entries.len());
                let fits = fits
                    && !matches!(reading, Reading::Two(slot) if !is_named && !are_alike(&names[slot as usize..]));
                fits.then(|| (places.iter().any(|&place| place != places[0]), is_named))
            };
            let readings =
                (0..names.len() as i32).flat_map(|slot| [Reading::One(slot), Reading::Two(slot)]);
            let merits = readings.filter_map(|reading| Some((merit(reading)?, reading)));
            Some((function, merits.rev().max_by_key(|it| it.0)?.1))
        };
        Self { readings: calls.into_iter().filter_map(best).collect() }
    }

    pub fn has_calls(&self) -> bool {
        !self.readings.is_empty()
    }

    pub fn place(&self, run: &Run, world: &World, entry: u32) -> Option<u32> {
        read(run, world, entry, *self.readings.get(&run.function(run.frame(entry)))?)
    }

    /// The places of the calls that are running, innermost first.
    pub fn stack(&self, run: &Run, world: &World, step: u32) -> Vec<u32> {
        let mut places: Vec<_> =
            run.stack(step).filter_map(|it| self.place(run, world, it)).collect();
        places.dedup();
        places
    }

    /// The place of the innermost call or, in a search that loops, of a variable such as `cell`.
    pub fn here(&self, run: &Run, world: &World, step: u32) -> Option<u32> {
        let in_loop = |frame, parameters: usize| {
            let local = |name: &str| {
                let is_local =
                    run.names(frame).skip(parameters).any(|it| run.heap.text(it.1) == name);
                own(run, frame, step, |it| is_local && run.heap.text(it) == name)
            };
            let named = HERE.iter().find_map(|name| world.place(&run.heap, local(name)?, step));
            named.or_else(|| PAIRS.iter().find_map(|[a, b]| world.cell([local(a)?, local(b)?])))
        };
        let in_call = |entry| {
            let is_recursive =
                |other| run.function(run.frame(other)) == run.function(run.frame(entry));
            let mut relatives = run
                .record
                .parent(entry)
                .into_iter()
                .chain(run.record.children(Some(entry)).take(8));
            let given = self.place(run, world, entry);
            let looping = || in_loop(run.frame(entry), run.arguments(entry).count());
            given.filter(|_| relatives.any(is_recursive)).or_else(looping).or(given)
        };
        match run.stack(step).next() {
            Some(_) => run.stack(step).take(8).find_map(in_call),
            None if self.has_calls() || step == run.steps() => None,
            None => in_loop(run.globals?, 0),
        }
    }
}

/// The start and the goal, if the program has variables that say so.
pub fn ends(run: &Run, world: &World, step: u32) -> [Option<u32>; 2] {
    let frames = run.stack(step).last().map(|entry| run.frame(entry));
    [STARTS, GOALS].map(|names| {
        let wanted = |name| names.contains(&run.heap.text(name));
        // The outermost, since a recursive call may name each cell `start` in its turn.
        let outer = frames.into_iter().chain(run.globals).find_map(|it| own(run, it, step, wanted));
        world.place(&run.heap, outer.or_else(|| lookup(run, step, wanted))?, step)
    })
}

fn read(run: &Run, world: &World, entry: u32, reading: Reading) -> Option<u32> {
    let (frame, opened) = (run.frame(entry), run.record.entry(entry).opened);
    let argument = |slot| run.heap.slot(frame, slot, opened);
    match reading {
        Reading::One(slot) => world.place(&run.heap, argument(slot), opened),
        Reading::Two(slot) => world.cell([argument(slot), argument(slot + 1)]),
    }
}

/// Whether two parameters read as a pair, as `sx, sy` do and `u, p` or `row, count` do not.
fn are_alike(names: &[&str]) -> bool {
    let [a, b, ..] = names else { return false };
    let shares_a_part = a.len() == b.len() || a.contains("row") && b.contains("col");
    shares_a_part && !HERE.contains(a)
}
