//! Guesses about a file: how they are told to the user, and how the user overrides them.

use crate::limits::bad_choice;
use crate::message::{Message, Result};
use serde::Serialize;

/// A guess that a reader made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Notice {
    #[serde(flatten)]
    pub message: Message,
    /// Tokens for [`Reading::parse`], each of which reverses the guess.
    pub alternatives: Vec<&'static str>,
}

impl Notice {
    pub(super) fn new(message: Message, alternative: Option<&'static str>) -> Self {
        Self { message, alternatives: alternative.into_iter().collect() }
    }
}

/// The user's overrides. What is `None` is guessed, and what a file does not need is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The digit that is wall in a matrix, `'0'` or `'1'`.
    pub wall: Option<char>,
    pub directed: Option<bool>,
    /// A maze's dialect, as named in [`ParsedMaze::format`](super::ParsedMaze::format).
    pub format: Option<&'static str>,
    /// Whether a table of numbers is an adjacency matrix, not an edge list.
    pub adjacency_matrix: Option<bool>,
    /// Whether a size header, and the ends that follow it, give the column first.
    pub width_first: Option<bool>,
    /// Whether rows, columns and nodes count from 1.
    pub from_one: Option<bool>,
    pub unknown_is_floor: Option<bool>,
    pub blank_is_floor: Option<bool>,
    /// Whether words above or below the data are a title, to be skipped.
    pub title: Option<bool>,
    /// Whether the numbers above an edge list count its nodes and edges.
    pub counts: Option<bool>,
}

impl Reading {
    /// Every token that [`Reading::parse`] accepts.
    pub const TOKENS: [&str; 23] = [
        "wall=0",
        "wall=1",
        "directed=true",
        "directed=false",
        "format=grid",
        "format=pacman",
        "format=movingai",
        "format=thin-wall",
        "format=matrix",
        "graph=matrix",
        "graph=edges",
        "header=rows-cols",
        "header=width-height",
        "base=0",
        "base=1",
        "unknown=floor",
        "unknown=wall",
        "blank=floor",
        "blank=skip",
        "title=true",
        "title=false",
        "counts=true",
        "counts=false",
    ];

    /// Reads `key=value` tokens separated by spaces. A later token wins.
    pub fn parse(text: &str) -> Result<Self> {
        let mut reading = Self::default();
        for token in text.split_whitespace() {
            let known = Self::TOKENS.iter().find(|known| **known == token);
            let Some((key, value)) = known.and_then(|known| known.split_once('=')) else {
                return Err(bad_choice("reading", format_args!("\"{token}\""), &near(token)));
            };
            match key {
                "wall" => reading.wall = value.chars().next(),
                "directed" => reading.directed = Some(value == "true"),
                "format" => reading.format = Some(value),
                "graph" => reading.adjacency_matrix = Some(value == "matrix"),
                "header" => reading.width_first = Some(value == "width-height"),
                "base" => reading.from_one = Some(value == "1"),
                "unknown" => reading.unknown_is_floor = Some(value == "floor"),
                "blank" => reading.blank_is_floor = Some(value == "floor"),
                "title" => reading.title = Some(value == "true"),
                _ => reading.counts = Some(value == "true"),
            }
        }
        Ok(reading)
    }
}

/// The tokens with the same key, or else all the keys.
fn near(token: &str) -> Vec<&'static str> {
    fn key(token: &str) -> &str {
        token.split('=').next().unwrap_or(token)
    }
    let mut allowed: Vec<_> =
        Reading::TOKENS.into_iter().filter(|known| key(known) == key(token)).collect();
    if allowed.is_empty() {
        allowed = Reading::TOKENS.map(key).to_vec();
        allowed.dedup();
    }
    allowed
}
