//! How many games are born by day n: exactly to day 3, and between bounds for day 4.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::Poset;
use crate::families::{self, TooLarge};

/// Bounds on the number of games born by day `n`, for `n <= 4`. They are equal up to day 3.
///
/// For day 4 they come from the lattice of day 3. Each subset of a widest antichain is the top
/// cover of a different game. A canonical form is two antichains, and an antichain takes at most
/// one game from each chain of a partition.
///
/// ```
/// assert_eq!(cgt::lattice::game_count(2)?, 22u8.into()..=22u8.into());
/// # Ok::<(), cgt::families::TooLarge>(())
/// ```
pub fn game_count(n: u32) -> Result<RangeInclusive<BigUint>, TooLarge> {
    if n != 4 {
        let count = families::day(n).map_err(|_| TooLarge { limit: 4 })?.len();
        return Ok(count.into()..=count.into());
    }
    let chains = Poset::day(n - 1)?.chain_partition();
    let most_antichains: BigUint =
        chains.iter().map(|chain| BigUint::from(chain.len() + 1)).product();
    // By Dilworth's theorem, a widest antichain has as many members as there are chains.
    let subsets_of_widest = BigUint::from(1u8) << chains.len();
    Ok(subsets_of_widest..=most_antichains.pow(2))
}
