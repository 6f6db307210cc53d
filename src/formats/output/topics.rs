//! What the English or Chinese words beside a list say that it is.
//!
//! A label is in lower case, with a space before each English word, so a stem written here with
//! a space before it matches at the beginning of a word.

use crate::search::Algorithm;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Unknown,
    /// Only the name of a search, which may head its order or its path.
    Search,
    Visits,
    Path,
    Topological,
    /// What joins the queue or stack, or what it holds.
    Frontier,
    /// Calls as they return.
    Finishes,
    /// Moves that were not made, and lists that are not the program's own.
    Refused,
    /// The ends, the size, distances and the like.
    Aside,
}

/// The first topic with a stem in the label is the label's.
const TOPICS: [(Topic, &str); 8] = [
    (Topic::Topological, " topo|拓扑"),
    (
        Topic::Refused,
        " wall| skip| already| unvisited| not | block| invalid| reject| ignor| neighbo| adjacen| parent\
         | expect| correct| should| reference| model| sample| teacher| textbook| right answer| answer key\
         |墙|跳过|已经|访问过|未访问|邻|越界|障碍|父|正确|标准|参考|应该|应为|期望|预期|书上|课本",
    ),
    (
        Topic::Finishes,
        " back| leav| post| finish| dead| stuck| undo| unmark| black|<|←|回溯|回退|退回|退出|离开|后序|死",
    ),
    (Topic::Path, " path| route| ans| solution|路径|路线|答案|条"),
    (
        Topic::Visits,
        " visit| order| travers| preorder| enter| explor| expand| dequeu| call|访问|遍历|顺序|序列|进入|出队|先序|前序",
    ),
    (Topic::Frontier, " queue| enqueu| deque| stack| push| add| frontier|队|栈"),
    (Topic::Finishes, " exit| return| done|返回|完成"),
    (
        Topic::Aside,
        " start| goal| end| target| source| size| dist| depth| length| total| count| time| cost| maze\
         | graph| nodes| vertices| edges| cycle| discovery| disc:| low:| tin:| tout:| degree|起点|终点|入口|出口|大小|距离|长度|深度:|共|环",
    ),
];

/// Words of a search that ended with nothing.
const NO_PATH: &str = " no path| no route| no way| no solution| path not found| unreachable| not reach\
                       | impossible|没有路|无路|无解|路径不存在|不存在路|找不到路|未找到路|无法到达|不可达";
const NO_ORDER: &str = " cycl| impossible| no topo| no valid| not a dag|环|无解";

fn has_any(label: &str, stems: &str) -> bool {
    stems.split('|').any(|stem| label.contains(stem))
}

pub fn topic(label: &str) -> Topic {
    let known = TOPICS.iter().find(|(_, stems)| has_any(label, stems));
    match known.map_or(Topic::Unknown, |&(topic, _)| topic) {
        // "DFS of the graph, starting at A" is about the search.
        Topic::Unknown | Topic::Aside
            if algorithm(label).is_some() && !has_any(label, " dist| depth:") =>
        {
            Topic::Search
        }
        topic => topic,
    }
}

/// A whole sentence, such as "Process finished with exit code 0", may have nothing to do with the
/// list below it, so it is no reason to pass that over.
pub fn topic_of_heading(heading: &str) -> Topic {
    match topic(heading) {
        Topic::Finishes | Topic::Refused | Topic::Aside
            if !heading.ends_with(':') && heading.len() > 20 =>
        {
            Topic::Unknown
        }
        topic => topic,
    }
}

/// The search that a label names, if it names just one.
pub fn algorithm(label: &str) -> Option<Algorithm> {
    let is_dfs = has_any(label, " dfs| depth first|深度优先|深搜");
    let is_bfs = has_any(label, " bfs| breadth|广度|宽度优先|广搜");
    (is_dfs != is_bfs).then_some(if is_dfs { Algorithm::Dfs } else { Algorithm::Bfs })
}

/// Whether a line of `text` says that there is no path, or no topological order.
pub fn denies(text: &str, topic: Topic) -> bool {
    let stems = if topic == Topic::Topological { NO_ORDER } else { NO_PATH };
    let is_denial = |line: &str| {
        let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let label: String = words.map(|word| format!(" {}", word.to_lowercase())).collect();
        has_any(&label, stems) || matches!(&*label, " no" | " none" | " false")
    };
    matches!(text.trim(), "-1" | "[]") || text.lines().any(is_denial)
}

/// Whether a label names where a move comes from, as in "go from A to B".
pub fn is_source(label: &str) -> bool {
    label.ends_with(" from") || label.ends_with('从')
}

fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether these words between two entries only join them.
pub fn joins(words: &str) -> bool {
    is_one_of(words.trim_start(), "and then 和 及 然后")
}

/// Whether a label's last word may call for a name or a number.
pub fn may_own_next(label: &str) -> bool {
    is_one_of(
        label.rsplit(' ').next().unwrap_or(""),
        "from at with vertex node source test graph tree part task",
    )
}

/// Whether the number after this word counts something.
pub fn measures_next(word: &str) -> bool {
    is_one_of(
        word,
        "step depth level layer time length cost dist distance total component case 第 共 度",
    )
}

/// Whether the number before this word counts something.
pub fn measures_last(word: &str) -> bool {
    is_one_of(word, "nodes vertices edges steps moves components ms 个 步 条 层")
}
