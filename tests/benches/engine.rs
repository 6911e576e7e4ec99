//! The engine and the evaluator on the workloads of docs/reference/performance.md. Results are remembered for
//! the life of a process, so each is timed once: name one on the command line to time it cold.

use cgt::rulesets::Bynum;
use cgt::{Game, families};
use divan::{Bencher, black_box};
use verify::Session;

fn main() {
    divan::Divan::from_args().sample_count(1).sample_size(1).main();
}

fn evaluate(text: &str) -> String {
    Session::default().evaluate(text).last().unwrap().unwrap()
}

#[divan::bench(args = [11, 18, 22])]
fn bynum_square(side: u32) -> Game {
    Bynum::cautious(side, side).value()
}

/// What `verify/python/benches/overhead.py` times from Python, on each pair of games born by day 2.
#[divan::bench(args = ["g <= h", "g + h", "g == h", "g.birthday()", "g.outcome()"])]
fn small_calls(bencher: Bencher, call: &str) {
    const ROUNDS: usize = 2000;
    let call: fn(Game, Game) = match call {
        "g <= h" => |g, h| _ = black_box(g <= h),
        "g + h" => |g, h| _ = black_box(g + h),
        "g == h" => |g, h| _ = black_box(g == h),
        "g.birthday()" => |g, _| _ = black_box(g.birthday()),
        _ => |g, _| _ = black_box(g.outcome()),
    };
    let games = families::day(2).unwrap();
    bencher.counter(ROUNDS * games.len().pow(2)).bench(|| {
        for _ in 0..ROUNDS {
            games.iter().for_each(|&g| games.iter().for_each(|&h| call(g, h)));
        }
    });
}

#[divan::bench]
fn compare_day_3() -> String {
    evaluate("count g, h in day(3): g <= h")
}

#[divan::bench]
fn sums_of_day_3() -> String {
    evaluate("count g, h in day(3): birthday(g + h) <= 4")
}

#[divan::bench]
fn dicotic_day_4() -> usize {
    families::dicotic_day(4).unwrap().len()
}

#[divan::bench]
fn reduced_day_4() -> usize {
    families::reduced_day(4).unwrap().len()
}

#[divan::bench(args = [10_000, 100_000])]
fn deep_up_sum(depth: u32) -> Option<Game> {
    Game::up_sum(&depth.into())
}
