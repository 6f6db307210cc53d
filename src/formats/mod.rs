//! Text in and out: maze files, graph files, pasted program output and links.

pub mod link;
