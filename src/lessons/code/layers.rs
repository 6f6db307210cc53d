//! The sets, lists, queues and tables of marks that can be shown on a world.

use super::cells::cells;
use super::heap::{FINALLY, Heap, Kind, LIMIT, Value};
use super::run::Run;
use super::variables::{RETURNED, Variable};
use super::world::World;
use serde::Serialize;

const SEEN: &[&str] = &["vis", "seen", "mark", "explored", "used", "colo", "book", "closed", "st"];
const WAITING: &[&str] =
    &["stack", "queue", "frontier", "todo", "fringe", "open", "heap", "q", "pq"];
const PATH: &[&str] = &["path", "ans", "route", "solution", "trail"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CodeRole {
    Seen,
    Waiting,
    Path,
}

pub struct Layer {
    /// Its index among the variables.
    pub variable: usize,
    pub role: CodeRole,
    pub is_shown: bool,
    /// How likely it is to be what a student wants to see in that role. At 0, it is only offered.
    merit: usize,
}

impl Layer {
    /// Every variable that holds places of `world`. The likeliest in each role is shown.
    pub fn all(run: &Run, variables: &[Variable], world: &World) -> Vec<Self> {
        let read = |(index, variable)| Self::read(run, index, variable, world);
        let mut layers: Vec<_> = variables.iter().enumerate().filter_map(read).collect();
        for role in [CodeRole::Seen, CodeRole::Waiting, CodeRole::Path] {
            let rivals = layers.iter_mut().filter(|it| it.role == role && it.merit > 0);
            rivals.rev().max_by_key(|it| it.merit).into_iter().for_each(|it| it.is_shown = true);
        }
        layers
    }

    fn read(run: &Run, index: usize, variable: &Variable, world: &World) -> Option<Self> {
        let heap = &run.heap;
        let at_fullest = |thing| {
            let last_marked = || last_marked(heap, world, thing);
            let step =
                if is_table(heap, world, thing) { last_marked() } else { heap.fullest(thing) };
            Some((thing, places(heap, world, thing, step).filter(|_| thing != world.thing)?))
        };
        // A pair is one cell, or a node with its weight.
        let several =
            |&thing: &Value| heap.kind(thing) != Kind::Tuple || heap.len(thing, FINALLY) > 2;
        let samples = variable.samples().filter(several).filter_map(at_fullest);
        let (thing, places) = samples.max_by_key(|it| it.1.len()).filter(|it| !it.1.is_empty())?;

        let is_list = heap.is_sequence(thing) && !is_table(heap, world, thing);
        let is_chain =
            places.len() > 1 && places.windows(2).all(|it| world.are_joined(it[0], it[1]));
        let shrinks = heap.fullest(thing) != FINALLY;
        let (role, words) = match () {
            () if !is_list || variable.is_named_like(SEEN) => (CodeRole::Seen, SEEN),
            () if variable.is_named_like(WAITING) => (CodeRole::Waiting, WAITING),
            () if is_chain && (variable.is_named_like(PATH) || world.network.is_none()) => {
                (CodeRole::Path, PATH)
            }
            () if is_chain && variable.name == RETURNED => (CodeRole::Path, PATH),
            () if shrinks => (CodeRole::Waiting, WAITING),
            () => (CodeRole::Seen, SEEN),
        };
        let is_named = variable.is_named_like(words);
        let changes = heap.has_changed(thing) || is_table(heap, world, thing);
        // A cell's shuffled neighbours are a list that changes too.
        let is_telling = role == CodeRole::Path
            || (changes && (!is_list || shrinks || places.len() > 4 || world.network.is_some()));
        let merit = usize::from(is_named || is_telling)
            * (usize::from(is_named) * 1_000_000 + places.len());
        Some(Self { variable: index, role, is_shown: false, merit })
    }
}

/// Whether `thing` has a slot for each place from the start, as `visited[r][c]` or `visited[u]`.
fn is_table(heap: &Heap, world: &World, thing: Value) -> bool {
    let born = heap.born(thing);
    let keeps_length = heap.history(thing, LIMIT).iter().all(|it| it.step == born);
    match (heap.kind(thing), &world.network) {
        (Kind::Dict, _) => keeps_length && heap.len(thing, born) > 2,
        (Kind::List, Some(_)) => {
            let mut items = heap.items(thing, born);
            let is_blank = items.next().is_some_and(|first| items.all(|it| it == first));
            keeps_length && is_blank && heap.len(thing, born) >= world.size().max(2)
        }
        (Kind::List, None) => {
            let mut rows = heap.items(thing, FINALLY);
            let is_row = |row| {
                let mut items = heap.items(row, FINALLY);
                let is_cell = heap.pair(row, FINALLY).is_some() && !heap.has_changed(row);
                heap.kind(row) == Kind::List
                    && items.len() >= world.cols as usize
                    && !(is_cell && world.rows as usize != heap.len(thing, born))
                    && items.next().is_some_and(|it| heap.kind(it) != Kind::List)
            };
            rows.len() >= world.rows as usize && rows.all(is_row)
        }
        _ => false,
    }
}

/// The step of a table's last new mark, so that marks which are later taken back still count.
fn last_marked(heap: &Heap, world: &World, table: Value) -> u32 {
    let rows =
        heap.items(table, FINALLY).take(world.rows as usize * usize::from(world.network.is_none()));
    let marks = rows.chain([table]).flat_map(|row| {
        heap.writes(row).chunk_by(|a, b| a.slot == b.slot).filter_map(|slot| slot.get(1))
    });
    marks.filter(|mark| mark.slot >= 0).map(|mark| mark.step).max().unwrap_or(FINALLY)
}

/// The places that `thing` holds or marks at `step`, in its order. `None` if it holds anything else.
pub fn places(heap: &Heap, world: &World, thing: Value, step: u32) -> Option<Vec<u32>> {
    let is_marked = |slot| {
        heap.history(thing, slot).first().is_some_and(|it| it.value != heap.slot(thing, slot, step))
    };
    match (heap.kind(thing), is_table(heap, world, thing)) {
        (Kind::Dict, is_table) => {
            let mut marked = Vec::new();
            for ((key, value), slot) in heap.entries(thing, step).zip((1..).step_by(2)) {
                let place = world.place(heap, key, step)?;
                let is_false = heap.kind(value) == Kind::Atom && heap.text(value) == "False";
                marked
                    .extend((if is_table { is_marked(slot) } else { !is_false }).then_some(place));
            }
            Some(marked)
        }
        (_, true) if world.network.is_some() => {
            let marked = heap.span(thing, step).filter(|&slot| is_marked(slot));
            Some(marked.filter_map(|node| world.place(heap, node, step)).collect())
        }
        (_, true) => {
            let cells = cells(heap, world, thing, step).into_iter();
            Some(cells.filter(|cell| cell.now != cell.at_first).map(|cell| cell.place).collect())
        }
        _ if heap.is_container(thing) => {
            heap.items(thing, step).map(|item| world.place_within(heap, item, step)).collect()
        }
        _ => None,
    }
}
