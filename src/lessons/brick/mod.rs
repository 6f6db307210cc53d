//! The Amazing Brick lesson. The autopilot's timeline is one gate: its search, then its flight.
//! A person's is one frame. Either way, playback rolls over into the next.

mod art;
mod attributes;
mod experiments;
mod futures;
mod origin;
mod report;
mod search;

use crate::draw::palette::STAGE;
use crate::draw::{Camera, Point, Surface};
use crate::message::Result;
use crate::search::Algorithm;
use crate::settings::Settings;
use crate::settings::attribute::ALGORITHM;
use crate::view::report::{Hit, Outline, json};
use crate::view::subject::Subject;
use crate::view::{Chapter, Lesson, Panel, Request, Scene, answer, obey};
use crate::worlds::brick::{Action, Brick, FRAMES_PER_SECOND, Game, Outcome, Situation, Tactics};
use attributes::{ALTERNATE, IDLE, MEMO, PREDICTIONS};
use futures::{Futures, flight_to};
use origin::Origin;
use search::GateSearch;
use std::collections::VecDeque;

/// At the normal pace a search is shown in this long, or less if it is short.
const SEARCH_SECONDS: f64 = 0.8;
const SLOWEST_SEARCH_STEP: f64 = 0.008;
const GATES_A_SLICE: u32 = 8;
/// Keys pressed faster than the frames go by wait their turn, up to this many.
const KEYS_REMEMBERED: usize = 2;
const SLOWEST_BY_HAND: f64 = 0.25;

pub(crate) static LESSON: Subject = Subject {
    name: "brick",
    attributes: &[attributes::ALL],
    open: |opening| Ok(Box::new(BrickLesson::new(opening.settings, opening.previous())?)),
};

#[derive(Clone)]
struct Person {
    before: (Brick, f64),
    keys: VecDeque<Action>,
    /// The score from which gates count as theirs.
    credited_from: u32,
}

enum Pilot {
    /// On the way to the opening gate.
    Climbing,
    Search(Box<GateSearch>),
    Person(Person),
}

pub struct BrickLesson {
    origin: Origin,
    tactics: Tactics,
    shows_search: bool,
    /// As it was when the search began, or as the person has it now.
    game: Game,
    pilot: Pilot,
    /// Whether anything but the default autopilot has flown this game.
    strayed: bool,
}

impl BrickLesson {
    /// Flipping a switch keeps the `previous` game where it is, so that choices can be compared.
    pub fn new(settings: &Settings, previous: Option<&Self>) -> Result<Self> {
        let tactics = Tactics {
            algorithm: ALGORITHM.pick(&Algorithm::ALL, settings)?,
            idle: IDLE.is_on(settings)?,
            alternate: ALTERNATE.is_on(settings)?,
            memo: MEMO.is_on(settings)?,
            ..Tactics::AUTOPILOT
        };
        let (tactics, origin) = (tactics.checked()?, Origin::new(settings)?);
        let shows_search = PREDICTIONS.is_on(settings)?;
        let (game, pilot, strayed) = match previous.filter(|it| it.origin == origin) {
            Some(Self { game, pilot: Pilot::Person(person), .. }) => {
                (game.clone(), Pilot::Person(person.clone()), true)
            }
            Some(Self { game, pilot: Pilot::Search(_), strayed, .. }) => {
                (game.clone(), Pilot::Search(Box::new(GateSearch::new(game, tactics))), *strayed)
            }
            _ => (origin.game()?, Pilot::Climbing, origin.is_exact()),
        };
        Ok(Self { origin, tactics, shows_search, game, pilot, strayed })
    }

    fn search(&self) -> Option<&GateSearch> {
        if let Pilot::Search(search) = &self.pilot { Some(search) } else { None }
    }

    pub fn is_manual(&self) -> bool {
        matches!(self.pilot, Pilot::Person(_))
    }

    /// Plays the frames of the plan that have been flown by `step`.
    fn fly(&mut self, step: u32) {
        if let Pilot::Search(search) = &self.pilot {
            search.plan.actions[..search.flown(step)]
                .iter()
                .for_each(|&action| self.game.advance(action));
            self.strayed |= self.tactics != Tactics::AUTOPILOT;
        }
    }

    /// Begins the next timeline once this one has been played. False if the game cannot go on.
    pub fn roll_over(&mut self) -> bool {
        match &mut self.pilot {
            Pilot::Person(person) if !self.game.crashed => {
                person.before = (self.game.brick, self.game.floor);
                self.game.advance(person.keys.pop_front().unwrap_or(Action::Nothing));
            }
            // The search holds the floor still, so a plan that sinks far enough can meet it.
            Pilot::Search(search)
                if search.plan.outcome == Outcome::Found && !self.game.crashed =>
            {
                self.fly(self.steps());
                self.hand_back();
            }
            _ => return false,
        }
        true
    }

    /// Gives a person the brick as it is at `step`.
    pub fn take_over(&mut self, step: u32) {
        self.fly(step);
        let before = (self.game.brick, self.game.floor);
        // In flight, the autopilot's speed alone may carry the brick through the gate ahead.
        let credited_from = self.game.score() + u32::from(self.game.brick != Brick::START);
        self.pilot = Pilot::Person(Person { before, keys: VecDeque::new(), credited_from });
        self.strayed = true;
    }

    pub fn hand_back(&mut self) {
        self.pilot = Pilot::Search(Box::new(GateSearch::new(&self.game, self.tactics)));
    }

    pub fn steer(&mut self, action: Action) {
        if let Pilot::Person(person) = &mut self.pilot
            && person.keys.len() < KEYS_REMEMBERED
        {
            person.keys.push_back(action);
        }
    }

    /// Back to the ground, with the same level and the same pilot.
    pub fn restart(&mut self) {
        (self.game, self.strayed) = (Game::new(self.game.level), false);
        if self.is_manual() { self.take_over(0) } else { self.hand_back() }
    }

    pub(crate) fn search_outline(&self) -> Outline<'_> {
        let mut chapters = Vec::from_iter(self.search().map(|it| ("search", it.trace.steps())));
        if chapters.last().is_none_or(|search| search.1 < self.steps()) {
            chapters.push(("flight", self.steps()));
        }
        Outline { chapters, ..Outline::default() }
    }

    /// The brick and the floor at `step`.
    fn position(&self, step: u32) -> (Brick, f64) {
        match &self.pilot {
            Pilot::Search(search) => search.flight[search.flown(step)],
            Pilot::Person(person) if step == 0 => person.before,
            _ => (self.game.brick, self.game.floor),
        }
    }

    /// The same between frames, so that 30 frames a second are smooth on any display.
    fn gliding(&self, scene: &Scene) -> (Point, f64) {
        let (from, to) = (self.position(scene.step.saturating_sub(1)), self.position(scene.step));
        (
            art::middle(from.0).towards(art::middle(to.0), scene.glide),
            from.1 + (to.1 - from.1) * scene.glide,
        )
    }

    fn score(&self, step: u32) -> u32 {
        let has_passed = self.search().is_some_and(|it| it.flown(step) > 0 && step == it.steps());
        self.game.score() + u32::from(has_passed)
    }

    /// The search's current node, while it is the search that is on show.
    fn considered(&self, step: u32) -> Option<Brick> {
        let search = self.search().filter(|it| it.flown(step) == 0)?;
        Some(search.brick(search.trace.moment(step)?.current.unwrap_or(0)))
    }
}

impl Lesson for BrickLesson {
    fn record(&mut self) -> f64 {
        for _ in 0..GATES_A_SLICE {
            if !matches!(self.pilot, Pilot::Climbing) {
                return 1.0;
            }
            if self.game.score() >= self.origin.gate || self.game.fly_one_gate().actions.is_empty()
            {
                self.hand_back();
            }
        }
        f64::from(self.game.score()) / f64::from(self.origin.gate + 1)
    }

    fn steps(&self) -> u32 {
        self.search().map_or(1, GateSearch::steps)
    }

    fn seconds(&self, step: u32) -> f64 {
        match self.search().filter(|search| search.flown(step) == 0) {
            Some(_) if !self.shows_search => 0.0,
            Some(search) => {
                (SEARCH_SECONDS / f64::from(search.trace.steps())).min(SLOWEST_SEARCH_STEP)
            }
            None => 1.0 / FRAMES_PER_SECOND,
        }
    }

    fn cameras(&self, scene: &Scene) -> Vec<Camera> {
        let (brick, floor) = self.gliding(scene);
        let action = self.considered(scene.step).map_or(brick, art::middle);
        vec![Camera::new(art::view(floor), scene.area, 0.0, scene.viewport, action)]
    }

    fn draw(&self, surface: &mut dyn Surface, scene: &Scene) {
        let (camera, (brick, floor)) = (self.cameras(scene)[0], self.gliding(scene));
        surface.rects(&[scene.area], STAGE);
        surface.clipped(camera.screen_rect(art::view(floor)), &mut |surface| {
            art::level(surface, &camera, &self.game);
            if let Some(search) = self.search().filter(|_| self.shows_search) {
                art::predictions(surface, &camera, search, scene);
            }
            art::brick(surface, &camera, brick, self.game.crashed);
            if let Some((search, node)) = self.search().zip(scene.pointed) {
                let flight = search.has_node(node).then(|| vec![search.brick(node)]);
                art::pointer(
                    surface,
                    &camera,
                    &flight.or(flight_to(search, node)).unwrap_or_default(),
                );
            }
        });
    }

    fn hit(&self, at: Point, &Scene { step, .. }: &Scene) -> Option<Hit> {
        let search = self.search()?;
        let is_near = |&node: &u32| (art::middle(search.brick(node)) - at).length() < 4.0;
        Some(Hit { node: (0..search.trace.opened_by(step)).rev().find(is_near), ..Hit::default() })
    }

    fn state(&self, step: u32) -> String {
        json(&self.public_state(step))
    }

    fn chapters(&self) -> Vec<Chapter> {
        self.search_outline().chapters
    }

    /// A person may slow the game down, but never has it faster than its own pace.
    fn pace(&self, speed: f64) -> f64 {
        if self.is_manual() { speed.clamp(SLOWEST_BY_HAND, 1.0) } else { speed }
    }

    fn roll_over(&mut self) -> bool {
        self.roll_over()
    }

    fn start_over(&mut self) -> bool {
        let has_crashed = self.game.crashed;
        if has_crashed {
            self.restart();
        }
        has_crashed
    }

    fn tree(&self, step: u32) -> Option<Box<dyn Panel + '_>> {
        let search = self.search()?;
        Some(Box::new(Futures { search, step: step.min(search.trace.steps()) }))
    }

    fn outline(&self) -> String {
        json(&self.search_outline())
    }

    fn report(&self, step: u32, pointed: Option<u32>) -> String {
        json(&self.search_report(step, pointed))
    }

    fn next_dead_end(&self, step: u32) -> Option<u32> {
        self.search()?.trace.next_dead_end(step)
    }

    fn ask(&self, question: Request, _step: u32) -> Option<String> {
        answer!(question, {
            is_bouncing() -> bool { self.search()?.is_bouncing() }
            // The brick, the obstacles, the floor and the height to reach.
            situation() -> ([f64; 4], Vec<[f64; 4]>, f64, f64) {
                let Situation { state: Brick { x, y, vx, vy }, obstacles, floor, goal_y } =
                    self.game.situation();
                let boxes = obstacles.iter().map(|wall| [wall.x, wall.y, wall.width, wall.height]);
                ([x, y, vx, vy], boxes.collect::<Vec<_>>(), floor, goal_y)
            }
            try_out(bfs: bool, idle: bool, alternate: bool, memo: bool, gate: Option<u32>) -> (Outcome, u32) {
                let algorithm = if bfs { Algorithm::Bfs } else { Algorithm::Dfs };
                let tactics = Tactics { algorithm, idle, alternate, memo, ..self.tactics };
                experiments::cost(&self.game, tactics, gate)
            }
        })
    }

    fn command(&mut self, command: Request, step: u32) -> bool {
        obey!(command, {
            take_over() { self.take_over(step); true }
            hand_back() { self.hand_back(); true }
            restart() { self.restart(); true }
            steer(left: bool) { self.steer(if left { Action::Left } else { Action::Right }); false }
        })
    }
}
