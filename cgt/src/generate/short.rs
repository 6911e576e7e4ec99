//! proptest strategies for short games.

use std::ops::Bound;

use proptest::arbitrary::Arbitrary;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::families::{day, dicotic_day, form_day, impartial_form_day};
use crate::{Dyadic, Form, Game, Nimber};

/// Numbers born by the given day.
pub fn numbers(birthday: u32) -> BoxedStrategy<Dyadic> {
    // Each sign picks one half of the interval that is left.
    let signs = vec(any::<bool>(), 0..=birthday as usize);
    let numbers = signs.prop_map(|signs| {
        let (mut lower, mut number, mut upper) = (Bound::Unbounded, Dyadic::ZERO, Bound::Unbounded);
        for down in signs {
            if down {
                upper = Bound::Excluded(number);
            } else {
                lower = Bound::Excluded(number);
            }
            number = Dyadic::simplest(lower.as_ref(), upper.as_ref()).unwrap_or_default();
        }
        number
    });
    numbers.boxed()
}

/// Values born by the given day. Random options mostly simplify to a number, so each value's options
/// are given to the players whichever way round makes it born later.
pub fn games(birthday: u32) -> BoxedStrategy<Game> {
    match birthday {
        ..=2 if let Ok(all) = day(birthday) => select(all).boxed(),
        _ => {
            let earlier = games(birthday - 1);
            let number = numbers(birthday).prop_map(Game::from);
            prop_oneof![2 => earlier.clone(), 1 => number, 1 => dicotics(birthday), 8 => parent(earlier)].boxed()
        }
    }
}

/// Dicotic values born by the given day.
pub fn dicotics(birthday: u32) -> BoxedStrategy<Game> {
    match birthday {
        ..=2 if let Ok(all) = dicotic_day(birthday) => select(all).boxed(),
        _ => {
            let earlier = dicotics(birthday - 1);
            let most_ups = i64::from(birthday) - 1;
            let up_star = (-most_ups..=most_ups, 0..4u64)
                .prop_map(|(ups, star)| Game::ups(ups) + Nimber::from(star).into())
                .prop_filter("born too late", move |game| game.day() <= birthday);
            prop_oneof![2 => earlier.clone(), 1 => up_star, 8 => parent(earlier)].boxed()
        }
    }
}

/// A value with up to three options a side, either way round, whichever is born later.
fn parent(option: BoxedStrategy<Game>) -> impl Strategy<Value = Game> {
    (vec(option.clone(), 1..=3), vec(option, 1..=3)).prop_map(|(first, second)| {
        let swapped = Game::new(second.iter().copied(), first.iter().copied());
        std::cmp::max_by_key(swapped, Game::new(first, second), |game| game.day())
    })
}

/// Forms of formal birthday at most the given one.
pub fn forms(birthday: u32) -> BoxedStrategy<Form> {
    match birthday {
        ..=1 if let Ok(all) = form_day(birthday) => select(all).boxed(),
        _ => {
            let earlier = forms(birthday - 1);
            let side = || prop_oneof![1 => Just(vec![]), 7 => vec(earlier.clone(), 1..=3)];
            let parent = (side(), side()).prop_map(|(left, right)| Form::new(left, right));
            prop_oneof![2 => earlier.clone(), 5 => parent].boxed()
        }
    }
}

/// Impartial forms of formal birthday at most the given one.
pub fn impartial_forms(birthday: u32) -> BoxedStrategy<Form> {
    match birthday {
        ..=3 if let Ok(all) = impartial_form_day(birthday) => select(all).boxed(),
        _ => vec(impartial_forms(birthday - 1), 0..=4)
            .prop_map(|set| Form::new(set.clone(), set))
            .boxed(),
    }
}

macro_rules! arbitrary {
    ($($type:ty: $strategy:expr;)*) => {$(
        impl Arbitrary for $type {
            type Parameters = ();
            type Strategy = BoxedStrategy<$type>;

            fn arbitrary_with((): ()) -> Self::Strategy {
                $strategy.boxed()
            }
        }
    )*};
}
arbitrary! {
    Dyadic: numbers(12);
    Nimber: (0..16u64).prop_map(Nimber::from);
    Game: games(5);
    Form: forms(4);
}
