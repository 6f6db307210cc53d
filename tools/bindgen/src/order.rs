//! Like code compresses better side by side. Each function gets a rank at the start of its name,
//! and wasm-opt sorts by name.

use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use walrus::ir::{Instr, InstrLocId, Visitor, dfs_in_order};
use walrus::{LocalFunction, Module};

/// Functions are alike if they share phrases of this many instructions.
const PHRASE: usize = 4;
/// A phrase in more functions than this says little.
const COMMON: usize = 60;
/// How much of its pull a function keeps with each one that is placed after it.
const FADING: f32 = 0.6;

/// Always goes on with the function that is most like the last few.
pub fn rank(module: &mut Module) {
    let (ids, phrases): (Vec<_>, Vec<_>) =
        module.funcs.iter_local().map(|(id, function)| (id, phrases_of(function))).unzip();
    let mut users = HashMap::<u64, Vec<usize>>::new();
    for (function, phrases) in phrases.iter().enumerate() {
        phrases.iter().for_each(|&phrase| users.entry(phrase).or_default().push(function));
    }
    // A long function shares more phrases by chance.
    let bulk: Vec<_> = phrases.iter().map(|phrases| (phrases.len() as f32 + 20.0).sqrt()).collect();
    let mut pulls = vec![0.0_f32; ids.len()];
    let mut left: Vec<_> = (0..ids.len()).collect();
    for rank in 0..ids.len() {
        let pull = |place: &usize| pulls[left[*place]];
        let best = (0..left.len()).max_by(|a, b| pull(a).total_cmp(&pull(b)));
        let function = left.remove(best.unwrap_or(0));
        let name = &mut module.funcs.get_mut(ids[function]).name;
        *name = Some(format!("{rank:05} {}", name.as_deref().unwrap_or_default()));
        pulls.iter_mut().for_each(|pull| *pull *= FADING);
        let shared = phrases[function].iter().map(|phrase| &users[phrase]);
        for others in shared.filter(|others| others.len() < COMMON) {
            others
                .iter()
                .for_each(|&other| pulls[other] += 1.0 / others.len() as f32 / bulk[other]);
        }
    }
}

fn phrases_of(function: &LocalFunction) -> BTreeSet<u64> {
    let mut words = Words(Vec::new());
    dfs_in_order(&mut words, function, function.entry_block());
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    words.0.windows(PHRASE).map(|phrase| hasher.hash_one(phrase)).collect()
}

/// Instructions, without the operands that are packed apart from them.
struct Words(Vec<String>);

impl Visitor<'_> for Words {
    fn visit_instr(&mut self, instruction: &Instr, _: &InstrLocId) {
        self.0.push(match instruction {
            Instr::Call(_) | Instr::Const(_) | Instr::Binop(_) | Instr::Unop(_) => {
                format!("{instruction:?}")
            }
            Instr::Load(load) => format!("{:?}", load.kind),
            Instr::Store(store) => format!("{:?}", store.kind),
            _ => format!("{:?}", std::mem::discriminant(instruction)),
        });
    }
}
