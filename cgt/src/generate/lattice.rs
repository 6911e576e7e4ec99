//! A strategy for the games born on day 4, which are too many to list.

use once_cell::sync::OnceCell;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::lattice::{AdmissiblePair, Poset};
use crate::{ByPlayer, Game, Player};

/// Games born on day 4 exactly, drawn as [`AdmissiblePair`]s of day 3.
///
/// Every such game can be drawn, though not with equal chance: small covers are the likeliest.
/// A game shrinks by losing members of its covers.
pub fn day_four() -> impl Strategy<Value = Game> {
    static WIDTH: OnceCell<usize> = OnceCell::new();

    let day = Poset::day(3).expect("day 3 can be listed");
    let width = *WIDTH.get_or_init(|| day.widest_antichain().len());
    let picks =
        move || prop_oneof![4 => vec(any::<Index>(), 0..=4), 1 => vec(any::<Index>(), 0..=width)];
    (picks(), picks(), any::<bool>()).prop_map(move |(first, second, from_top)| {
        // The first cover is free, so it tends to be the larger. Either side may be drawn first.
        let side = if from_top { Player::Left } else { Player::Right };
        let mut covers = ByPlayer::<Vec<Game>>::default();
        covers[side] = antichain(day.games().to_vec(), &first);
        let fits = |game: &Game| {
            covers[side].iter().all(|&other| *game != other && game.is_at_most_for(side, other))
        };
        covers[!side] = antichain(day.games().iter().copied().filter(fits).collect(), &second);
        let [top, bottom] = covers.into();
        AdmissiblePair::new(3, top, bottom).expect("the covers were drawn to be admissible").game()
    })
}

/// Picks members one at a time, each confused with all that were picked before.
fn antichain(mut candidates: Vec<Game>, picks: &[Index]) -> Vec<Game> {
    let mut picked = Vec::new();
    for index in picks {
        if candidates.is_empty() {
            break;
        }
        let game = *index.get(&candidates);
        candidates.retain(|other| other.partial_cmp(&game).is_none());
        picked.push(game);
    }
    picked
}
