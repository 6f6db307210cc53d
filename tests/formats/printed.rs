//! Seeded properties: a maze or graph printed in each common way reads back the same, or raises a doubt.

use super::properties::config;
use super::*;
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;

fn join<T>(
    items: impl IntoIterator<Item = T>,
    between: &str,
    show: impl Fn(T) -> String,
) -> String {
    items.into_iter().map(show).collect::<Vec<_>>().join(between)
}

/// Wall, floor, start and goal.
const ALPHABETS: [[&str; 4]; 12] = [
    ["#", ".", "S", "G"],
    ["#", " ", "A", "B"],
    ["X", ".", "S", "D"],
    ["X", "O", "S", "E"],
    ["*", ".", "S", "T"],
    ["%", "-", "s", "e"],
    ["#", ".", "@", "$"],
    ["+", "_", "P", "F"],
    ["⬛", "⬜", "🐭", "🧀"],
    ["1", "0", "S", "E"],
    ["0", "1", "S", "E"],
    ["1", "0", "2", "3"],
];

fn maze_printings(rows: &[Vec<&str>]) -> Vec<String> {
    let lines = |between: &str, before: &str, after: &str| {
        join(rows, "\n", |row| format!("{before}{}{after}", row.join(between)))
    };
    let (height, width) = (rows.len(), rows[0].len());
    vec![
        lines("", "", ""),
        lines(" ", "", " "),
        lines(",", "", ""),
        lines("\t", "", ""),
        lines("", "    ", ""),
        lines(" | ", "| ", " |"),
        lines("', '", "['", "']"),
        format!("{height} {width}\n{}", lines("", "", "")),
        format!("{width} {height} 20\n{}\n0 0 0", lines(" ", "", "")),
        format!("My maze:\n{}\nSolved in 12 steps", lines(" ", "", "")),
        format!("maze = \"\"\"\n{}\n\"\"\"", lines("", "", "")),
        format!("maze = [\n{}\n]", lines("", "    \"", "\",")),
        format!("char[][] maze = {{\n{}\n}};", lines("','", "  {'", "'},")),
        format!("String maze =\n{}\n\"\";", lines("", "  \"", "\\n\" +")),
        format!("grid = {rows:?}"),
    ]
}

fn graph_printings(lists: &[Vec<usize>], first: usize, directed: bool) -> Vec<String> {
    let name = |node: &usize| (node + first).to_string();
    let each = |between: &str, line: &dyn Fn(String, &Vec<usize>) -> String| {
        join(lists.iter().enumerate(), between, |(node, list)| line(name(&node), list))
    };
    let arcs =
        lists.iter().enumerate().flat_map(|(from, list)| list.iter().map(move |&to| (from, to)));
    let arcs: Vec<_> = arcs.filter(|(from, to)| directed || from < to).collect();
    let edges = |between: &str, form: &str| {
        join(&arcs, between, |(from, to)| form.replace('U', &name(from)).replace('V', &name(to)))
    };
    let (n, m, kind) = (lists.len(), arcs.len(), if directed { "Directed" } else { "Undirected" });
    let mut printings = vec![
        each("\n", &|node, list| format!("{node}: {}", join(list, " ", name))),
        each("\n", &|node, list| format!("{node} [{}]", join(list, ", ", name))),
        each("\n", &|node, list| {
            format!("Node {node}: {}", join(list, ", ", |to| format!("({}, 20)", name(to))))
        }),
        each("\n", &|node, list| {
            format!("{node} -> {}null", join(list, "", |to| name(to) + " -> "))
        }),
        each("\n", &|node, list| format!("{node} -> {}", join(list, " ", name))),
        format!(
            "{n}\n{}",
            each("\n", &|node, list| format!("{node} {} {}", list.len(), join(list, " ", name)))
        ),
        format!("{{{}}}", each(", ", &|node, list| format!("{node}=[{}]", join(list, ", ", name)))),
        format!(
            "defaultdict(<class 'list'>, {{{}}})",
            each(", ", &|node, list| format!("{node}: [{}]", join(list, ", ", name)))
        ),
        each("\n", &|node, list| format!("graph[{node}] = [{}]", join(list, ", ", name))),
        format!("# {kind} graph\n{n} {m}\n{}", edges("\n", "U V")),
        format!("# {kind} graph\n{}", edges("\n", "U\tV")),
        format!("# {kind}\n{}", edges("\n", "U V {}")),
        format!("// {kind}\nn = {n}, edges = [{}]", edges(",", "[U,V]")),
        format!("Graph g = new Graph({n}, \"{kind}\");\n{}", edges("\n", "g.addEdge(U, V);")),
        format!("p edge {n} {m}\n{}", edges("\n", if directed { "a U V 9" } else { "e U V" })),
        format!("Source,Target,Type\n{}", edges("\n", &format!("U,V,{}", kind.to_lowercase()))),
    ];
    if first == 0 {
        let matrix = |no: &str, yes: &str| {
            each("\n", &|_, list| {
                join(0..n, " ", |to| if list.contains(&to) { yes } else { no }.into())
            })
        };
        printings.extend([
            format!("adj = {lists:?}"),
            matrix("0", "1"),
            matrix("-1", "7"),
            matrix("INF", "3"),
        ]);
    }
    printings
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn a_printed_maze(
        (height, width) in (3..=7_usize, 3..=7_usize), walls in vec(prop::bool::weighted(0.35), 49),
        is_ringed in any::<bool>(), alphabet in select(&ALPHABETS[..]),
    ) {
        // Where a space is floor, only an outer wall shows how large the maze is.
        let ring = usize::from(is_ringed || alphabet[1] == " ");
        let role = |row: usize, col: usize| match (row.wrapping_sub(ring), col.wrapping_sub(ring)) {
            (row, col) if row >= height || col >= width => 0,
            (0, 0) => 2,
            (0, 1) | (1, 0) => 1,
            (1, 1) => 0,
            (row, col) if (row + 1, col + 1) == (height, width) => 3,
            (row, col) => usize::from(!walls[row * 7 + col]),
        };
        let drawn = |symbols: [&'static str; 4]| -> Vec<Vec<_>> {
            (0..height + 2 * ring).map(|row| (0..width + 2 * ring).map(|col| symbols[role(row, col)]).collect()).collect()
        };
        let expected = join(drawn(ALPHABETS[0]), "/", |row| row.concat());
        for text in maze_printings(&drawn(alphabet)) {
            let parsed = maze(&text);
            let is_sure = doubts(&parsed.notices).iter().all(|&code| code == "title-skipped");
            prop_assert!(picture(&parsed) == expected || !is_sure, "{text}\ngave {}", picture(&parsed));
            // A doubt is no way out: only digits, and the words below the maze, leave anything open.
            prop_assert!(is_sure || alphabet[0].parse::<u8>().is_ok() || alphabet[2] == "@", "{text}\n{:?}", doubts(&parsed.notices));
        }
    }

    #[test]
    fn a_printed_graph(
        n in 3..=7_usize, extra in btree_set((0..7_usize, 0..7_usize), 0..12), parents in vec(0..7_usize, 7),
        first in 0..=1_usize, directed in any::<bool>(),
    ) {
        let mut lists = vec![Vec::new(); n];
        let tree = (1..n).map(|node| (parents[node] % node, node));
        for (from, to) in tree.chain(extra).filter(|&(from, to)| from != to && from.max(to) < n) {
            for (from, to) in [(from, to), (to, from)].into_iter().take(if directed { 1 } else { 2 }) {
                if !lists[from].contains(&to) {
                    lists[from].push(to);
                }
            }
        }
        let is_symmetric = (0..n).all(|from| lists[from].iter().all(|&to| lists[to].contains(&from)));
        prop_assume!(directed != is_symmetric);
        let printings = graph_printings(&lists, first, directed);
        let expected = edges(&graph(&printings[0]));
        let arcs: usize = lists.iter().map(Vec::len).sum();
        prop_assert_eq!(expected.split(' ').count(), if directed { arcs } else { arcs / 2 });
        for text in printings {
            let parsed = graph(&text);
            prop_assert!(edges(&parsed) == expected || !doubts(&parsed.notices).is_empty(), "{text}\ngave {}", edges(&parsed));
        }
    }
}
