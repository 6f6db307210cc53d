//! Plainly written searches print their results in many dresses, which must not change the verdict.

use super::outputs::judged;
use crate::worlds::maze::{Blueprint, generate};
use crate::worlds::random::Random;
use crate::worlds::{Graph, Network};
use std::collections::VecDeque;

const VERDICTS: [&str; 3] = ["right", "wrong", "unsure"];
const CASES: u64 = 4000;
const NOISE: [&str; 12] = [
    "",
    "==========",
    "Assignment 3, student 20231234",
    "Running test 1 of 2...",
    "Elapsed: 0.0012 s",
    "True",
    "Process finished with exit code 0",
    "C:\\work> java Main",
    "搜索完成，共 12 步",
    "Total: 3",
    "Searching",
    "2 seconds",
];

struct Dice(Random);

impl Dice {
    fn roll(&mut self, sides: usize) -> usize {
        self.0.below(sides as u32) as usize
    }

    fn pick<'a>(&mut self, among: &[&'a str]) -> &'a str {
        among[self.roll(among.len())]
    }
}

#[derive(Default)]
struct Program {
    lists: Vec<Vec<u32>>,
    goal: Option<u32>,
    /// Each visit (`v`), return (`r`), skip (`s`) and addition to the queue (`a`).
    log: Vec<(char, u32)>,
    visits: Vec<u32>,
    path: Vec<u32>,
}

impl Program {
    fn dfs(&mut self, node: u32) -> bool {
        self.visits.push(node);
        self.log.push(('v', node));
        self.path.push(node);
        if self.goal == Some(node) {
            return true;
        }
        for next in self.lists[node as usize].clone() {
            if self.visits.contains(&next) {
                self.log.push(('s', next));
            } else if self.dfs(next) {
                return true;
            }
        }
        self.log.push(('r', node));
        self.path.pop();
        false
    }

    fn bfs(&mut self) {
        let (mut queue, mut marked) = (VecDeque::from([vec![0]]), vec![0]);
        while let Some(path) = queue.pop_front() {
            let node = path[path.len() - 1];
            self.visits.push(node);
            self.log.push(('v', node));
            if self.goal == Some(node) {
                self.path = path;
                return;
            }
            for &next in &self.lists[node as usize] {
                self.log.push((if marked.contains(&next) { 's' } else { 'a' }, next));
                if !marked.contains(&next) {
                    marked.push(next);
                    queue.push_back([&path[..], &[next]].concat());
                }
            }
        }
    }
}

/// The settings of a maze or graph, a program that has searched it, and its name for each node.
fn searched(dice: &mut Dice) -> (String, Program, Vec<String>) {
    let (mut settings, names, network, goal): (_, Vec<String>, Box<dyn Network>, _);
    if dice.roll(2) == 0 {
        let (rows, cols, seed, loops) =
            (3 + dice.roll(4), 3 + dice.roll(4), dice.roll(1000), dice.roll(4));
        let form = dice.pick(&[
            "(R, C)",
            "[R, C]",
            "R,C",
            "rRcC",
            "row=R, col=C",
            "（R，C）",
            "(np.int64(R), np.int64(C))",
        ]);
        let name = |cell: usize| {
            form.replace('R', &(cell / cols).to_string()).replace('C', &(cell % cols).to_string())
        };
        settings = format!("rows={rows}&cols={cols}&seed={seed}&loops={loops}");
        names = (0..rows * cols).map(name).collect();
        network = Box::new(
            generate(Blueprint::new(rows as u64, cols as u64, seed as u64, loops as u64).unwrap())
                .maze,
        );
        goal = Some((rows * cols - 1) as u32);
    } else {
        let (count, style) = (5 + dice.roll(8), dice.roll(5));
        let name = |node: usize| match style {
            0 | 1 => (node + style).to_string(),
            2 => char::from(b'A' + node as u8).to_string(),
            3 => format!("n{node}"),
            _ => format!(
                "{}{}",
                ["Port ", "O'", ""][node % 3],
                ["Arad", "Iasi", "Sibiu", "Lugoj"][node / 3]
            ),
        };
        names = (0..count).map(name).collect();
        let (mut lists, mut source) = (vec![Vec::new(); count], String::new());
        for to in (1..count).chain([count - 1, count - 2]) {
            let from = dice.roll(to);
            lists[from].push(to as u32);
            lists[to].push(from as u32);
            source += &format!("{},{}\n", names[from], names[to]);
        }
        settings = format!("lesson=graph&start={}&source={source}", names[0]);
        network = Box::new(Graph::numbered(&lists.iter().map(Vec::as_slice).collect::<Vec<_>>()));
        goal = None;
    }
    let mut lists: Vec<Vec<_>> =
        (0..names.len() as u32).map(|node| network.neighbours(node).collect()).collect();
    if dice.roll(2) == 0 {
        lists.iter_mut().for_each(|list| list.reverse());
    }
    let mut program = Program { lists, goal, ..Program::default() };
    if dice.roll(2) == 0 {
        program.dfs(0);
    } else {
        program.bfs();
        settings += "&algorithm=bfs";
    }
    (settings, program, names)
}

fn list(dice: &mut Dice, labels: &[&str], nodes: &[u32], names: &[String]) -> String {
    let names: Vec<_> = nodes.iter().map(|&node| &*names[node as usize]).collect();
    let label = dice.pick(labels);
    let numbered = |form: &str| {
        (1..)
            .zip(&names)
            .map(|(n, name)| format!("\n{}{name}", form.replace('N', &n.to_string())))
            .collect()
    };
    let body = match dice.roll(6) {
        0 => format!(" [{}]", names.join(", ")),
        1 => format!(" {}", names.join(dice.pick(&[" ", " -> ", "; ", " => ", "→"]))),
        2 => format!("\n{}", names.join("\n")),
        3 => {
            format!("\n{}", names.chunks(4).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n"))
        }
        4 => format!(" {names:?}"),
        _ => numbered(dice.pick(&["N. ", "N: ", "Step N: ", "N) "])),
    };
    format!("{label}{body}\n")
}

fn printed(dice: &mut Dice, program: &Program, names: &[String]) -> String {
    let noise = |dice: &mut Dice| {
        (0..dice.roll(3)).map(|_| format!("{}\n", dice.pick(&NOISE))).collect::<String>()
    };
    let mut text = noise(dice);
    if dice.roll(3) == 0 {
        text += &format!("Start: {}\n", names[0]);
        text.extend(program.goal.map(|goal| format!("Goal: {}\n", names[goal as usize])));
    }
    if dice.roll(2) == 0 {
        text += &list(
            dice,
            &["", "Visited:", "My result", "order =", "访问顺序："],
            &program.visits,
            names,
        );
    } else {
        let visit = dice.pick(&[
            "@",
            "Visiting @",
            "enter @",
            "at @",
            "@ visited",
            "访问 @",
            "now on @, depth 3",
        ]);
        let leave =
            dice.pick(&["", "leave @", "Backtracking from @", "@ finished", "回溯 @", "pop @"]);
        let skip = dice.pick(&["", "", "skip @", "@ already seen", "nope @"]);
        let add = dice.pick(&["", "", "  enqueue @", "found @"]);
        for &(deed, node) in &program.log {
            let form = [visit, leave, skip, add]["vrsa".find(deed).unwrap()];
            text.extend(
                (!form.is_empty()).then(|| form.replace('@', &names[node as usize]) + "\n"),
            );
        }
    }
    if program.goal.is_some() && dice.roll(2) == 0 {
        let mut path = program.path.clone();
        if dice.roll(3) == 0 {
            path.reverse();
        }
        text +=
            &list(dice, &["", "Path:", "ans =", "Shortest route found!", "路径："], &path, names);
    }
    text + &noise(dice)
}

/// How many of the seeded programs get each verdict, and one output for each verdict.
fn verdicts(spoil: impl Fn(&mut Program)) -> [(u64, String); 3] {
    let mut counts = [const { (0, String::new()) }; 3];
    for seed in 0..CASES {
        let dice = &mut Dice(Random::new(seed));
        let (settings, mut program, names) = searched(dice);
        spoil(&mut program);
        let output = printed(dice, &program, &names);
        let it = judged(&settings, &output);
        let (count, sample) =
            &mut counts[VERDICTS.iter().position(|&verdict| verdict == it.verdict()).unwrap()];
        *count += 1;
        if *count < 7 {
            *sample += &format!(
                "\n{settings:?}\n{output:?}\n{:?} {:?} #{} {:?}\n",
                it.doubt, it.wrong, it.list, it.lists
            );
        }
    }
    println!("right, wrong, unsure: {:?}", counts.each_ref().map(|it| it.0));
    counts
}

#[test]
fn no_correct_program_is_judged_wrong() {
    let [_, wrong, unsure] = verdicts(|_| {});
    assert_eq!(wrong.0, 0, "{}", wrong.1);
    assert!(unsure.0 < CASES / 100, "{} unsure: {}", unsure.0, unsure.1);
}

#[test]
fn a_program_that_visits_a_node_twice_is_found_out() {
    let [right, _, unsure] = verdicts(|program| {
        // What joined the queue would be a right order of its own.
        program.log.retain(|it| it.0 != 'a');
        let second = program.visits[1];
        program.visits.insert(2, second);
        let place = program.log.iter().position(|&it| it == ('v', second)).unwrap();
        program.log.insert(place, ('v', second));
    });
    assert_eq!(right.0, 0, "{}", right.1);
    assert!(unsure.0 < CASES / 5, "{} unsure: {}", unsure.0, unsure.1);
}
