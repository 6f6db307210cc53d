//! What a build leaves out. `Cargo.toml` lists the features.

use crate::message::Template;

pub static NOT_BUILT: Template =
    Template::new("not-built", "This build of DFS Lab lacks the feature \"{value}\".");

/// Returns an error unless the build has a feature. That is known when compiling, so a build
/// without it also drops all that only the rest of the function calls.
macro_rules! require {
    ($feature:literal) => {
        if !cfg!(feature = $feature) {
            return Err($crate::features::NOT_BUILT.with("value", $feature).into());
        }
    };
}
pub(crate) use require;
