use super::{EditRefusal, Sketch};
use crate::formats::{Reading, parse_graph};
use crate::worlds::{Graph, Network};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn read(source: &str, directed: bool) -> Graph {
    parse_graph(source, &Reading { directed: Some(directed), ..Reading::default() }).unwrap().graph
}

fn sketch(source: &str, directed: bool) -> Sketch {
    let graph = read(source, directed);
    Sketch::of(&graph, Some(&read(source, true)), vec![(500, 500); graph.node_count()])
}

#[test]
fn an_edit_keeps_the_order_of_nodes_and_neighbours() {
    let mut edited = sketch("u -> x\nu -> v\nv -> u", true);
    edited.add(None).unwrap();
    edited.join(0, 3).unwrap();
    assert_eq!(edited.finish().unwrap().source, "u: x v a\nx:\nv: u\na:");
}

#[test]
fn an_undirected_edge_is_written_once_the_way_it_was_drawn() {
    let mut edited = sketch("A B\nC B", false);
    edited.add(None).unwrap();
    edited.join(3, 0).unwrap();
    assert_eq!(edited.finish().unwrap().source, "A B\nC B\nD A");
}

#[test]
fn as_one_way_each_edge_is_there_once() {
    // No order of the triangle's edges keeps these lists, and the last name needs quotes.
    for (source, name) in
        [("A B\nB C\nC A", "D"), ("A: B C\nB: C A\nC: A B", "D"), ("A B\nB C\nC A", "a: [")]
    {
        let mut edited = sketch(source, false);
        edited.add(None).unwrap();
        edited.join(3, 0).unwrap();
        edited.rename(3, name).unwrap();
        let source = edited.finish().unwrap().source;
        let once = sketch(&source, false).one_way(&read(&source, true)).unwrap_or(source);
        assert_eq!(read(&once, true).targets().len(), 4, "{once}");
    }
}

#[test]
fn an_edit_keeps_the_weights() {
    for (directed, weights) in
        [(true, &[2.5, -3.0, 1.0][..]), (false, &[2.5, 1.0, 2.5, -3.0, -3.0, 1.0])]
    {
        let mut edited = sketch("A B 2.5\nB C -3", directed);
        edited.rename(1, "New York").unwrap();
        edited.join(2, 0).unwrap();
        assert_eq!(read(&edited.finish().unwrap().source, directed).weights(), Some(weights));
    }
}

#[test]
fn a_new_node_is_named_like_the_others() {
    let next = |source| sketch(source, true).free_name();
    assert_eq!([next("A -> C"), next("0 -> 7"), next("甲 -> 乙")], ["B", "8", "A"]);
}

#[test]
fn what_would_spoil_the_graph_is_refused() {
    assert_eq!(sketch("A:", false).delete(0), Err(EditRefusal::LastNode));
    assert_eq!(sketch("A B", false).rename(0, "B"), Err(EditRefusal::NameTaken));
    assert_eq!(sketch("A B", false).rename(0, ""), Err(EditRefusal::BadName));
    let mut full = sketch("A:", false);
    (1..500).for_each(|_| full.add(Some((0, 0))).unwrap());
    assert_eq!(full.add(None), Err(EditRefusal::Full));
}

proptest! {
    /// Against a plain set of pairs of names, with names that mean something in a graph file.
    #[test]
    fn any_edits_read_back_as_made(
        directed: bool,
        edits in prop::collection::vec((0..5u8, 0..99usize, 0..99usize, "[-a1#:,>\"\\[{/ １图😀]{1,4}"), 1..25),
    ) {
        let (mut graph, mut edges) = (read("A:", directed), BTreeSet::<[String; 2]>::new());
        for (kind, one, other, name) in edits {
            let mut edited = Sketch::of(&graph, None, vec![(0, 0); graph.node_count()]);
            let [one, other] = [one, other].map(|it| it % graph.node_count());
            let (from, to, name) = (&graph.names()[one], &graph.names()[other], name.trim());
            match kind {
                0 => edited.add(None).unwrap(),
                1 if edited.delete(one as u32).is_ok() => edges.retain(|it| !it.contains(from)),
                2 if edited.rename(one as u32, name).is_ok() => {
                    let renamed = |end: String| if end == *from { name.to_owned() } else { end };
                    edges = edges.into_iter().map(|edge| edge.map(renamed)).collect();
                }
                1 | 2 => continue,
                _ => {
                    edited.join(one as u32, other as u32).unwrap();
                    let mut pairs = BTreeSet::from([[from.clone(), to.clone()]]);
                    pairs.extend((!directed).then(|| [to.clone(), from.clone()]));
                    edges = &edges ^ &pairs;
                }
            }
            let edited = edited.finish().unwrap();
            graph = read(&edited.source, directed);
            prop_assert_eq!(graph.names(), edited.names);
            let named = |node: u32| graph.names()[node as usize].clone();
            let mut read_back = BTreeSet::new();
            for from in 0..graph.node_count() as u32 {
                read_back.extend((&graph as &dyn Network).neighbours(from).map(|to| [from, to].map(named)));
            }
            prop_assert_eq!(&read_back, &edges);
        }
    }
}
