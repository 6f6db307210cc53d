//! What a student's pick among an output's lists settles, and what it cannot.

use super::outputs::judged;

#[test]
fn a_picked_list_without_an_order_or_an_end_is_not_called_wrong() {
    for (output, verdict) in [
        ("{A, G, C, B, D, E, F}", "unsure"),
        ("A B D ...", "unsure"),
        ("A G C B D E F", "wrong"),
        ("{A, B, D, E, C, F, G}", "right"),
    ] {
        assert_eq!(judged("lesson=graph&list=1", output).verdict(), verdict, "{output}");
    }
}
