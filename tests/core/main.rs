//! The search engine and its worlds, against reference figures and textbook versions.

mod backtrack;
mod brick;
mod faults;
mod graphs;
mod manual;
mod mazes;
mod priority;
mod textbook;

use dfs_lab::worlds::Network;
use serde_json::Value;

fn reference(name: &str) -> Value {
    let path = format!("{}/tests/reference/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn field<T: serde::de::DeserializeOwned>(object: &Value, name: &str) -> T {
    serde_json::from_value(object[name].clone()).unwrap()
}

fn neighbour_lists(network: &dyn Network) -> Vec<Vec<u32>> {
    (0..network.node_count() as u32).map(|node| network.neighbours(node).collect()).collect()
}

/// The same cases on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
