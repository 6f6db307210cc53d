//! The tests that need the crate's private items. `core/` tests it from outside.

mod drawing;
mod formats;
mod judge;
mod lessons;
mod links;
mod seeds;
mod trace;
