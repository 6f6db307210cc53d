//! What every version must open the same way: see `tests/fixtures`.

use super::{assert_fields, board, open, report, settings, state};
use crate::board::Board;
use crate::formats::link;
use crate::{Blueprint, generate, parse_maze, play_brick};
use serde_json::{Value, json};

fn cases(text: &str) -> Vec<Value> {
    serde_json::from_str(text).unwrap()
}

#[test]
fn seeds_carve_the_same_mazes() {
    for case in cases(include_str!("../fixtures/carved.json")) {
        let [rows, cols, seed, loops] =
            ["rows", "cols", "seed", "loops"].map(|it| case[it].as_u64().unwrap());
        let carved = generate(Blueprint::new(rows, cols, seed, loops).unwrap());
        let made = json!({ "route": carved.maze.route(), "walk": carved.walk });
        assert_fields(&case, &made, &format!("seed {seed}"));
    }
}

#[test]
fn seeds_give_the_same_levels_and_flights() {
    for case in cases(include_str!("../fixtures/levels.json")) {
        let [seed, gates] = ["seed", "gates"].map(|it| case[it].as_u64().unwrap());
        let played = play_brick(seed, gates).unwrap();
        let actions: String =
            played.actions.iter().map(|&it| char::from(b'0' + it as u8)).collect();
        let boxes = played.obstacles.iter().take(4 * gates as usize);
        let numbers: Vec<_> = boxes.flat_map(|it| [it.x, it.y, it.width, it.height]).collect();
        assert_eq!(case["actions"], actions, "seed {seed}");
        assert_eq!(as_floats(&case["obstacles"]), json!(numbers), "seed {seed}");
    }
}

/// JSON has one kind of number, and `Value` has two.
fn as_floats(value: &Value) -> Value {
    match value {
        Value::Number(number) => json!(number.as_f64()),
        Value::Array(items) => items.iter().map(as_floats).collect(),
        Value::Object(fields) => fields.iter().map(|(name, it)| (name, as_floats(it))).collect(),
        other => other.clone(),
    }
}

#[test]
fn links_open_on_the_same_state() {
    for case in cases(include_str!("../fixtures/links.json")) {
        let address = case["link"].as_str().unwrap();
        let mut player = open(address);
        player.seek(settings(address).text("step").unwrap().parse().unwrap());
        assert_fields(&case, &json!({ "step": player.step(), "steps": player.steps() }), address);
        assert_eq!(as_floats(&state(&player)), as_floats(&case["state"]), "{}", case["what"]);
        if let Some(places) = case.get("places") {
            let Board::Graph(_, diagram) = board(&player).board() else { panic!("{address}") };
            assert_eq!(&json!(diagram.stored_places()), places);
        }
    }
}

#[test]
fn saved_mazes_read_the_same() {
    for case in cases(include_str!("../fixtures/saved.json")) {
        let text = case["text"].as_str().unwrap();
        let maze = parse_maze(text, &Default::default()).unwrap().maze;
        let solid: Vec<_> = (0..maze.grid.cells()).filter(|&cell| maze.is_solid(cell)).collect();
        let read = json!({ "rows": maze.grid.rows(), "cols": maze.grid.cols(), "solid": solid,
            "start": maze.ends.start, "goals": maze.ends.goals, "route": maze.route() });
        assert_fields(&case, &read, text);
    }
}

#[test]
fn result_links_keep_their_scores() {
    for case in cases(include_str!("../fixtures/results.json")) {
        let mut pairs = link::read(case["link"].as_str().unwrap()).unwrap();
        // The page puts the student's number in place of this seed.
        if pairs.contains(&("seed".into(), "student".into())) {
            pairs.extend(
                pairs.iter().find(|it| it.0 == "student").map(|it| ("seed".into(), it.1.clone())),
            );
        }
        let mut player = open(&link::write(&pairs));
        player.seek(u32::MAX);
        let expected = json!({ "done": case["done"], "score": case["score"] });
        assert_fields(&report(&player)["feedback"], &expected, &case["link"].to_string());
    }
}
