use crate::formats::output::{Expected, Value, read_output};
use crate::worlds::maze::Direction::{Down, Right};

fn values(text: &str, expected: Expected) -> Vec<Value> {
    let entries = read_output(text, expected).unwrap_or_else(|error| panic!("{text}: {error}"));
    entries.iter().map(|entry| entry.value).collect()
}

fn refusal(text: &str, expected: Expected) -> (&'static str, String) {
    let error = read_output(text, expected).unwrap_err();
    assert_eq!(error.value("field"), Some("output"));
    (error.code(), error.value("line").unwrap_or_default().into())
}

#[test]
fn cells_are_read_in_every_usual_form() {
    for text in [
        "(0, 1)\r\n(12, 3)\r\n",
        "[(0, 1), (12, 3)]",
        "ans = [[0, 1],\n [12, 3]]",
        "[\n [\n  0,\n  1\n ],\n [\n  12,\n  3\n ]\n]",
        "path: (0,1) -> (12,3).",
        "(0,1)=>(12,3)",
        "0,1-12,3",
        "路径：（０，１）→（１２，３）。",
        "\u{feff}Order:\n0 1\n\n12\t3",
        "step 1: (0, 1)\n2: (12, 3)",
        "visit 0 1\nvisit 12 3",
        "deque([(0, 1), (12, 3)])",
    ] {
        assert_eq!(values(text, Expected::Cells), [Value::Position(0, 1), Value::Position(12, 3)]);
    }
}

#[test]
fn an_entry_keeps_its_line_and_its_text() {
    let entries = read_output("[(0, 0),\n (-1, 2)]\n3 4", Expected::Cells).unwrap();
    let printed: Vec<_> = entries.iter().map(|entry| (entry.line, entry.text)).collect();
    assert_eq!(printed, [(1, "(0, 0)"), (2, "(-1, 2)"), (3, "3 4")]);
    assert_eq!(entries[1].value, Value::Position(-1, 2));
}

#[test]
fn moves_are_read_as_letters_or_words() {
    for text in ["RD", "path = 'rd'", "['R', 'D']", "R\nD", "right, Down", "右下"] {
        assert_eq!(values(text, Expected::Cells), [Right, Down].map(Value::Step));
    }
}

#[test]
fn names_are_read_with_any_separator() {
    let names = ["A", "B", "New York", "x-1", "a:b", "O'Hare"].map(String::from);
    let nodes = |text| values(text, Expected::Names(&names));
    for text in
        ["A B", "['A', \"B\"]", "order: A->B.", "A-B", "Ａ、Ｂ", "AB", "at A\nat B", "“A” → “B”"]
    {
        assert_eq!(nodes(text), [Some(0), Some(1)].map(Value::Name), "{text}");
    }
    for text in ["a:b New York x-1 O'Hare Z", "['a:b', 'New York', 'x-1', \"O'Hare\", 'Z']"] {
        assert_eq!(nodes(text), [Some(4), Some(2), Some(3), Some(5), None].map(Value::Name));
    }
}

#[test]
fn each_list_of_a_whole_output_is_numbered() {
    let entries = read_output("Visited: 0,0 1,0 0,1\nTotal: 3\nPath: RD", Expected::Cells).unwrap();
    assert_eq!(entries.iter().map(|entry| entry.list).collect::<Vec<_>>(), [0, 0, 0, 1, 1]);
}

#[test]
fn text_with_no_list_names_its_line() {
    for bad in ["0", "0.5 1", "no way", "length: 7", "path: []"] {
        let text = format!("\n{bad}");
        assert_eq!(refusal(&text, Expected::Cells), ("output-not-cells", "2".into()), "{bad}");
    }
    assert_eq!(refusal(" \n", Expected::Cells).0, "output-empty");
    let names = Expected::Names(&["A".into()]);
    assert_eq!(refusal("\nnothing here", names), ("output-not-nodes", "2".into()));
}
