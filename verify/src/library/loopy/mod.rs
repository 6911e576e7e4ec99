//! Loopy games, stoppers, and reduced canonical forms.

mod graphs;

use std::num::NonZero;

use cgt::Player::{Left, Right};
use cgt::loopy::{NoVariety, NotAStopper, Stop};
use cgt::{Game, Integer, LoopyGame, LoopyOutcome, Player, Side, Stopper, families, generate};

use super::families::listing;
use super::function::{Function, bind};
use crate::error::Undecided;
use crate::value::{Argument, Comparison, Domain, Stopping, Value};

pub(super) fn functions() -> Vec<Function> {
    // A graph is also a value, so what treats it as written comes first.
    [graphs::functions(), constants(), arithmetic(), invariants(), domains()].concat()
}

fn constants() -> Vec<Function> {
    use LoopyOutcome::{D, NCheck, NHat, PCheck, PHat};

    vec![
        bind("on", Stopper::on),
        bind("off", Stopper::off),
        bind("over", Stopper::over),
        bind("under", Stopper::under),
        bind("dud", LoopyGame::dud),
        bind("tis", LoopyGame::tis),
        bind("tisn", LoopyGame::tisn),
        bind("^[]", |_: On| Stopper::up_sum_on()),
        bind("^<>", |_: On| Stopper::up_power_on()),
        bind("D", || D),
        bind("NHat", || NHat),
        bind("PHat", || PHat),
        bind("NCheck", || NCheck),
        bind("PCheck", || PCheck),
    ]
}

fn arithmetic() -> Vec<Function> {
    type G = LoopyGame;

    vec![
        bind("+", |g: G, h: G| g.simplified_sum(&h)),
        bind("-", |g: G, h: G| g.simplified_sum(&-h)),
        bind("-", |g: G| -g),
        bind("-", |side: Side| -side),
        bind(".", |n: Integer, g: G| g.times(n)),
        bind("&", |s: G, t: G| G::with_sides(s, t)),
        bind("times", |n: Integer, g: G| g.times(n)),
        bind("sum", |list: Vec<G>| {
            list.iter().fold(G::from(Game::ZERO), |sum, game| sum.simplified_sum(game))
        }),
        bind("upsum", |g: G, h: G| g.upsum(&h)),
        bind("downsum", |g: G, h: G| g.downsum(&h)),
        bind("compare", |g: G, h: G| Comparison(g.partial_cmp(&h))),
        bind("compare", |s: Side, t: Side| match s.favoured().zip(t.favoured()) {
            Some((a, b)) if a != b => {
                Err("an onside and an offside compare only if one is a stopper")
            }
            _ => Ok(Comparison(s.partial_cmp(&t))),
        }),
        bind("compare", |a: LoopyOutcome, b: LoopyOutcome| Comparison(a.partial_cmp(&b))),
    ]
}

fn invariants() -> Vec<Function> {
    type G = LoopyGame;

    vec![
        bind("outcome", |g: G| g.outcome()),
        bind("outcome_hat", |g: G| g.outcome().biased(Left)),
        bind("outcome_check", |g: G| g.outcome().biased(Right)),
        bind("left_survives", |g: G| g.outcome().survives(Left, Right)),
        bind("right_survives", |g: G| g.outcome().survives(Right, Left)),
        bind("onside", |g: G| g.onside().clone()),
        bind("offside", |g: G| g.offside().clone()),
        bind("is_stopper", |g: Stopping| g.0.is_ok()),
        bind("is_short", short_and(|_| true)),
        bind("is_number", short_and(Game::is_number)),
        bind("is_integer", short_and(Game::is_integer)),
        bind("is_nimber", short_and(Game::is_nimber)),
        bind("is_infinitesimal", |g: G| {
            match Player::BOTH.map(|player| Some(g.side(player).as_stopper()?.is_infinitesimal())) {
                [Some(true), Some(true)] => Ok(true),
                sides if sides.contains(&Some(false)) => Ok(false),
                _ => Err(Undecided("a side of it equals no stopper".into())),
            }
        }),
        bind("in_inf", |g: Game, n: u32| match NonZero::new(n) {
            Some(n) => Ok(g.is_in_inf(n)),
            None => Err("`n` must be at least 1"),
        }),
        bind("degree", of_stopper(Stopper::degree)),
        bind("left_options", of_stopper(|s| Vec::from_iter(s.options(Left)))),
        bind("right_options", of_stopper(|s| Vec::from_iter(s.options(Right)))),
        bind("followers", of_stopper(Stopper::followers)),
        bind("follower_count", of_stopper(|s| G::from(s).positions().len())),
        bind("left_stop", of_stopper(|s| s.stop(Left))),
        bind("right_stop", of_stopper(|s| s.stop(Right))),
        bind("is_stop", |s: Stopper| s.as_stop().is_some()),
        bind("is_stoppish", |s: Stopper| s.is_stoppish()),
        bind("is_plumtree", |s: Stopper| s.is_plumtree()),
        bind("is_dicotic", |s: Stopper| s.is_dicotic()),
        bind("is_numberish", |s: Stopper| s.is_numberish()),
        bind("is_pseudonumber", |s: Stopper| s.is_pseudonumber()),
        bind("is_idempotent", |g: G| g.is_idempotent()),
        bind("is_stable", |s: Stopper| match s.variety() {
            Err(NoVariety::NotAStopper(_)) => {
                Err(Undecided("a sum in its varieties is no stopper".into()))
            }
            variety => Ok(variety.is_ok()),
        }),
        bind("variety", |g: Stopping| g.0?.variety()),
        bind("upsum_variety", |g: Stopping, d: Stopping| g.0?.upsum_variety(&d.0?)),
        bind("downsum_variety", |g: Stopping, d: Stopping| g.0?.downsum_variety(&d.0?)),
        bind("rcf", Game::reduced),
        bind("rcf", of_stopper(Stopper::reduced)),
        bind("inf_ge", |g: Stopping, h: Stopping| {
            Ok::<_, NotAStopper>(g.0?.is_inf_at_least(&h.0?))
        }),
    ]
}

fn domains() -> Vec<Function> {
    vec![
        bind("reduced_day", families::reduced_day),
        bind("stoppers", families::stoppers),
        bind("stoppers", || {
            Domain::new("stoppers", "size", [3, 3, 2, 1], listing(families::stoppers))
                .of_games(young)
                .sampled(8, generate::stoppers)
        }),
        bind("loopy_games", || {
            let values = |nodes| {
                let mut values = Vec::new();
                for game in listing(families::loopy_graphs)(nodes) {
                    if !values.contains(&game) {
                        values.push(game);
                    }
                }
                values
            };
            Domain::new("loopy_games", "size", [2, 2, 2, 1], values)
                .of_games(young)
                .sampled(8, generate::loopy_games)
        }),
    ]
}

/// Beside a loopy game, even a number is played out move by move.
fn young(game: Game) -> Option<Value> {
    (game.birthday() <= 12).then(|| game.into())
}

fn of_stopper<T>(body: fn(&Stopper) -> T) -> impl Fn(Stopping) -> Result<T, NotAStopper> {
    move |game| game.0.map(|stopper| body(&stopper))
}

fn short_and(test: fn(Game) -> bool) -> impl Fn(Stopping) -> bool {
    move |game| game.0.ok().and_then(|stopper| stopper.as_game()).is_some_and(test)
}

/// The one loopy exponent.
struct On;

impl Argument for On {
    const KIND: &str = "a dyadic number or `on`";

    fn from_value(value: &Value) -> Option<On> {
        (Stopper::from_value(value)?.as_stop()? == Stop::On).then_some(On)
    }
}
