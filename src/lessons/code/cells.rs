//! What the cells of a grid hold, and which of that is wall.

use super::heap::{Heap, Kind, Value};
use super::repr::repr;
use super::world::World;

/// A one-letter string is the same as a letter of a row that is a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Letter(char),
    Value(Value),
}

/// A grid of more kinds of cell than this holds numbers, not walls.
const MOST_KINDS: usize = 6;

impl Content {
    fn of(heap: &Heap, value: Value) -> Self {
        let letter = heap.text(value).parse().ok().filter(|_| heap.kind(value) == Kind::String);
        letter.map_or(Self::Value(value), Self::Letter)
    }

    pub fn is_any(self, letters: &str) -> bool {
        match self {
            Self::Letter(letter) => letters.contains(letter),
            Self::Value(value @ 0..=9) => letters.contains(char::from(b'0' + value as u8)),
            Self::Value(_) => false,
        }
    }

    pub fn label(self, heap: &Heap, step: u32) -> String {
        match self {
            Self::Letter(letter) => letter.into(),
            Self::Value(value) => match repr(heap, value, step, 6).trim_matches('\'') {
                "None" | "False" => String::new(),
                "True" => "T".into(),
                text => text.into(),
            },
        }
    }
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub place: u32,
    pub now: Content,
    pub at_first: Content,
}

/// The cells that `table` has at `step`, laid out as in `world`.
pub fn cells(heap: &Heap, world: &World, table: Value, step: u32) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(world.size());
    for ((first, row), slot) in
        world.rows_of(heap, table, step).into_iter().zip(heap.span(table, step))
    {
        let places = first..first + world.cols;
        if heap.kind(row) == Kind::String {
            let mut before =
                heap.history(table, slot).iter().take(1).flat_map(|it| heap.text(it.value).chars());
            for (place, now) in places.zip(heap.text(row).chars().filter(|it| !it.is_control())) {
                let at_first = Content::Letter(before.next().unwrap_or(now));
                cells.push(Cell { place, now: Content::Letter(now), at_first });
            }
        }
        for (place, slot) in (first..first + world.cols).zip(heap.span(row, step)) {
            let now = heap.slot(row, slot, step);
            let at_first = heap.history(row, slot).first().map_or(now, |it| it.value);
            cells.push(Cell {
                place,
                now: Content::of(heap, now),
                at_first: Content::of(heap, at_first),
            });
        }
    }
    cells
}

/// What stands for a wall, if anything does. Whether that is 0 or 1 is settled by where the
/// program has `walked`: in a count of islands, it is the water that is never entered.
pub fn wall(cells: &[Cell], walked: &[bool]) -> Option<Content> {
    let mut kinds = Vec::new();
    for content in cells.iter().flat_map(|cell| [cell.at_first, cell.now]) {
        if !kinds.contains(&content) && kinds.len() <= 4 * MOST_KINDS {
            kinds.push(content);
        }
    }
    let among = |letters| kinds.iter().copied().find(|kind| kind.is_any(letters));
    if let Some(wall) = among("#█■%") {
        return Some(wall);
    }
    let mut first_kinds = kinds.clone();
    first_kinds.retain(|&kind| cells.iter().any(|cell| cell.at_first == kind));
    let entered = |kind| {
        let of_kind = cells.iter().filter(|cell| cell.at_first == kind);
        of_kind.filter(|cell| cell.now != kind || walked[cell.place as usize]).count()
    };
    let walls =
        ["1", "0", "XxW*"].map(|letters| first_kinds.iter().copied().find(|it| it.is_any(letters)));
    match first_kinds.len() {
        // A maze that is carved begins as solid wall, but a few ones may be an island.
        1 => among("1").filter(|_| kinds.len() == 2 && cells.len() > 16),
        2..=MOST_KINDS => {
            let least = walls.into_iter().flatten().min_by_key(|&kind| entered(kind))?;
            let most = first_kinds.iter().map(|&kind| entered(kind)).max()?;
            (entered(least) < most || most == 0).then_some(least)
        }
        _ => None,
    }
}
