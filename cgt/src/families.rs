//! The games born by a given day. Each family is built once, and listed simplest first. Past its
//! largest argument, each gives [`TooLarge`].
//!
//! ```
//! let day_1 = cgt::families::day(1)?;
//! assert_eq!(format!("{day_1:?}"), "[0, 1, -1, *]");
//! # Ok::<(), cgt::families::TooLarge>(())
//! ```

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Player::{self, Left, Right};
use crate::engine::{List, parallel, undominated};
pub use crate::uptimal::uptimals;
use crate::{Dyadic, Form, Game, budget};

pub use crate::loopy::families::{loopy_graphs, stopper_graphs, stoppers};
pub use crate::reduced::reduced_day;

/// A family that is too large to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the family is too large to list past {limit}")]
pub struct TooLarge {
    pub(crate) limit: u32,
}

impl TooLarge {
    /// The largest argument for which the family can be listed.
    pub fn limit(&self) -> u32 {
        self.limit
    }
}

/// The values born by day `n`: 1, 4, 22 and 1474 of them, for `n` up to 3.
pub fn day(n: u32) -> Result<&'static [Game], TooLarge> {
    static DAYS: [OnceLock<Vec<Game>>; 4] = [const { OnceLock::new() }; 4];

    cached_family(&DAYS, n, || Ok(if n == 0 { vec![Game::ZERO] } else { born_from(day(n - 1)?) }))
}

/// The dicotic values born by day `n`: 1, 2, 7, 67 and 534,483 of them, for `n` up to 4.
pub fn dicotic_day(n: u32) -> Result<&'static [Game], TooLarge> {
    static DAYS: [OnceLock<Vec<Game>>; 5] = [const { OnceLock::new() }; 5];

    cached_family(&DAYS, n, || {
        let mut games = if n == 0 { vec![Game::ZERO] } else { born_from(dicotic_day(n - 1)?) };
        games.retain(|game| game.is_dicotic());
        Ok(games)
    })
}

/// The forms of formal birthday at most `n`: 1, 4 and 256 of them, for `n` up to 2.
pub fn form_day(n: u32) -> Result<&'static [Form], TooLarge> {
    static DAYS: [OnceLock<Vec<Form>>; 3] = [const { OnceLock::new() }; 3];

    cached_family(&DAYS, n, || {
        let sides = subsets(if n == 0 { &[] } else { form_day(n - 1)? }, |_, _| true);
        let pairs = sides.iter().flat_map(|left| sides.iter().map(move |right| (left, right)));
        let mut forms: Vec<_> =
            pairs.map(|(left, right)| Form::new(left.clone(), right.clone())).collect();
        Form::sort(&mut forms);
        Ok(forms)
    })
}

/// The impartial forms of formal birthday at most `n`: 1, 2, 4, 16 and 65,536 of them, for `n` up to 4.
pub fn impartial_form_day(n: u32) -> Result<&'static [Form], TooLarge> {
    static DAYS: [OnceLock<Vec<Form>>; 5] = [const { OnceLock::new() }; 5];

    cached_family(&DAYS, n, || {
        let sets = subsets(if n == 0 { &[] } else { impartial_form_day(n - 1)? }, |_, _| true);
        let mut forms = Vec::from_iter(sets.into_iter().map(|set| Form::new(set.clone(), set)));
        Form::sort(&mut forms);
        Ok(forms)
    })
}

/// The `2^(n + 1) - 1` numbers born by day `n`, for `n` up to 16.
pub fn number_day(n: u32) -> Result<&'static [Game], TooLarge> {
    static DAYS: [OnceLock<Vec<Game>>; 17] = [const { OnceLock::new() }; 17];

    cached_family(&DAYS, n, || {
        // A number with denominator 2^k is born k days after the integer just beyond it.
        let with_exponent = |k: u32| {
            let largest = i64::from(n - k) << k;
            let numerators = (-largest..=largest).filter(move |m| k == 0 || m % 2 != 0);
            numerators.map(move |m| Dyadic::new(m, k).into())
        };
        let mut numbers: Vec<Game> = (0..=n).flat_map(with_exponent).collect();
        Game::sort(&mut numbers);
        Ok(numbers)
    })
}

/// The family in cell `n`, built if need be. It is built outside the cell, so that a worker which
/// helps to build it can also ask for it.
pub(crate) fn cached_family<T>(
    cells: &'static [OnceLock<Vec<T>>],
    n: u32,
    build: impl FnOnce() -> Result<Vec<T>, TooLarge>,
) -> Result<&'static [T], TooLarge> {
    let cell = cells.get(n as usize).ok_or(TooLarge { limit: cells.len() as u32 - 1 })?;
    if let Some(members) = cell.get() {
        return Ok(members);
    }
    let members = build()?;
    Ok(cell.get_or_init(|| members))
}

/// The values whose options are all in the pool.
///
/// Such a value is fixed by its two covers: the top one is the least members of the pool above it,
/// and the bottom one the greatest below it. By the gift horse principle, Left may as well have every
/// member that is not above the value as an option, and Right every member that is not below it. So
/// this tries each pair of covers with one wholly above the other, which are far fewer than the pairs
/// of sets of options.
fn born_from(pool: &[Game]) -> Vec<Game> {
    let covers = antichains(pool);
    let right_options: FxHashMap<_, _> =
        covers.iter().map(|bottom| (bottom, options_for_cover(pool, Right, bottom))).collect();
    sorted_union(&covers, |top| {
        let left_options = options_for_cover(pool, Left, top);
        let below_top = pool.iter().copied().filter(|game| top.iter().all(|above| game <= above));
        let bottoms = antichains(&Vec::from_iter(below_top));
        let value = |bottom| Game::new(left_options.clone(), right_options[&bottom].clone());
        bottoms.into_iter().map(value).collect()
    })
}

/// The player's best options in the pool, among those that are not as good as any game of the cover.
fn options_for_cover(pool: &[Game], player: Player, cover: &[Game]) -> List<Game> {
    let is_allowed = |&game: &Game| !cover.iter().any(|bound| bound.is_at_most_for(player, game));
    undominated(player, &Vec::from_iter(pool.iter().copied().filter(is_allowed)))
}

/// The union of `values(set)` over all the sets, simplest first.
pub(crate) fn sorted_union(
    sets: &[Vec<Game>],
    values: impl Fn(&Vec<Game>) -> FxHashSet<Game> + Sync,
) -> Vec<Game> {
    // A small day takes less time than starting the threads.
    let rows = if sets.len() > 200 {
        parallel::map(sets, values)
    } else {
        sets.iter().map(values).collect()
    };
    let mut games = Vec::from_iter(rows.into_iter().flatten().collect::<FxHashSet<Game>>());
    Game::sort(&mut games);
    games
}

/// The sets of games that are confused with each other, the empty one first.
fn antichains(games: &[Game]) -> Vec<Vec<Game>> {
    subsets(games, |g, h| g.partial_cmp(&h).is_none())
}

/// The subsets in which every two members are compatible, the empty one first.
pub(crate) fn subsets<T: Copy>(members: &[T], compatible: impl Fn(T, T) -> bool) -> Vec<Vec<T>> {
    let mut sets = vec![vec![]];
    for &member in members {
        for place in 0..sets.len() {
            budget::checkpoint();
            if sets[place].iter().all(|&other| compatible(member, other)) {
                sets.push([&sets[place][..], &[member]].concat());
            }
        }
    }
    sets
}
