//! Which side a child of a binary tree is on, however the tree is written.

use super::open;
use crate::view::Request;

#[test]
fn a_null_leaves_the_left_side_empty() {
    for (source, children) in [
        ("A: B C%0AB: null D", "[[1,2],[null,3],[null,null],[null,null]]"),
        ("A: B C%0AB: D null", "[[1,2],[3,null],[null,null],[null,null]]"),
        ("{'A': ['B', 'C'], 'B': [None, 'D']}", "[[1,2],[null,3],[null,null],[null,null]]"),
        ("1,2,3,null,5", "[[1,2],[null,3],[null,null],[null,null]]"),
        ("1,2,3,4", "[[1,2],[3,null],[null,null],[null,null]]"),
    ] {
        let player = open(&format!("lesson=graph&task=tree&source={source}"));
        let answer = player.lesson().unwrap().ask(Request { name: "children", arguments: &[] }, 0);
        assert_eq!(answer.unwrap(), children, "{source}");
    }
}
