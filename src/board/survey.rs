//! What the Open dialog offers to change about a text: a maze's symbols, or a graph's form.

use super::setup::{choices, source};
use crate::formats::{Choices, LevelOrder, Opened, open_graph, open_maze};
use crate::message::Result;
use crate::settings::Settings;
use crate::worlds::Network;
use serde::Serialize;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SourceSurvey {
    /// A maze's dialect or a graph's form. Empty if the text is refused.
    form: &'static str,
    /// These are known even if their roles make no maze.
    symbols: Vec<MazeSymbol>,
    directed: bool,
    /// Rows and columns, or nodes and edges.
    size: [usize; 2],
    /// The text that is read if the settings have none.
    sample: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MazeSymbol {
    text: String,
    /// The key of the `reading` token that sets its role.
    key: String,
    count: usize,
    role: &'static str,
}

fn blank(settings: &Settings) -> SourceSurvey {
    let sample = if settings.raw("source").is_none() { source(settings) } else { "" };
    SourceSurvey { sample: sample.into(), ..SourceSurvey::default() }
}

pub fn of_maze(settings: &Settings) -> Result<SourceSurvey> {
    let (text, choices, mut survey) = (source(settings), choices(settings)?, blank(settings));
    let (parsed, symbols) = open_maze(text, &choices);
    if let Ok(parsed) = parsed {
        let grid = parsed.maze.grid;
        (survey.form, survey.size) = (parsed.format, [grid.rows() as usize, grid.cols() as usize]);
    }
    survey.symbols.extend(symbols.into_iter().map(|symbol| MazeSymbol {
        key: Choices::key(&symbol.text),
        role: symbol.role.map_or("", |role| role.name()),
        text: symbol.text,
        count: symbol.count,
    }));
    Ok(survey)
}

/// With `as_tree`, a bare list is a binary tree written level by level.
pub fn of_graph(settings: &Settings, as_tree: bool) -> Result<SourceSurvey> {
    let (text, choices, mut survey) = (source(settings), choices(settings)?, blank(settings));
    if let Some(list) = as_tree.then(|| LevelOrder::find(text)).flatten() {
        let nodes = list.tree().map_or(0, |(_, values)| values.len());
        (survey.form, survey.size) = ("tree", [nodes, nodes.saturating_sub(1)]);
    } else if let Ok(Opened { parsed, form, .. }) = open_graph(text, &choices.reading) {
        let (graph, nodes) = (&parsed.graph, parsed.graph.node_count());
        let edges_from = |from| {
            (graph as &dyn Network)
                .neighbours(from)
                .filter(|&to| graph.directed || from <= to)
                .count()
        };
        (survey.form, survey.directed) = (form, graph.directed);
        survey.size = [nodes, (0..nodes as u32).map(edges_from).sum()];
    }
    Ok(survey)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(source: &str, reading: &str) -> Settings {
        [("source", source), ("reading", reading)]
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .collect()
    }

    fn roles(source: &str, reading: &str) -> String {
        let symbols = of_maze(&settings(source, reading)).unwrap().symbols;
        symbols
            .iter()
            .map(|symbol| format!("{}={}", symbol.key, symbol.role))
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn any_symbol_can_be_given_any_role() {
        let (text, chosen) = (
            "#=é\n. #\n##.",
            "cell:%23=floor cell:%3D=start cell:%C3%A9=wall cell:.=goal cell:+=wall",
        );
        assert_eq!(roles(text, chosen), chosen);
        let parsed = open_maze(text, &Choices::parse(chosen).unwrap()).0.unwrap();
        assert_eq!(
            (parsed.maze.ends.start, parsed.maze.ends.goals, parsed.notices),
            (1, vec![3, 8], vec![])
        );
    }

    #[test]
    fn a_short_list_is_a_tree_only_for_tree_orders() {
        let size = |task| {
            let pairs = [("lesson", "graph"), ("task", task), ("source", "[1,2,3]")];
            let settings =
                pairs.into_iter().map(|(name, value)| (name.to_owned(), value.to_owned()));
            crate::lessons::survey(&settings.collect()).unwrap().size
        };
        assert_eq!([size("tree"), size("forest")], [[3, 2], [2, 1]]);
    }

    #[test]
    fn a_refused_maze_still_lists_its_symbols() {
        assert!(crate::lessons::open(&settings("SA#\n..G", "")).is_err());
        assert_eq!(
            roles("SA#\n..G", ""),
            "cell:S=start cell:A=start cell:%23=wall cell:.=floor cell:G=goal"
        );
        assert!(crate::lessons::open(&settings("SA#\n..G", "cell:A=wall")).is_ok());
    }
}
