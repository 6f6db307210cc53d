//! The Code lesson: a student's Python program, played back from the tape of its run.

mod art;
mod cells;
mod heap;
mod inputs;
mod layers;
mod report;
mod repr;
mod run;
mod search;
mod tape;
#[cfg(test)]
mod tests;
mod turtle;
mod variables;
mod walk;
mod world;

use crate::draw::tree::{Look, TreeNode};
use crate::draw::{Camera, Point, Surface, Viewport};
use crate::message::Result;
use crate::record::Calls;
use crate::settings::attribute::{self, Attribute, Role, Value};
use crate::view::call_tree::{CallTree, Labelled};
use crate::view::report::{Hit, json};
use crate::view::subject::{Opening, Subject};
use crate::view::{Chapter, Lesson, Panel, Request, Scene, answer, obey};
use report::{CodeOutline, CodeReport, CodeStage, Outcome, State};
use run::{CodeEnd, CodeEvent, Run};
use search::{Candidate, Search};
use tape::Reader;
use turtle::Drawing;
use variables::Variable;

/// At the normal pace a run takes about this long, within the bounds for one step.
const RUN_SECONDS: f64 = 40.0;
const STEP_SECONDS: (f64, f64) = (0.001, 0.45);
/// A step on which something glides takes at least this long.
const MOVE_SECONDS: f64 = 0.03;

const TURTLE_MARGIN: f64 = 16.0;

const CALLS: &str = "<calls>";
const TURTLE: &str = "<turtle>";

const EXERCISES: &[&str] = &[
    "maze-path",
    "shortest-path",
    "islands",
    "has-cycle",
    "topological",
    "permutations",
    "queens",
];
const EXERCISE: Attribute =
    Attribute::new("exercise", Value::Choice { among: EXERCISES }, Role::World);
/// It settles what `random` gives, so that a link or an answer to `input()` shows the same run.
const SEED: Attribute = Attribute { role: Role::Work, ..attribute::SEED }
    .only_if(|settings| settings.raw("code").is_some_and(|code| code.contains("random")));

pub(crate) static LESSON: Subject = Subject {
    name: "code",
    attributes: &[&[EXERCISE], inputs::ATTRIBUTES, &[SEED]],
    open: |opening| Ok(Box::new(CodeLesson::new(opening)?)),
};

enum Stage {
    Calls,
    Turtle,
    Search(Search),
}

struct CodeLesson {
    /// Until the whole tape is read.
    reader: Option<Reader>,
    run: Run,
    drawing: Drawing,
    /// How many levels the tree of calls has.
    levels: u32,
    variables: Vec<Variable>,
    candidates: Vec<Candidate>,
    stage: Stage,
}

/// The page's bytes are in parts, each after its length in four bytes.
fn parts(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let part;
        (part, bytes) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        Some(part)
    })
}

impl CodeLesson {
    fn new(&Opening { settings, prepared, .. }: &Opening) -> Result<Self> {
        EXERCISE.pick(EXERCISES, settings)?;
        inputs::check(settings)?;
        let mut parts = parts(prepared);
        let [killed_by, tape, strokes] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let mut run = Run::default();
        run.ending.name = String::from_utf8_lossy(killed_by).into_owned();
        let (variables, candidates) = (Vec::new(), Vec::new());
        let (reader, drawing) = (Some(Reader::new(tape)), Drawing::read(strokes));
        Ok(Self { reader, run, drawing, levels: 0, variables, candidates, stage: Stage::Calls })
    }

    fn show(&mut self, candidate: Option<usize>) {
        let search = |index| Search::new(&self.run, &self.variables, &self.candidates[index]);
        self.stage = candidate.map(search).map_or(Stage::Calls, Stage::Search);
    }

    fn call_tree(&self, step: u32) -> Labelled<'_> {
        let run = &self.run;
        let describe = move |entry: u32, node: &mut TreeNode| {
            node.name = repr::cut(run.call_text(entry, 12), 28);
            let result = report::result(run, entry, step, 10).filter(|it| it != "None");
            match result {
                // No edge leads to an outermost call.
                Some(result) if run.record.parent(entry).is_none() => {
                    node.name.extend([" = ", &result]);
                }
                result => node.edge = result.unwrap_or_default(),
            }
            // A generator may begin and yield on one step, which is no pruned move.
            if node.look == Look::Pruned {
                node.look = Look::Done;
            }
        };
        CallTree { calls: &run.record, step }.labelled(self.levels, describe)
    }

    fn staged(&self) -> CodeStage<'_> {
        let name = |variable: usize| &self.variables[variable].name[..];
        match &self.stage {
            Stage::Turtle => CodeStage { name: TURTLE, ..CodeStage::default() },
            Stage::Calls => CodeStage { name: CALLS, ..CodeStage::default() },
            Stage::Search(search) => CodeStage {
                name: name(search.variable),
                shape: Some(search.shape()),
                has_stack: search.walk.has_calls(),
                layers: search
                    .layers
                    .iter()
                    .map(|it| (name(it.variable), it.role, it.is_shown))
                    .collect(),
            },
        }
    }

    fn moves_at(&self, step: u32) -> bool {
        match &self.stage {
            Stage::Calls => false,
            Stage::Turtle => self.drawing.moves_at(step),
            Stage::Search(search) => {
                let (world, _) = search.world(&self.run, &self.variables, step);
                search.moved(&self.run, &world, step).is_some_and(|(from, to)| from != to)
            }
        }
    }
}

impl Lesson for CodeLesson {
    fn record(&mut self) -> f64 {
        let Some(reader) = &mut self.reader else { return 1.0 };
        let done = reader.read(&mut self.run);
        if done >= 1.0 {
            self.reader = None;
            self.levels =
                self.run.record.entries().iter().map(|it| it.depth + 1).max().unwrap_or(0);
            self.variables = Variable::all(&self.run);
            self.candidates = Candidate::all(&self.run, &self.variables);
            if self.drawing.is_empty() {
                self.show(Candidate::likeliest(&self.candidates, &self.run, &self.variables));
            } else {
                self.stage = Stage::Turtle;
            }
        }
        done
    }

    fn chapters(&self) -> Vec<Chapter> {
        vec![("run", self.run.steps())]
    }

    fn seconds(&self, step: u32) -> f64 {
        let usual =
            (RUN_SECONDS / f64::from(self.run.steps())).clamp(STEP_SECONDS.0, STEP_SECONDS.1);
        if usual < MOVE_SECONDS && self.moves_at(step) { MOVE_SECONDS } else { usual }
    }

    fn cameras(&self, scene: &Scene) -> Vec<Camera> {
        vec![match &self.stage {
            Stage::Turtle => {
                let bounds = self.drawing.bounds();
                Camera::new(bounds, scene.area, TURTLE_MARGIN, scene.viewport, bounds.centre())
            }
            // The tree arranges itself to fit, so its world is the screen.
            Stage::Calls => {
                Camera::new(scene.area, scene.area, 0.0, Viewport::default(), Point::default())
            }
            Stage::Search(search) => {
                let (world, _) = search.world(&self.run, &self.variables, scene.step);
                art::camera(&world, search.walk.here(&self.run, &world, scene.step), scene)
            }
        }]
    }

    fn draw(&self, surface: &mut dyn Surface, scene: &Scene) {
        match &self.stage {
            Stage::Turtle => {
                self.drawing.draw(surface, &self.cameras(scene)[0], scene.step, scene.glide);
            }
            Stage::Calls => self.call_tree(scene.step).draw(surface, scene.area, scene.pointed),
            Stage::Search(search) => {
                let moment = &search.moment(&self.run, &self.variables, scene.step);
                let pointed =
                    scene.pointed.and_then(|it| search.walk.place(&self.run, &moment.world, it));
                let camera = art::camera(&moment.world, moment.moved.map(|it| it.1), scene);
                let (heap, wall, glide) = (&self.run.heap, search.wall, scene.glide);
                art::Picture { heap, moment, wall, camera, glide, pointed }.draw(surface);
            }
        }
    }

    fn hit(&self, at: Point, scene: &Scene) -> Option<Hit> {
        let tree = matches!(self.stage, Stage::Calls).then(|| self.call_tree(scene.step))?;
        Some(Hit { node: tree.node_at(scene.area, at), ..Hit::default() })
    }

    /// What is pointed at is always a call.
    fn has_node(&self, node: u32) -> bool {
        (node as usize) < self.run.calls.len()
    }

    fn tree(&self, step: u32) -> Option<Box<dyn Panel + '_>> {
        Some(Box::new(self.call_tree(step)))
    }

    fn outline(&self) -> String {
        let run = &self.run;
        let world = |it: &Candidate| (&self.variables[it.variable].name[..], it.shape);
        json(&CodeOutline {
            ending: &run.ending,
            is_partial: run.is_partial,
            input_ran_out: run.input_ran_out || run.ending.how == CodeEnd::WantsInput,
            has_calls: !run.calls.is_empty(),
            has_turtle: !self.drawing.is_empty(),
            worlds: self.candidates.iter().map(world).collect(),
        })
    }

    fn report(&self, step: u32, pointed: Option<u32>) -> String {
        json(&CodeReport::new(&self.run, step, pointed, self.staged()))
    }

    fn state(&self, step: u32) -> String {
        json(&State::new(&self.run, step))
    }

    fn result(&self) -> Option<String> {
        Some(json(&Outcome::new(&self.run)))
    }

    fn ask(&self, question: Request, step: u32) -> Option<String> {
        use CodeEvent::{Call, Raise, Return, Yield};
        let next =
            |events: &[CodeEvent]| self.run.record.next(step, |it| events.contains(&it.fact.event));
        answer!(question, {
            // A variable of a call, or without one a global.
            value_in_full(call: Option<u32>, name: String) -> String {
                report::value_in_full(&self.run, call, &name, step)?
            }
            next_call() -> u32 { next(&[Call])? }
            next_return() -> u32 { next(&[Return, Yield, Raise])? }
        })
    }

    fn command(&mut self, command: Request, _step: u32) -> bool {
        obey!(command, {
            put_on_stage(name: String) {
                let mut names = self.candidates.iter().map(|world| &self.variables[world.variable].name);
                match names.position(|candidate| *candidate == name) {
                    _ if name == TURTLE && !self.drawing.is_empty() => self.stage = Stage::Turtle,
                    None if name != CALLS => {}
                    candidate => self.show(candidate),
                }
                false
            }
            show_layer(name: String, is_shown: bool) {
                let Stage::Search(search) = &mut self.stage else { return None };
                let is_named = |variable: usize| self.variables[variable].name == name;
                for layer in search.layers.iter_mut().filter(|layer| is_named(layer.variable)) {
                    layer.is_shown = is_shown;
                }
                false
            }
        })
    }
}
