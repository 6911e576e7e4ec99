//! The domains of short games.

use cgt::families::{self, TooLarge};
use cgt::{Game, generate};
use proptest::strategy::Strategy;

use super::function::{Function, bind};
use crate::value::Domain;

pub(super) fn functions() -> Vec<Function> {
    vec![
        bind("day", families::day),
        bind("dicotic_day", families::dicotic_day),
        bind("number_day", families::number_day),
        bind("form_day", families::form_day),
        bind("integers", || {
            let outward = |size| {
                (0..=2 * i64::from(size)).map(|i| if i % 2 == 0 { -i / 2 } else { i / 2 + 1 })
            };
            Domain::new("integers", "absolute value", [16, 5, 5, 2], move |size| {
                outward(size).collect()
            })
            .deep(64)
            .sampled(128, |size| -i64::from(size)..=i64::from(size))
        }),
        bind("numbers", || {
            Domain::new("numbers", "birthday", [5, 3, 3, 2], listing(families::number_day))
                .deep(8)
                .sampled(12, generate::numbers)
        }),
        bind("games", || {
            Domain::new("games", "birthday", [3, 2, 2, 1], listing(families::day))
                .deep_also("dicotic_day(4) and reduced_day(4)", || {
                    let day_four = [families::dicotic_day, families::reduced_day]
                        .map(|family| listing(family)(4));
                    day_four
                        .concat()
                        .into_iter()
                        .filter(|game| game.birthday() == 4)
                        .map(Into::into)
                        .collect()
                })
                .sampled(6, generate::games)
        }),
        bind("dicotics", || {
            Domain::new("dicotics", "birthday", [3, 3, 2, 2], listing(families::dicotic_day))
                .deep(4)
                .sampled(6, generate::dicotics)
        }),
        bind("forms", || {
            Domain::new("forms", "formal birthday", [2, 2, 1, 1], listing(families::form_day))
                .sampled(4, generate::forms)
        }),
        bind("uptimals", || {
            let values =
                |digits| families::uptimals(digits).map(|uptimal| Game::from(&uptimal)).collect();
            Domain::new("uptimals", "digit count", [4, 2, 2, 1], values).sampled(6, |digits| {
                generate::uptimals(digits).prop_map(|uptimal| Game::from(&uptimal))
            })
        }),
    ]
}

/// A family's members by size, for sizes within its limit.
pub(super) fn listing<T: Clone>(
    family: fn(u32) -> Result<&'static [T], TooLarge>,
) -> impl Fn(u32) -> Vec<T> {
    move |size| family(size).expect("a domain lists only what its family can").to_vec()
}
