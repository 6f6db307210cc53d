//! Graphs in every form.

use super::*;
use crate::{TraverseOptions, traverse};

/// Each expectation starts with `>` if the graph is directed.
fn check_lists(cases: &[(&str, &str)]) {
    check(cases, |text| {
        let parsed = graph(text);
        format!("{}{}", if parsed.graph.directed { ">" } else { "" }, lists(&parsed))
    });
}

#[test]
fn every_spelling_gives_the_same_undirected_graph() {
    let spellings = [
        "a b\nb c",
        "a-b\nb-c",
        "a - b\nb -- c",
        "a–b, b–c",
        "a-b-c",
        "a b  # first\nb c // second",
        "a,b\nb, c\n,,",
        "a\tb\nb;c",
        "ａ，ｂ\nｂ　ｃ",
        "\"a\",\"b\"\n\"b\",\"c\"",
        "(a, b)\n(b, c)",
        "a b 5\nb c -2.5",
        "a-b 5\nb - c 7",
        "source,target\na,b\nb,c",
        "sep=;\nTown roads;;\nfrom;to;weight\na;b;1,5\nb;c;2",
        "Town roads,,,\n,a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0",
        "This is a small graph\na b\nb c",
        "My graph\n# two edges\na b\nb c",
        "无向图\na b\nb c",
        "3 2\na b\nb c",
        "edges = [('a', 'b'), ('b', 'c')]",
        "a: b\nb: a c\nc: b",
        "Adjacency list:\na:b\nb：a，c\nc: [b]",
        "{\"a\": [\"b\"], \"b\": [\"a\", \"c\"], \"c\": [\"b\"]}",
        "graph = {\n 'a': {'b'},  # one\n 'b': set(['a', 'c']),\n 'c': ('b',),\n}\ndfs(graph)",
        "g = {'a': {'b': 1}, 'b': {'a': 1, 'c': {'weight': 2}}, 'c': [('b', 2)]}",
        "  a b c\na 0 1 0\nb 1 0 1\nc 0 1 0",
        ",a,b,c\na,0,4,∞\nb,4,0,2\nc,inf,2,0",
        "a b c\n0 1 0\n1 0 1\n0 1 0",
    ];
    check_lists(&spellings.map(|text| (text, "a:b b:a,c c:b")));
}

#[test]
fn arrows_and_lopsided_lists_are_directed() {
    check_lists(&[
        ("a -> b\nb→c", ">a:b b:c c:"),
        ("a->b, b->c", ">a:b b:c c:"),
        ("a -> b -> c", ">a:b b:c c:"),
        ("a -> b, c", ">a:b,c b: c:"),
        ("1 -> 2 3 4", ">1:2,3,4 2: 3: 4:"),
        ("a -> b 5", ">a:b b:"),
        ("0 -> [1, 2]\n3 -> []", ">0:1,2 1: 2: 3:"),
        ("a <- b\nb <-> c", ">a: b:a,c c:b"),
        ("A: B C\nB: C D", ">A:B,C B:C,D C: D:"),
        ("{1: [2, 2], 2: [1], 3: set(), 4: None}", ">1:2,2 2:1 3: 4:"),
        ("0 1 1\n0 0 1\n0 0 0", ">0:1,2 1:2 2:"),
    ]);
}

#[test]
fn the_user_can_say_otherwise() {
    for (text, token, expected, back) in [
        ("a b", "directed=true", "a:b b:", "directed=false"),
        ("a -> b", "directed=false", "a:b b:a", "directed=true"),
        ("a: b c\nc: a", "directed=false", "a:b,c c:a b:a", "directed=true"),
        ("3 1\n1 2", "counts=false", "3:1 1:3,2 2:1", "counts=true"),
        ("3 1\n1 2", "base=0", "0: 1:2 2:1", "base=1"),
        ("3 5\n1 2\n2 3", "counts=true", "1:2 2:1,3 3:2", "counts=false"),
        ("0 1\n1 0", "graph=edges", "0:1,1 1:0,0", "graph=matrix"),
        ("0 1\n1 0", "base=1", "1:2 2:1", "base=0"),
        ("My graph\na b", "title=false", "My:graph graph:My a:b b:a", "title=true"),
    ] {
        assert!(alternatives(&graph(text).notices).contains(&token), "{text}");
        let parsed = graph_with(text, token);
        assert_eq!(lists(&parsed), expected);
        assert!(alternatives(&parsed.notices).contains(&back), "{text}");
    }
}

#[test]
fn counts_above_an_edge_list() {
    check_lists(&[
        ("4\n2\n2 1\n0 1", "0:1 1:2,0 2:1 3:"),
        ("4 2\n4 1\n1 2", "1:4,2 2:1 3: 4:1"),
        ("3 2 1\n1 2 9\n2 3 9", "1:2 2:1,3 3:2"),
        ("3\n1 2\n2 3", "1:2 2:1,3 3:2"),
        ("2\n0", "0: 1:"),
        ("1 2\n1 3\n2 3", "1:2,3 2:1,3 3:1,2"),
        ("3 1\n1 2\n2 3", "3:1,2 1:3,2 2:1,3"),
    ]);
}

#[test]
fn adjacency_matrices() {
    let spellings = [
        "0 1 0\n1 0 1\n0 1 0",
        "010\n101\n010",
        "3\n0,1,0\n1,0,1\n0,1,0",
        "3 3\n0 1 0\n1 0 1\n0 1 0",
        "Roads of the town\n0 7 0\n7 0 2\n0 2 0",
        "adj = [[0, 1, 0], [1, 0, 1], [0, 1, 0]]",
        "int g[3][3] = {\n{0,1,0},\n{1,0,1},\n{0,1,0}};",
        "  0 1 2\n0 0 1 0\n1 1 0 1\n2 0 1 0",
    ];
    check_lists(&spellings.map(|text| (text, "0:1 1:0,2 2:1")));
    check_lists(&[("0 1 5\n1 2 3\n0 2 4", "0:1,2 1:0,2 2:1,0")]);
}

#[test]
fn names_are_any_text() {
    check_lists(&[
        ("<b> \"&\n\"& 北京", "<b>:\"& \"&:<b>,北京 北京:\"&"),
        ("<svg> </b>", "<svg>:</b> </b>:<svg>"),
        ("<b> -> \"&", "><b>:\"& \"&:"),
        ("<b>: \"& 'x", "><b>:\"&,'x \"&: 'x:"),
        ("北京-上海\n上海、广州", "北京:上海 上海:北京,广州 广州:上海"),
        ("New York, Los Angeles", "New York:Los Angeles Los Angeles:New York"),
        ("New York -> Winston-Salem", ">New York:Winston-Salem Winston-Salem:"),
        ("\"New York\" Boston", "New York:Boston Boston:New York"),
        ("n-1 n-2\nn-2 -3", "n-1:n-2 n-2:n-1,-3 -3:n-2"),
        ("[a] [b]\n#1 C++", "[a]:[b] [b]:[a] #1:C++ C++:#1"),
        ("9:00 10:00", "9:00:10:00 10:00:9:00"),
        ("{\"\\u5317\\ud83d\\ude00\": [\"a\\\"b\", \"<b>\"]}", ">北😀:a\"b,<b> a\"b: <b>:"),
        ("Alice Bob\nCarol Dave", "Alice:Bob Bob:Alice Carol:Dave Dave:Carol"),
    ]);
}

#[test]
fn loops_repeats_and_lone_nodes_are_ordinary() {
    check_lists(&[
        ("a a\na b\na b\nc", "a:a,b,b b:a,a c:"),
        ("alone\na b", "alone: a:b b:a"),
        ("7", "7:"),
        ("start 1\n1 2", "start:1 1:start,2 2:1"),
        ("x y\nz\nu v", "x:y y:x z: u:v v:u"),
        ("a: a\nb:\nc", "a:a b: c:"),
    ]);
}

#[test]
fn depth_first_goes_deep_before_it_goes_wide() {
    let triangle = graph("1-2\n1-3\n2-3").graph;
    let to_three = TraverseOptions { goal: Some("3"), ..Default::default() };
    assert_eq!(traverse(&triangle, to_three).unwrap().path, [0, 1, 2]);
    let listed = graph("A: B C\nB: C D").graph;
    assert_eq!(listed.names(), ["A", "B", "C", "D"]);
    assert_eq!(traverse(&listed, TraverseOptions::default()).unwrap().visited, [0, 1, 2, 3]);
}
