use crate::{field, reference};
use dfs_lab::worlds::brick::{Action, Brick, Obstacle, Outcome, Situation, Tactics};
use dfs_lab::{Algorithm, plan_brick};
use serde_json::Value;
use std::collections::{HashSet, VecDeque};

fn brick(state: &Value) -> Brick {
    let [x, y, vx, vy] = ["x", "y", "vx", "vy"].map(|name| field(state, name));
    Brick { x, y, vx, vy }
}

fn actions(object: &Value) -> Vec<Action> {
    let action = |digit| [Action::Nothing, Action::Left, Action::Right][usize::from(digit - b'0')];
    field::<String>(object, "actions").bytes().map(action).collect()
}

fn situation(case: &Value) -> Situation {
    let numbers: Vec<f64> = field(case, "obstacles");
    let boxes = numbers.as_chunks().0.iter();
    Situation {
        state: brick(&case["state"]),
        obstacles: boxes.map(|&[x, y, width, height]| Obstacle { x, y, width, height }).collect(),
        floor: field(case, "floor"),
        goal_y: field(case, "goalY"),
    }
}

fn cases() -> Vec<Value> {
    field(&reference("brick"), "cases")
}

#[test]
fn plans_and_counts_are_those_of_the_original() {
    for case in cases() {
        let plan = plan_brick(situation(&case), Tactics::ARTICLE).unwrap();
        assert_eq!(plan.actions, actions(&case["expect"]));
        assert_eq!(plan.tried, field::<u32>(&case["expect"], "tried"));
    }
}

#[test]
fn flights_end_where_the_original_ends() {
    for flight in field::<Vec<Value>>(&reference("brick"), "flights") {
        let end = actions(&flight).into_iter().fold(Brick::START, Brick::after);
        assert_eq!(end, brick(&flight["end"]));
    }
}

/// The search as the rules state it, with no engine.
struct Plain<'a> {
    situation: &'a Situation,
    tactics: Tactics,
    seen: HashSet<[i64; 4]>,
    tried: u32,
}

impl Plain<'_> {
    fn moves(&self, depth: usize) -> Vec<Action> {
        let mut moves = vec![Action::Left, Action::Right];
        if self.tactics.alternate && depth % 2 == 1 {
            moves.reverse();
        }
        if self.tactics.idle {
            moves.insert(0, Action::Nothing);
        }
        moves
    }

    fn is_new(&mut self, Brick { x, y, vx, vy }: Brick) -> bool {
        !self.tactics.memo || self.seen.insert([x, y, vx, vy].map(|it| (it * 100.0).round() as i64))
    }

    fn simulate(&mut self, state: Brick, action: Action) -> Option<Brick> {
        self.tried += 1;
        let next = state.after(action);
        let crashes = next.crashes(&self.situation.obstacles, self.situation.floor);
        (self.tried <= self.tactics.budget && !crashes && self.is_new(next)).then_some(next)
    }

    fn dfs(&mut self, state: Brick, depth: usize) -> Option<Vec<Action>> {
        self.moves(depth).into_iter().find_map(|action| {
            let next = self.simulate(state, action)?;
            let scores = next.passes(self.situation.goal_y);
            let rest = if scores { vec![] } else { self.dfs(next, depth + 1)? };
            Some([vec![action], rest].concat())
        })
    }

    fn bfs(&mut self, start: Brick) -> Option<Vec<Action>> {
        let mut queue = VecDeque::from([(start, vec![])]);
        while let Some((state, before)) = queue.pop_front() {
            for action in self.moves(before.len()) {
                let Some(next) = self.simulate(state, action) else { continue };
                let plan = [&before[..], &[action]].concat();
                if next.passes(self.situation.goal_y) {
                    return Some(plan);
                }
                queue.push_back((next, plan));
            }
        }
        None
    }
}

#[test]
fn every_set_of_switches_agrees_with_a_plain_search() {
    // With three moves the brick can hover, and the recursion goes as deep as the budget lets it.
    let roomy = std::thread::Builder::new().stack_size(256 << 20);
    roomy.spawn(compare_switches).unwrap().join().unwrap();
}

fn compare_switches() {
    for (case, switches) in cases().iter().step_by(3).flat_map(|it| (0..16).map(move |n| (it, n))) {
        let [bfs, idle, alternate, memo] = [1, 2, 4, 8].map(|bit| switches & bit != 0);
        let algorithm = if bfs { Algorithm::Bfs } else { Algorithm::Dfs };
        let tactics = Tactics { algorithm, idle, alternate, memo, budget: 80_000 };
        let situation = situation(case);
        let mut plain = Plain { situation: &situation, tactics, seen: HashSet::new(), tried: 0 };
        plain.is_new(situation.state);
        let expected = if bfs { plain.bfs(situation.state) } else { plain.dfs(situation.state, 0) };
        let plan = plan_brick(situation.clone(), tactics).unwrap();
        assert_eq!(plan.outcome == Outcome::GaveUp, plain.tried > tactics.budget, "{tactics:?}");
        assert_eq!(plan.tried, plain.tried.min(tactics.budget), "{tactics:?}");
        assert_eq!(plan.actions, expected.unwrap_or_default(), "{tactics:?}");
    }
}

#[test]
fn a_budget_that_just_suffices_finds_the_plan() {
    let near = Situation { state: Brick::START, obstacles: vec![], floor: 490.0, goal_y: 410.0 };
    for algorithm in [Algorithm::Dfs, Algorithm::Bfs] {
        let plan = |budget| {
            plan_brick(near.clone(), Tactics { algorithm, budget, ..Tactics::ARTICLE }).unwrap()
        };
        let needed = plan(1000).tried;
        assert_eq!(
            [plan(needed - 1).outcome, plan(needed).outcome],
            [Outcome::GaveUp, Outcome::Found]
        );
    }
}
