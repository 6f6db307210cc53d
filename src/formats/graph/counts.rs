//! The node and edge counts above an edge list, as in Sedgewick's files and on judges.

use super::Builder;
use super::builder::{check_edges, check_nodes};
use super::edges::Entry;
use crate::formats::text::{Line, fields};
use crate::message::{Result, Template};
use rustc_hash::FxHashSet;

static COUNTS: Template = Template::new(
    "counts-read",
    "The numbers from line {line} were read as counts, not as nodes: {nodes} nodes, and {edges} edges follow.",
);
static NOT_COUNTS: Template = Template::new(
    "counts-not-read",
    "Line {line}, \"{text}\", was read as part of the graph, not as its node and edge counts.",
);
static WRONG_COUNT: Template = Template::new(
    "edge-count-mismatch",
    "Line {line} announces {expected} edges, but {count} follow.",
);
static OUT_OF_RANGE: Template = Template::new(
    "node-out-of-range",
    "Line {line} has node {node}, but the {nodes} nodes announced run from {first} to {last}.",
);

struct Counts {
    nodes: u64,
    edges: Option<u64>,
    /// How many lines they take.
    height: usize,
}

impl Counts {
    fn find(lines: &[Line]) -> Option<Self> {
        let numbers = |place: usize| -> Option<Vec<u64>> {
            fields(lines.get(place)?.text).take(4).map(|field| field.parse().ok()).collect()
        };
        let (nodes, edges, height) = match (&numbers(0)?[..], numbers(1).as_deref()) {
            (&[nodes], Some(&[edges])) => (nodes, Some(edges), 2),
            (&[nodes], _) => (nodes, None, 1),
            // Judges often add the node to start from.
            (&[nodes, edges] | &[nodes, edges, _], _) => (nodes, Some(edges), 1),
            _ => return None,
        };
        // Items of one line, as after `Vertices:`, are no counts.
        let is_alone = lines.get(1).is_none_or(|next| next.number > lines[0].number);
        (nodes > 0 && is_alone).then_some(Self { nodes, edges, height })
    }
}

/// What the lines below the counts hold.
#[derive(Default)]
struct Survey {
    edges: u64,
    has_words: bool,
    zero_on: Option<usize>,
    /// The largest node and its line.
    largest: (u64, usize),
}

impl Survey {
    fn of(lines: &[Line]) -> Result<Self> {
        let mut survey = Self::default();
        for &line in lines {
            let entry = Entry::parse(line, false)?;
            survey.edges += entry.edges.len() as u64;
            check_edges(survey.edges as usize, line.number)?;
            for name in entry.edges.iter().flat_map(|edge| [edge.0, edge.2]).chain(entry.lone) {
                match name.parse() {
                    Ok(0) if name == "0" => survey.zero_on = survey.zero_on.or(Some(line.number)),
                    Ok(node) if !name.starts_with(['0', '+']) => {
                        survey.largest = survey.largest.max((node, line.number));
                    }
                    _ => survey.has_words = true,
                }
            }
        }
        Ok(survey)
    }
}

/// Whether the first lines give the number of nodes and exactly the number of lines below.
pub fn are_exact(lines: &[Line]) -> bool {
    Counts::find(lines)
        .is_some_and(|counts| counts.edges == Some((lines.len() - counts.height) as u64))
}

/// The lines without a judge's count of one test case above, or its line of zeros below.
fn one_case<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    let is_end = |line: &Line| fields(line.text).all(|field| matches!(field, "0" | "-1"));
    let top = usize::from(
        lines[0].text.trim() == "1" && lines.len() > 2 && fields(lines[1].text).count() > 1,
    );
    let bottom = lines.len() - usize::from(lines.last().is_some_and(is_end));
    [lines, &lines[top..], &lines[top..bottom.max(top)]]
        .into_iter()
        .find(|lines| are_exact(lines))
        .unwrap_or(lines)
}

/// Reads the counts if there are any, adds the nodes that they imply, and returns the rest.
pub fn read<'a>(builder: &mut Builder, all: &'a [Line<'a>]) -> Result<&'a [Line<'a>]> {
    let Some(counts) = Counts::find(one_case(all)) else { return Ok(all) };
    let lines = one_case(all);
    let (top, rest) = (lines[0], &lines[counts.height..]);
    let (survey, nodes) = (Survey::of(rest)?, counts.nodes);
    let (largest, largest_on) = survey.largest;
    let fits_zero = largest < nodes;
    let fits_one = largest <= nodes && survey.zero_on.is_none();
    // Nodes may have any numbers, if there are as many as announced and the counts are none of them.
    let has_own_names = || {
        let names: FxHashSet<_> = rest.iter().flat_map(|line| fields(line.text).take(2)).collect();
        names.len() as u64 == nodes
            && are_exact(lines)
            && !fields(top.text).any(|count| names.contains(count))
    };
    let is_named =
        survey.has_words || (!fits_zero && !fits_one && counts.height == 1 && has_own_names());
    let nodes_fit = is_named || fits_zero || fits_one;
    let edges_fit = match counts.edges {
        Some(edges) => edges == survey.edges && (edges > 0 || counts.height == 2),
        None => survey.edges > 0 && (survey.has_words || largest >= nodes - 1),
    };
    // Two numbers on lines of their own are hardly anything but counts, even wrong ones.
    let is_evident = counts.height == 2 && survey.edges > 0 && (nodes_fit || edges_fit);
    let is_likely = is_evident || (nodes_fit && edges_fit);
    if !builder.notes.reading.counts.unwrap_or(is_likely) {
        if is_likely
            || (survey.edges > 0 && (nodes_fit || edges_fit && largest <= nodes + 1 && nodes > 2))
        {
            match nodes_fit {
                true => builder.notes.choose(
                    top.blame(&NOT_COUNTS),
                    ["counts=false", "counts=true"],
                    true,
                ),
                false => builder.notes.tell(top.blame(&NOT_COUNTS), None),
            }
        }
        return Ok(all);
    }
    builder.line = top.number;
    check_nodes(nodes.try_into().unwrap_or(usize::MAX), top.number)?;
    if let Some(expected) =
        counts.edges.filter(|_| !edges_fit && builder.notes.reading.counts.is_none())
    {
        let error = WRONG_COUNT.with("line", lines[counts.height - 1].number);
        return Err(error.with("expected", expected).with("count", survey.edges));
    }
    let message = COUNTS.with("line", top.number).with("nodes", nodes).with("edges", survey.edges);
    builder.notes.choose(message, ["counts=true", "counts=false"], is_named && !survey.has_words);
    if is_named {
        return Ok(rest);
    }
    // Where both fit: Sedgewick counts from 0, and judges from 1.
    let guess = if fits_zero && fits_one {
        counts.height == 1
    } else {
        !fits_zero && survey.zero_on.is_none()
    };
    let from_one = builder.notes.reading.from_one.unwrap_or(guess);
    if !(if from_one { fits_one } else { fits_zero }) {
        let (node, line) =
            survey.zero_on.filter(|_| from_one).map_or((largest, largest_on), |line| (0, line));
        let error = OUT_OF_RANGE.with("line", line).with("node", node).with("nodes", nodes);
        return Err(error
            .with("first", u8::from(from_one))
            .with("last", nodes - u64::from(!from_one)));
    }
    builder.number_nodes(nodes as usize, from_one, (fits_zero && fits_one).then_some(true))?;
    Ok(rest)
}
