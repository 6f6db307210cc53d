//! A whole-graph task on show: the engine's story, or a student's.

use super::facts::{self, LectureOutline, LectureReport, Now};
use super::fit::Misfit;
use super::practice::{ForestRules, TopologicalRules};
use super::story::{Story, TaskEvent};
use super::{Task, art, binary, tour};
use crate::board::attributes::{GRAPH_ORDER, STRICT, shows_forest};
use crate::board::setup::Setup;
use crate::board::{Board, editor};
use crate::draw::graph::{Diagram, pin};
use crate::draw::palette::{POINTED, STAGE};
use crate::draw::{Camera, Point, Surface};
use crate::formats::Notice;
use crate::judge::{Standing, read_attempts, score_attempts};
use crate::message::Result;
use crate::record::Calls;
use crate::settings::Settings;
use crate::view::report::{Feedback, Hit, Outline, Report, State, json};
use crate::view::tree::CallTree;
use crate::view::{Chapter, Lesson, Panel, Request, Scene, answer};
use crate::worlds::analysis::{AnalysisTask, Arcs, Components, Plan, needs_graph};
use crate::worlds::graph::Order;
use crate::worlds::{Graph, Network};
use std::rc::Rc;

// Seconds at the normal pace.
const MOVE: f64 = 0.9;
const LOOK: f64 = 0.6;
const TURN_ROUND: f64 = 2.5;
const STUDENTS_MOVE: f64 = 0.5;

pub struct Lecture {
    task: Task,
    /// Kept for the next lesson, which need not read the same text again.
    setup: Option<Setup>,
    /// With its neighbours in the order to try them.
    graph: Rc<Graph>,
    notices: Vec<Notice>,
    diagram: Diagram,
    /// Every node, in the order that the search would begin at them.
    roots: Vec<u32>,
    /// In a binary tree, each node's left and right.
    children: Vec<[Option<u32>; 2]>,
    misfit: Option<Misfit>,
    story: Story,
    /// In practice, one for each step. Otherwise the steps are the story's own.
    turns: Option<Vec<Standing>>,
}

impl Lecture {
    pub(super) fn new(task: Task, settings: &Settings, previous: Option<&Self>) -> Result<Self> {
        match task {
            Task::Analysis(task) => {
                Self::of_graph(task, settings, previous.and_then(|it| it.setup.as_ref()))
            }
            Task::Tree => Self::of_tree(settings),
        }
    }

    fn of_graph(task: AnalysisTask, settings: &Settings, previous: Option<&Setup>) -> Result<Self> {
        let setup = Setup::new(settings, previous)?;
        let Board::Graph(graph, diagram) = setup.board() else {
            return Err(needs_graph(task.name()));
        };
        let order = Order::parse(GRAPH_ORDER.text(settings).unwrap_or_default())?;
        let (plan, arcs) = (Plan::new(&graph, settings.text("start"), order)?, Arcs::of(&graph));
        let misfit = Misfit::of(&graph, task);
        let is_blocked = misfit.as_ref().is_some_and(|it| it.blocks);
        let mut lecture = Self {
            task: Task::Analysis(task),
            notices: setup.how_read().1.to_vec(),
            setup: Some(setup),
            diagram,
            roots: plan.roots.clone(),
            children: Vec::new(),
            story: if is_blocked {
                Story::new(arcs.clone())
            } else {
                Story::of_task(task, &arcs, &plan)
            },
            turns: None,
            misfit,
            graph,
        };
        if is_blocked {
            return Ok(lecture);
        }
        if task == AnalysisTask::Topological && !lecture.story.cycle.is_empty() {
            lecture.misfit = Some(Misfit::cycle_ahead());
        }
        if settings.raw("practice").is_some() {
            lecture.practise(settings, &arcs, &plan)?;
        } else if shows_forest(settings)? {
            let sweep = lecture.story.sweep(lecture.story.steps());
            let visit = |&node: &u32| (node, sweep.stay(node).by.map(|edge| edge.from));
            lecture.diagram =
                lecture.diagram.forest(&sweep.preorder.iter().map(visit).collect::<Vec<_>>());
        }
        Ok(lecture)
    }

    /// Replaces the engine's story with the student's.
    fn practise(&mut self, settings: &Settings, arcs: &Arcs, plan: &Plan) -> Result<()> {
        settings.choice("practice", &["search", "true"])?;
        let attempts = read_attempts(settings.text("moves").unwrap_or(""), arcs.node_count())?;
        let strict = STRICT.is_on(settings)?;
        if !self.story.cycle.is_empty() {
            (self.story, self.misfit) = (Story::new(arcs.clone()), Some(Misfit::no_order()));
            return Ok(());
        }
        let (story, turns) = if self.task == Task::Analysis(AnalysisTask::Forest) {
            let (rules, turns) =
                score_attempts(&attempts, || ForestRules::new(arcs, &plan.roots, strict));
            (rules.story, turns)
        } else {
            let sorted: Vec<_> = self.story.sweeps[0].postorder.iter().rev().copied().collect();
            let (rules, turns) =
                score_attempts(&attempts, || TopologicalRules::new(arcs, &sorted, strict));
            (rules.story, turns)
        };
        (self.story, self.turns) = (story, Some(turns));
        Ok(())
    }

    fn of_tree(settings: &Settings) -> Result<Self> {
        let binary::Planted { graph, tree, notices } = binary::read(settings)?;
        let (diagram, arcs) = (Diagram::new(&graph), Arcs::of(&graph));
        let mut roots: Vec<_> = (0..graph.node_count() as u32).collect();
        let children = tree.as_ref().map(|it| it.children.clone()).unwrap_or_default();
        let (diagram, story, misfit) = match tree {
            Ok(tree) => {
                roots.swap(0, tree.root as usize);
                (diagram.binary_tree(&tree.children), Story::of_tree(&tree, arcs), None)
            }
            Err(why) => {
                let pins = settings.list("layout", |it| pin(it, graph.node_count()))?;
                (diagram.pinned(&pins), Story::new(arcs), Some(Misfit::not_binary_tree(why)))
            }
        };
        let (task, graph) = (Task::Tree, Rc::new(graph));
        Ok(Self {
            task,
            setup: None,
            graph,
            notices,
            diagram,
            roots,
            children,
            misfit,
            story,
            turns: None,
        })
    }

    fn now(&self, step: u32) -> Now<'_> {
        let step = self.turns.as_ref().map_or(step, |turns| turns[step as usize].searched);
        Now { story: &self.story, step, by_student: self.turns.is_some() }
    }

    fn camera(&self, scene: &Scene) -> Camera {
        let step = self.now(scene.step).step;
        let follow = self.story.running(step).or(self.story.fact(step).node);
        let margin = if self.task == Task::Tree { tour::MARGIN } else { 0.0 };
        let camera =
            self.diagram.camera(scene.area.grown(-margin, -margin), scene.viewport, follow);
        Camera { patch: scene.area, ..camera }
    }
}

impl Lesson for Lecture {
    fn chapters(&self) -> Vec<Chapter> {
        match (&self.turns, &self.story.sweeps[..]) {
            (Some(turns), _) => vec![("practice", turns.len() as u32 - 1)],
            (None, [_, _, second]) => {
                vec![("reversed", second.begins - 1), ("original", self.story.steps())]
            }
            (None, _) => vec![("search", self.story.steps())],
        }
    }

    fn seconds(&self, step: u32) -> f64 {
        if self.turns.is_some() {
            return STUDENTS_MOVE;
        }
        // The pause comes after the edges have turned, when there is something to read.
        match [step.saturating_sub(1), step].map(|step| self.story.fact(step).event) {
            [TaskEvent::Reverse | TaskEvent::Restore, _] => TURN_ROUND,
            [_, TaskEvent::Seen] => LOOK,
            _ => MOVE,
        }
    }

    fn cameras(&self, scene: &Scene) -> Vec<Camera> {
        vec![self.camera(scene)]
    }

    fn draw(&self, surface: &mut dyn Surface, scene: &Scene) {
        let (now, camera, mut paint) =
            (self.now(scene.step), self.camera(scene), self.diagram.blank());
        // A wrong move leaves the story where it was, so nothing glides.
        let is_still = scene.step > 0 && self.now(scene.step - 1).step == now.step;
        let scene = &Scene { glide: if is_still { 1.0 } else { scene.glide }, ..*scene };
        art::search(&mut paint, self.task, now, scene);
        if let Some(turns) = &self.turns {
            art::verdict(&mut paint, &turns[scene.step as usize].verdict);
        }
        if let Some(pointed) = scene.pointed.and_then(|node| paint.nodes.get_mut(node as usize)) {
            pointed.halo = Some(POINTED);
        }
        surface.rects(&[scene.area], STAGE);
        self.diagram.draw(surface, &camera, &paint);
        if self.task == Task::Tree {
            tour::draw(surface, &self.story, now.step, scene.glide, &|node| {
                self.diagram.outline_of(&camera, node)
            });
        }
    }

    fn hit(&self, at: Point, _scene: &Scene) -> Option<Hit> {
        Some(Hit { node: self.diagram.node_at(at), side: None, place: self.diagram.place(at) })
    }

    fn has_node(&self, node: u32) -> bool {
        (node as usize) < self.graph.node_count()
    }

    fn tree(&self, step: u32) -> Option<Box<dyn Panel + '_>> {
        let label = Box::new(|node: u32| self.graph.names()[node as usize].clone());
        Some(Box::new(CallTree {
            calls: &self.story.record,
            step: self.now(step).step,
            drawn: 0,
            label,
        }))
    }

    fn outline(&self) -> String {
        let search = Outline {
            chapters: self.chapters(),
            names: self.graph.names(),
            directed: self.graph.directed,
            start: self.roots[0],
            // A tree that is written level by level leaves nothing to guess.
            format: (!self.notices.is_empty()).then_some("graph"),
            notices: &self.notices,
            ..Outline::default()
        };
        let depths = self.story.record.entries().iter().map(|call| call.depth + 1);
        json(&LectureOutline {
            search,
            task: self.task.name(),
            misfit: self.misfit.as_ref(),
            lists: self.story.sweeps.iter().map(facts::lists).collect(),
            roots: &self.roots,
            plain_trees: Components::of(&*self.graph, self.roots.iter().copied()).count,
            deepest: depths.max().unwrap_or(0),
        })
    }

    fn report(&self, step: u32, pointed: Option<u32>) -> String {
        let now = self.now(step);
        let progress = now.progress(self.task == Task::Tree);
        let side = now.side(&self.graph, &progress.rows);
        let route = now.route(&self.graph, pointed.or(side.current).unwrap_or(self.roots[0]));
        let search =
            Report { sides: vec![side], route: Some(route), feedback: self.feedback(step) };
        json(&LectureReport { search, progress })
    }

    fn state(&self, step: u32) -> String {
        let Now { story, step, .. } = self.now(step);
        let visited = story.sweep(step).entered_by(step).len() as u32;
        json(&State::of_stack(story.stack(step).collect(), visited, story.cycle_at(step).to_vec()))
    }

    fn feedback(&self, step: u32) -> Option<Feedback> {
        Some((&self.turns.as_ref()?[step as usize]).into())
    }

    fn next_dead_end(&self, step: u32) -> Option<u32> {
        self.story.record.next_dead_end(step).filter(|_| self.turns.is_none())
    }

    fn ask(&self, question: Request, _step: u32) -> Option<String> {
        answer!(question, {
            children() -> Vec<[Option<u32>; 2]> { &self.children }
        })
        .or_else(|| editor::ask(self.setup.as_ref()?, &self.diagram, question))
    }
}
