//! A panic in wasm has nowhere to print: it words its message, drops it and traps. Trapping at once
//! lets the optimiser remove the code that words it. The data that it reads is blanked here.

use crate::Result;
use std::collections::BTreeSet;
use std::ops::Range;
use walrus::ir::{Const, MemArg, Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// Parts of the mangled names of `core`'s functions that run only in a panic. Nothing else in the
/// wasm may format with `{:?}`.
const PANIC_ONLY: [&str; 8] = [
    "panicking",
    "slice_index_fail",
    "slice_error_fail",
    "unwrap_failed",
    "expect_failed",
    "3fmt5Debug3fmt",
    "9printable",
    "15grapheme_extend",
];

/// The linker must have been given `--no-merge-data-segments`, so that a segment is one constant.
pub fn silence(module: &mut Module) -> Result<()> {
    let (mut in_panics, mut elsewhere) = (Addresses::default(), Addresses::default());
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let FunctionKind::Local(body) = &mut function.kind else { continue };
        let panics = name.contains("4core") && PANIC_ONLY.iter().any(|part| name.contains(part));
        dfs_in_order(
            if panics { &mut in_panics } else { &mut elsewhere },
            body,
            body.entry_block(),
        );
        if panics {
            body.builder_mut().func_body().unreachable_at(0);
        }
    }

    let (mut image, constants) = memory_image(module)?;
    elsewhere.0.extend(image.chunks_exact(4).map(word));
    let mut unread = Vec::new();
    for constant in &constants {
        if let Some(file) = source_file(&image, constant) {
            unread.extend([file, constant.clone()]);
        } else if in_panics.reach(constant) && !elsewhere.reach(constant) {
            unread.push(constant.clone());
        }
    }
    unread.into_iter().for_each(|range| image[range].fill(0));

    let start = constants.iter().map(|constant| constant.start).min().unwrap_or(0);
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    segments.into_iter().for_each(|segment| module.data.delete(segment));
    let (memory, offset) = (module.get_memory_id()?, ConstExpr::Value(Value::I32(start as i32)));
    let merged = module.data.add(DataKind::Active { memory, offset }, image.split_off(start));
    module.memories.get_mut(memory).data_segments = [merged].into_iter().collect();
    Ok(())
}

/// The memory as the module starts, and where each segment lies in it.
fn memory_image(module: &Module) -> Result<(Vec<u8>, Vec<Range<usize>>)> {
    let (mut image, mut places) = (Vec::new(), Vec::new());
    for segment in module.data.iter() {
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = segment.kind
        else {
            return Err("a data segment has no fixed address".into());
        };
        let place = start as usize..start as usize + segment.value.len();
        image.resize(image.len().max(place.end), 0);
        image[place.clone()].copy_from_slice(&segment.value);
        places.push(place);
    }
    Ok((image, places))
}

/// If a constant is a `panic::Location` (a file name, a line and a column), where that name lies.
fn source_file(image: &[u8], constant: &Range<usize>) -> Option<Range<usize>> {
    let location: &[u8; 16] = image[constant.clone()].try_into().ok()?;
    let (start, length) = (word(&location[..4]), word(&location[4..8]));
    image.get(start..=start + length)?.ends_with(b".rs\0").then_some(start..start + length)
}

fn word(bytes: &[u8]) -> usize {
    bytes.iter().rev().fold(0, |word, &byte| word << 8 | usize::from(byte))
}

/// Every number that may be an address.
#[derive(Default)]
struct Addresses(BTreeSet<usize>);

impl Addresses {
    fn reach(&self, constant: &Range<usize>) -> bool {
        self.0.range(constant.clone()).next().is_some()
    }

    fn note(&mut self, access: MemArg) {
        self.0.insert(access.offset as usize);
    }
}

impl Visitor<'_> for Addresses {
    fn visit_const(&mut self, constant: &Const) {
        if let Value::I32(number) = constant.value {
            self.0.insert(number as usize);
        }
    }

    fn visit_load(&mut self, load: &walrus::ir::Load) {
        self.note(load.arg);
    }
}
