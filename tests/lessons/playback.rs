//! The clock: a step is the same however it was reached, and steps come at the promised pace.

use super::{ALGORITHMS, Dice, load, open, report, state};
use crate::draw::Svg;
use crate::player::{Player, SLOWEST};
use serde_json::Value;

fn everything(player: &Player) -> (Value, Value, String) {
    let (lesson, mut svg) = (player.lesson().unwrap(), Svg::new(640.0, 480.0));
    lesson.draw(&mut svg, &player.scene());
    lesson.tree(player.step()).unwrap().draw(&mut svg, player.area, None);
    (state(player), report(player), svg.finish())
}

#[test]
fn a_step_is_the_same_however_it_was_reached() {
    for (case, mut dice) in Dice::each(120).enumerate() {
        let board = dice.board();
        let address = match case % 10 {
            0 => format!("lesson=brick&seed={case}"),
            1 => format!("{board}&compare=bfs"),
            _ => format!("{board}&algorithm={}", dice.pick(&ALGORITHMS)),
        };
        // This one has shown another search of the same board first.
        let mut wanderer = open(&format!("{board}&algorithm=stack"));
        wanderer.seek(5);
        load(&mut wanderer, &address).unwrap();
        let edition = wanderer.edition;
        for _ in 0..8 {
            if dice.below(2) == 0 {
                wanderer.seek(dice.below(wanderer.steps() + 2));
            } else {
                wanderer.speed = dice.pick(&[SLOWEST, 1.0, 7.0, 100.0]);
                wanderer.play();
                (0..dice.below(20)).for_each(|_| _ = wanderer.tick(0.017));
                wanderer.pause();
            }
            let gate = state(&wanderer)["gate"].as_u64().filter(|_| wanderer.edition != edition);
            let mut direct = open(&format!("{address}&gate={}", gate.unwrap_or(0)));
            direct.seek(wanderer.step());
            assert!(everything(&direct) == everything(&wanderer), "{} of {address}", direct.step());
        }
    }
}

/// Plays for a time on a display of `rate` frames a second, and says how often the end came.
pub fn play_for(player: &mut Player, seconds: f64, rate: f64) -> usize {
    player.play();
    (0..(seconds * rate).round() as u32).filter(|_| player.tick(1.0 / rate)).count()
}

pub const RATES: [f64; 7] = [10.0, 24.0, 30.0, 60.0, 144.0, 360.0, 5000.0];

#[test]
fn the_slowest_speed_is_a_step_a_second() {
    for address in ["seed=1", "lesson=graph", "lesson=brick", "seed=1&phase=search&compare=bfs"] {
        for rate in RATES {
            let mut player = open(address);
            player.speed = SLOWEST;
            play_for(&mut player, 9.5, rate);
            assert_eq!(player.step(), 10, "{address} at {rate}");
        }
    }
}

#[test]
fn the_fastest_speed_plays_any_maze_in_a_few_seconds_and_ends_once() {
    for size in ["rows=1&cols=1", "rows=20&cols=20", "rows=1&cols=50000", "rows=400&cols=400"] {
        let mut player = open(size);
        player.speed = f64::INFINITY;
        for rate in RATES {
            assert_eq!(play_for(&mut player, 4.2, rate), 1, "{size} at {rate}");
            assert_eq!((player.step(), player.is_playing()), (player.steps(), false));
        }
    }
}

#[test]
fn the_pace_does_not_depend_on_the_display() {
    let mut player = open("rows=100&cols=100");
    for speed in [0.3, 1.0, 16.0, 64.0, 65.0, 256.0] {
        player.speed = speed;
        let reached = RATES.map(|rate| {
            player.seek(0);
            play_for(&mut player, 2.0, rate);
            player.step()
        });
        assert!(reached.iter().all(|it| *it > 0 && it.abs_diff(reached[0]) <= 1), "{reached:?}");
    }
}

#[test]
fn a_stall_does_not_leap_ahead_and_a_pause_holds() {
    let (mut stalled, mut smooth) = (open("seed=1"), open("seed=1"));
    play_for(&mut smooth, 0.1, 10.0);
    stalled.play();
    stalled.tick(60.0);
    assert_eq!(stalled.step(), smooth.step());
    stalled.pause();
    stalled.tick(0.1);
    assert_eq!(stalled.step(), smooth.step());
}
