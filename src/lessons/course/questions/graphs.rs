//! Questions on a small graph, as exams ask them. The search starts at A and goes alphabetically.

use super::{END, Form, Pairs, Question, Shot, any, pairs, recorded, shot, shuffle, steps_of};
use crate::formats::{Reading, parse_graph};
use crate::judge::{Mistake, Task, check_visits};
use crate::tasks::DfsForest;
use crate::view::report::Side;
use crate::worlds::analysis::EdgeKind;
use crate::worlds::graph::Order;
use crate::worlds::random::Random;
use crate::worlds::{Ends, Graph, Network};
use crate::{
    Algorithm, Analysis, AnalysisTask, AnalyzeOptions, TraverseOptions, analyze, traverse,
};
use std::rc::Rc;

const NAMES: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Undirected,
    Directed,
    Acyclic,
}

struct Sketch {
    lesson: Pairs,
    graph: Rc<Graph>,
    forest: DfsForest,
}

impl Sketch {
    /// Seven or eight edges that hold the nodes together, with none doubled.
    fn new(dice: &mut Random, shape: Shape) -> Option<Self> {
        let mut names = NAMES;
        shuffle(dice, &mut names);
        let mut edges: Vec<_> = (1..6).map(|to| (dice.below(to), to)).collect();
        for _ in 0..2 + dice.below(2) {
            let all = (1..6).flat_map(|to| (0..to).map(move |from| (from, to)));
            edges.push(any(dice, all.filter(|edge| !edges.contains(edge)))?);
        }
        let arrow = if shape == Shape::Undirected { "--" } else { "->" };
        let mut lines = Vec::new();
        for (from, to) in edges {
            let is_turned = shape == Shape::Directed && dice.below(3) == 0;
            let (from, to) = if is_turned { (to, from) } else { (from, to) };
            lines.push(format!("{} {arrow} {}", names[from as usize], names[to as usize]));
        }
        lines.sort();
        let source = lines.join("\n");
        let graph = parse_graph(&source, &Reading::default()).ok()?.graph;
        let graph = Rc::new(graph.ordered(Order::Sorted).into_owned());
        let lesson =
            [("lesson", "graph"), ("source", &source), ("start", "A"), ("order", "sorted")];
        let Analysis::Forest(forest) = analysis(&graph, AnalysisTask::Forest)? else { return None };
        Some(Self { lesson: pairs(&lesson), graph, forest })
    }

    /// The graph, before any search.
    fn bare(&self) -> Shot {
        shot(&self.lesson, 0)
    }

    fn name(&self, node: u32) -> &str {
        &self.graph.names()[node as usize]
    }

    fn spell(&self, nodes: &[u32]) -> String {
        nodes.iter().map(|&node| self.name(node)).collect::<Vec<_>>().join(" ")
    }

    fn order_by(&self, algorithm: Algorithm) -> Option<Vec<u32>> {
        let options = TraverseOptions { start: Some("A"), algorithm, ..Default::default() };
        Some(traverse(&self.graph, options).ok()?.visited)
    }

    fn trees(&self) -> usize {
        self.forest.parent.iter().filter(|&&parent| parent < 0).count()
    }

    fn steps(&self) -> Option<Vec<Side>> {
        steps_of(recorded(&self.lesson)?.as_ref())
    }

    /// Where an order stops being one that some DFS gives, and why.
    fn fault(&self, order: &[u32]) -> Option<(usize, Mistake)> {
        let ends = Ends { start: self.forest.preorder[0], goals: Vec::new() };
        let task =
            Task { network: self.graph.clone(), ends, algorithm: Algorithm::Dfs, strict: false };
        let verdict = check_visits(&task, order).ok()?;
        verdict.index.zip(verdict.mistake)
    }
}

fn analysis(graph: &Graph, task: AnalysisTask) -> Option<Analysis> {
    analyze(graph, AnalyzeOptions { task, start: Some("A"), order: Order::Sorted }).ok()
}

fn order_form() -> Form {
    Form::Order { names: NAMES.map(String::from).to_vec() }
}

pub fn visit_order(dice: &mut Random, _: bool) -> Option<Question> {
    let sketch = Sketch::new(dice, Shape::Undirected)?;
    let [depth, breadth] = [Algorithm::Dfs, Algorithm::Bfs].map(|it| sketch.order_by(it));
    let (depth, breadth) = (sketch.spell(&depth?), sketch.spell(&breadth?));
    let is_telling = depth != breadth && depth != NAMES.join(" ");
    let question = Question::new(sketch.bare(), order_form(), depth).trap(breadth, "bfs", None);
    is_telling.then(|| question.replayed(&[("strict", "true")]))
}

pub fn stack(dice: &mut Random, _: bool) -> Option<Question> {
    let sketch = Sketch::new(dice, Shape::Undirected)?;
    let steps = sketch.steps()?;
    let is_telling =
        |it: &Side| it.kind == "call" && it.depth >= 2 && it.visited > it.frontier_size;
    let (step, side) = any(dice, steps.iter().enumerate().filter(|it| is_telling(it.1)))?;
    let mut nodes: Vec<_> = side.frames.iter().map(|frame| frame.node).collect();
    let upside_down = sketch.spell(&nodes);
    nodes.reverse();
    let question = Question::new(sketch.bare(), order_form(), sketch.spell(&nodes))
        .with("at", &side.at)
        .trap(sketch.spell(&sketch.forest.preorder[..side.visited as usize]), "visited", None)
        .trap(upside_down, "upside-down", None);
    Some(question.shown_at(step as u32, &[("panels", "stack")]))
}

pub fn times(dice: &mut Random, _: bool) -> Option<Question> {
    let sketch = Sketch::new(dice, Shape::Directed)?;
    let DfsForest { discovery, finish, .. } = &sketch.forest;
    let node = any(
        dice,
        (0..NAMES.len()).filter(|&it| discovery[it] > 2 && finish[it] > discovery[it] + 1),
    )?;
    let key = format!("{}/{}", discovery[node], finish[node]);
    let mut question =
        Question::new(sketch.bare(), Form::Times, key).with("at", sketch.name(node as u32));
    question.shown.pointed = Some(node as u32);
    Some(question.shown_at(END, &[("task", "forest")]))
}

const EDGE_KINDS: [&str; 4] = ["tree", "back", "forward", "cross"];

/// The ends of the edge that a step tries, the nearer first.
fn edge_of(side: &Side) -> (&str, &str) {
    if side.kind == "call" { (&side.other, &side.at) } else { (&side.at, &side.other) }
}

pub fn edge_kind(dice: &mut Random, _: bool) -> Option<Question> {
    let sketch = Sketch::new(dice, Shape::Directed).filter(|it| it.trees() == 1)?;
    let steps = sketch.steps()?;
    let of_kind = |kind| steps.iter().enumerate().filter(move |it| it.1.edge == Some(kind));
    let kind = any(dice, EDGE_KINDS.into_iter().filter(|&kind| of_kind(kind).next().is_some()))?;
    let (step, side) = any(dice, of_kind(kind))?;
    let (from, to) = edge_of(side);
    let question =
        Question::choice(sketch.bare(), format!("@{kind}")).with("from", from).with("to", to);
    let question =
        EDGE_KINDS.iter().fold(question, |it, other| it.trap(format!("@{other}"), "", None));
    Some(question.shown_at(step as u32, &[]))
}

pub fn impossible(dice: &mut Random, _: bool) -> Option<Question> {
    let sketch = Sketch::new(dice, Shape::Undirected)?;
    let (mut legal, mut illegal) = (Vec::new(), None);
    let mut order = sketch.forest.preorder.clone();
    for _ in 0..200 {
        shuffle(dice, &mut order[1..]);
        match sketch.fault(&order) {
            None if !legal.contains(&order) => legal.push(order.clone()),
            Some((3.., Mistake::ReturnedEarly)) => illegal = Some(order.clone()),
            _ => {}
        }
    }
    let illegal = illegal?;
    let key = sketch.spell(&illegal);
    let question = Question::choice(sketch.bare(), &key)
        .with("at", sketch.name(illegal[sketch.fault(&illegal)?.0]))
        .shown_at(END, &[("output", &key)]);
    Some(
        legal
            .get(..3)?
            .iter()
            .fold(question, |it, order| it.trap(sketch.spell(order), "legal", None)),
    )
}

pub fn pushed(dice: &mut Random, _: bool) -> Option<Question> {
    let sketch = Sketch::new(dice, Shape::Undirected)?;
    let order = sketch.order_by(Algorithm::StackMarkOnPush)?;
    let (index, text) = (sketch.fault(&order)?.0, sketch.spell(&order));
    let question = Question::choice(sketch.bare(), sketch.name(order[index]))
        .with("order", &text)
        .trap("@nowhere", "nowhere", None)
        .shown_at(END, &[("output", &text)]);
    Some(order[2..5].iter().fold(question, |it, &node| it.trap(sketch.name(node), "", None)))
}

pub fn topological(dice: &mut Random, _: bool) -> Option<Question> {
    let sketch = Sketch::new(dice, Shape::Acyclic)?;
    let graph = sketch.graph.clone();
    let accepts = move |order: &[&str]| {
        let place = |node: u32| order.iter().position(|name| *name == graph.names()[node as usize]);
        let comes_first = |from| {
            (graph.as_ref() as &dyn Network).neighbours(from).all(|to| place(from) < place(to))
        };
        order.len() == NAMES.len()
            && (0..NAMES.len() as u32).all(|it| place(it).is_some() && comes_first(it))
    };
    let preorder = sketch.spell(&sketch.forest.preorder);
    if accepts(&preorder.split(' ').collect::<Vec<_>>()) {
        return None;
    }
    let sorted: Vec<_> = sketch.forest.postorder.iter().rev().copied().collect();
    let mut question = Question::new(sketch.bare(), order_form(), sketch.spell(&sorted))
        .trap(preorder, "preorder", None)
        .shown_at(END, &[("task", "topological")])
        .replayed(&[]);
    question.accepts = Some(Box::new(accepts));
    Some(question)
}

pub fn calls(dice: &mut Random, _: bool) -> Option<Question> {
    let sketch = Sketch::new(dice, Shape::Directed)?;
    let reached = sketch.order_by(Algorithm::Dfs)?.len();
    let missed = *sketch.forest.preorder.get(reached).filter(|_| reached >= 3)?;
    let question =
        Question::new(sketch.bare(), Form::Number, reached).with("missed", sketch.name(missed));
    Some(question.trap(NAMES.len(), "all", Some(missed)))
}

pub fn strong(dice: &mut Random, _: bool) -> Option<Question> {
    let sketch = Sketch::new(dice, Shape::Directed)?;
    let Analysis::Strong(strong) = analysis(&sketch.graph, AnalysisTask::Strong)? else {
        return None;
    };
    let mut asked = shot(&sketch.lesson, END as usize);
    asked.lesson.insert("task".into(), "forest".into());
    let question = Question::new(asked, Form::Number, strong.count)
        .with("trees", sketch.trees())
        .trap(sketch.trees(), "trees", None);
    let is_telling = strong.count <= 4 && strong.count as usize != sketch.trees();
    is_telling.then(|| question.shown_at(END, &[("task", "strong")]))
}

pub fn cycle(dice: &mut Random, is_first: bool) -> Option<Question> {
    let sketch = Sketch::new(dice, Shape::Directed)?;
    let has_cycle = sketch.forest.edge_kinds.contains(&EdgeKind::Back);
    let steps = sketch.steps().filter(|_| !(is_first && has_cycle))?;
    let meetings = steps.iter().enumerate().filter(|it| it.1.kind == "reject-seen");
    let (step, side) = any(dice, meetings.filter(|it| (it.1.edge == Some("back")) == has_cycle))?;
    let node = sketch.graph.node("", &side.other).ok();
    let (key, wrong, reason) =
        if has_cycle { ("@yes", "@no", "waiting") } else { ("@no", "@yes", "finished") };
    let question = Question::choice(Shot { pointed: node, ..shot(&sketch.lesson, step - 1) }, key)
        .with("from", &side.at)
        .with("to", &side.other)
        .trap(wrong, reason, node);
    Some(question.shown_at(step as u32, &[]))
}
