//! Comparisons and outcomes.

use cgt::{Form, Game, Outcome, Player};

use super::function::{Function, bind};
use crate::value::Comparison;

pub(super) fn functions() -> Vec<Function> {
    vec![
        bind("compare", |g: Form, h: Form| Comparison(g.compare(h))),
        bind("compare", |g: Game, h: Game| Comparison(g.partial_cmp(&h))),
        bind("compare", |a: Outcome, b: Outcome| {
            let as_good = |p| !a.wins_moving_first(p) || b.wins_moving_first(p);
            let as_bad = |p| a.wins_moving_first(p) || !b.wins_moving_first(p);
            let le = as_good(Player::Left) && as_bad(Player::Right);
            let ge = as_bad(Player::Left) && as_good(Player::Right);
            Comparison(Outcome::from_first_mover(|player| !player.orient(le, ge).0).sign())
        }),
        bind("outcome", Form::outcome),
        bind("outcome", Game::outcome),
        bind("L", || Outcome::L),
        bind("R", || Outcome::R),
        bind("N", || Outcome::N),
        bind("P", || Outcome::P),
    ]
}
