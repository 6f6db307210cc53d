//! Programs are run by the real tracer under the machine's Python, and played back here.

use super::layers::CodeRole;
use super::*;
use crate::draw::{Rect, Svg};
use crate::settings::Settings;
use proptest::prelude::*;
use serde_json::{Value as Json, json};
use std::process::Command;
use std::sync::LazyLock;

const RECORD: &str = "import sys, tracer
out = sys.stdout.buffer
tracer.record(sys.argv[1], sys.argv[2], 1, lambda name, data: name == 'tape' and out.write(data))";

fn tape(code: &str, stdin: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/www/python");
    let mut python = Command::new("python3");
    let output =
        python.current_dir(folder).args(["-B", "-c", RECORD, code, stdin]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn open(tape: &[u8]) -> CodeLesson {
    let prepared = [&[0; 4], &(tape.len() as u32).to_le_bytes(), tape].concat();
    let opening = Opening {
        settings: &Settings::default(),
        previous: None,
        prepared: &prepared,
        open: crate::lessons::open,
    };
    let mut lesson = CodeLesson::new(&opening).unwrap();
    while lesson.record() < 1.0 {}
    lesson
}

fn play(code: &str) -> CodeLesson {
    open(&tape(code, ""))
}

fn parse(text: &str) -> Json {
    serde_json::from_str(text).unwrap()
}

fn program(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/python/programs");
    std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap()
}

/// The variable on the stage, and those shown on it.
fn staged(lesson: &CodeLesson) -> String {
    let stage = lesson.staged();
    let shown = stage.layers.iter().filter(|it| it.2).map(|it| format!(" {}:{:?}", it.0, it.1));
    let shape = stage.shape.map(|it| format!(":{it:?}")).unwrap_or_default();
    let stack = if stage.has_stack { " calls" } else { "" };
    format!("{}{shape}{stack}{}", stage.name, shown.collect::<String>())
}

fn moment(lesson: &CodeLesson, step: u32) -> search::Moment {
    let Stage::Search(search) = &lesson.stage else { panic!("nothing is searched") };
    search.moment(&lesson.run, &lesson.variables, step)
}

fn look_at(lesson: &CodeLesson, step: u32) {
    lesson.draw(&mut Svg::new(600.0, 400.0), &Scene::still(step, Rect::sized(600.0, 400.0)));
    assert!(lesson.seconds(step) > 0.0);
    assert!(
        parse(&lesson.report(step, None)).is_object() && parse(&lesson.state(step)).is_object()
    );
}

#[test]
fn a_step_is_a_line_or_a_return() {
    let lesson = play("def f(n):\n    return n and f(n - 1)\nprint('a')\nprint(f(1))");
    let states: Vec<_> = (0..=lesson.steps()).map(|step| parse(&lesson.state(step))).collect();
    let state = |line: Option<u32>, frontier: &[&str], output| json!({ "line": line, "frontier": frontier, "output": output });
    let expected = [
        state(None, &[], ""),
        state(Some(1), &[], ""),
        state(Some(3), &[], ""),
        state(Some(4), &[], "a\n"),
        state(Some(2), &["f(1)"], "a\n"),
        state(Some(2), &["f(1)", "f(0)"], "a\n"),
        state(Some(2), &["f(1)", "f(0)"], "a\n"),
        state(Some(2), &["f(1)"], "a\n"),
        state(None, &[], "a\n0\n"),
    ];
    assert_eq!(states, expected);
    assert_eq!(lesson.ask(Request { name: "next_call", arguments: &[] }, 4).unwrap(), "5");
    assert_eq!(lesson.ask(Request { name: "next_return", arguments: &[] }, 0).unwrap(), "6");
}

#[test]
fn a_failed_run_ends_with_its_stack_and_its_output() {
    let lesson = play("def f(n):\n    print(n)\n    return 1 // n + f(n - 1)\nf(1)");
    let result = json!({ "output": "1\n0\n", "error": { "name": "ZeroDivisionError", "line": 3 } });
    assert_eq!(parse(&lesson.result().unwrap()), result);
    assert_eq!(parse(&lesson.state(lesson.steps()))["frontier"], json!(["f(1)", "f(0)"]));
}

/// The program prints each variable after each change, so Python itself says what to show.
#[test]
fn variables_read_as_python_prints_them() {
    let lesson = play(&program("changes"));
    let (mut printed, mut checked) = (0, 0);
    for step in 1..=lesson.steps() {
        let output = lesson.run.stdout(step);
        if let Some((name, expected)) = output[printed..].trim_end().split_once(' ') {
            let report = parse(&lesson.report(step, None));
            let shown = report["globals"].as_array().unwrap().iter().find(|it| it["name"] == name);
            assert_eq!(shown.unwrap()["value"], expected, "line {}", report["line"]);
            checked += 1;
        }
        printed = output.len();
    }
    assert!(checked > 300 && lesson.run.ending.how == CodeEnd::Finished, "{checked}");
}

#[test]
fn the_stage_is_what_each_program_searches() {
    let programs = program("searches");
    let mut wrong = Vec::new();
    for program in programs.split("#### ").skip(1) {
        let (expected, code) = program.split_once('\n').unwrap();
        let lesson = play(code);
        assert_eq!(
            lesson.run.ending.how,
            CodeEnd::Finished,
            "{expected}: {}",
            lesson.run.ending.message
        );
        (0..=lesson.steps()).step_by(3).for_each(|step| look_at(&lesson, step));
        wrong.extend(Some((staged(&lesson), expected)).filter(|it| it.0 != it.1));
    }
    assert_eq!(wrong, []);
}

const FLOOD: &str = "grid = [[1, 1, 0], [0, 1, 0]]
seen = set()
def fill(x, y):
    if 0 <= x < 3 and 0 <= y < 2 and grid[y][x] and (x, y) not in seen:
        seen.add((x, y))
        if (x, y) == (1, 1): print('deepest')
        fill(x + 1, y); fill(x, y + 1)
fill(0, 0)";

#[test]
fn calls_and_sets_fall_on_their_cells_even_as_x_and_y() {
    let mut lesson = play(FLOOD);
    let step = (0..).find(|&step| !lesson.run.stdout(step).is_empty()).unwrap();
    let at = moment(&lesson, step);
    assert_eq!((at.stack, at.layers), (vec![4, 1, 0], vec![(CodeRole::Seen, vec![0, 1, 4])]));
    assert!(
        matches!(&lesson.stage, Stage::Search(it) if it.wall.is_some_and(|wall| wall.is_any("0")))
    );
    lesson
        .command(Request { name: "show_layer", arguments: &["seen".into(), "false".into()] }, step);
    assert_eq!(staged(&lesson), "grid:Grid calls");
    lesson.command(Request { name: "put_on_stage", arguments: &[CALLS.into()] }, step);
    assert_eq!(staged(&lesson), CALLS);
}

static TAPES: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    let graph = "g = {0: [1], 1: [0, 2]}\ndef f(u, seen):\n    seen.append(u)\n    for v in g.get(u, []):\n        v in seen or f(v, seen)\nf(0, [])";
    [tape(FLOOD, ""), tape(graph, "")]
});

proptest! {
    #[test]
    fn a_damaged_tape_still_plays(
        which in 0..2usize,
        damage in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![-40..40, any::<i32>()]), 0..5),
        lost in 0..200usize,
    ) {
        let mut tape = TAPES[which].clone();
        for (place, word) in damage {
            let word: i32 = word;
            let at = 4 * place.index(tape.len() / 4);
            tape[at..at + 4].copy_from_slice(&word.to_le_bytes());
        }
        let lesson = open(&tape[..tape.len() - lost]);
        (0..=lesson.steps()).for_each(|step| look_at(&lesson, step));
    }
}
