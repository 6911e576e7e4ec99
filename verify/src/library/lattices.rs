//! Posets and admissible pairs. A family is any finite list of short games, such as `day(2)`.

use std::borrow::Cow;
use std::ops::Deref;

use cgt::lattice::{AdmissiblePair, Poset};
use cgt::{Game, families, generate};
use proptest::sample::select;
use proptest::strategy::Strategy;

use super::families::listing;
use super::function::{Function, bind};
use super::lists::{Set, listed};
use crate::value::{Argument, Domain, Value};

/// A list of games with their order. Those of the days are built only once.
struct Family(Cow<'static, Poset>);

impl Argument for Family {
    const KIND: &str = "a finite list of short games, such as `day(2)`";

    fn from_value(value: &Value) -> Option<Family> {
        let games = Vec::<Game>::from_value(value)?;
        // Days are listed in turn, so a short list never makes a large day be built.
        let mut days = (0..).map_while(|n| Some((n, families::day(n).ok()?)));
        let day = days.find(|(_, day)| day.len() >= games.len()).filter(|(_, day)| *day == games);
        let known = day.and_then(|(n, _)| Poset::day(n).ok());
        Some(Family(known.map_or_else(|| Cow::Owned(Poset::new(games)), Cow::Borrowed)))
    }
}

impl Deref for Family {
    type Target = Poset;

    fn deref(&self) -> &Poset {
        &self.0
    }
}

pub(super) fn functions() -> Vec<Function> {
    let no_join = "the family has no least upper bound for these; try a later day";
    let no_meet = "the family has no greatest lower bound for these; try a later day";
    vec![
        bind("join", move |f: Family, games: Vec<Game>| f.join(games).ok_or(no_join)),
        bind("meet", move |f: Family, games: Vec<Game>| f.meet(games).ok_or(no_meet)),
        bind("top_cover", |f: Family, g| Set(f.top_cover(g))),
        bind("bottom_cover", |f: Family, g| Set(f.bottom_cover(g))),
        bind("join_irreducibles", |f: Family| Set(f.join_irreducibles())),
        bind("meet_irreducibles", |f: Family| Set(f.meet_irreducibles())),
        bind("levels", |f: Family| Vec::from_iter(f.levels().into_iter().map(Set))),
        bind("longest_chain", |f: Family| f.longest_chain()),
        bind("shortest_maximal_chain", |f: Family| f.shortest_maximal_chain()),
        bind("widest_antichain", |f: Family| Set(f.widest_antichain())),
        bind("antichains", |f: Family| listed(f.antichains().map(Set))),
        bind("is_antichain", |g: Vec<Game>| {
            (0..g.len()).all(|i| {
                cgt::budget::checkpoint();
                g[..i].iter().all(|other| other.partial_cmp(&g[i]).is_none())
            })
        }),
        bind("is_lattice", |f: Family| f.is_lattice()),
        bind("is_distributive", |f: Family| f.is_distributive()),
        bind("is_graded", |f: Family| f.is_graded()),
        bind("game_with_covers", |n, top: Vec<Game>, bottom: Vec<Game>| {
            AdmissiblePair::new(n, top, bottom).map(|pair| pair.game())
        }),
        bind("day_4_games", || {
            let day = listing(families::day);
            let sample = move |n| match n {
                4 => generate::day_four().boxed(),
                _ => select(day(n)).boxed(),
            };
            Domain::new("day_4_games", "birthday", [3, 2, 2, 1], listing(families::day))
                .sampled(4, sample)
        }),
    ]
}
