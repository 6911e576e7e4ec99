//! Recognises `^[x]` and `^<x>` for any dyadic `x`, with or without a star, by their canonical
//! forms. For `x > 0`, leaving out an option that `x` lacks:
//!
//! ```text
//! ^[x]  = {^[xL] | *, ^[xR]}            ^<x+1>  = {0 | v[x]*}
//! ^[x]* = {0, ^[xL]* | 0, ^[xR]*}       ^<x+1>* = {0, * | v[x]}
//! ```

use std::ops::Bound;

use super::{Document, Exponent, Piece};
use crate::{ByPlayer, Dyadic, Integer, Player};

/// A power of up or down, perhaps with a star.
#[derive(Clone, PartialEq)]
pub(super) struct Power {
    /// Whether this is `^<x + 1>`, and not `^[x]`.
    single: bool,
    /// The `x`, negated for a down.
    index: Dyadic,
    star: bool,
}

impl Power {
    /// `0`, `*`, `^`, `^*`, `v` and `v*` are the `^[x]` and `^[x]*` that the rest are built on.
    pub(super) fn from_ups_star(ups: &Integer, star: bool) -> Option<Power> {
        let ups = ups.to_i64().filter(|ups| (-1..=1).contains(ups))?;
        Some(Power { single: false, index: ups.into(), star })
    }

    /// The power with exactly these canonical options, if there is one.
    pub(super) fn from_options(options: &ByPlayer<Vec<&Power>>) -> Option<Power> {
        let inner = |player: Player, star: bool| {
            let runs = options[player].iter().filter(move |o| !o.single && o.star == star);
            runs.map(|option| &option.index).next()
        };
        let run = |star| {
            let bound = |player| inner(player, star).map_or(Bound::Unbounded, Bound::Excluded);
            let index = Dyadic::simplest(bound(Player::Left), bound(Player::Right))?;
            Some(Power { single: false, index, star })
        };
        let single = |player: Player, star: bool| {
            let index = -inner(!player, !star)?;
            (player.view(index.cmp(&Dyadic::ZERO)).is_gt()).then_some(Power {
                single: true,
                index,
                star,
            })
        };
        let candidates = [false, true]
            .into_iter()
            .flat_map(|star| [run(star), single(Player::Left, star), single(Player::Right, star)]);
        candidates.flatten().find(|candidate| {
            Player::BOTH.into_iter().all(|player| {
                let expected = candidate.options(player);
                expected.len() == options[player].len()
                    && expected.iter().all(|option| options[player].contains(&option))
            })
        })
    }

    fn owner(&self) -> Player {
        if self.index < Dyadic::ZERO { Player::Right } else { Player::Left }
    }

    fn options(&self, player: Player) -> Vec<Power> {
        let run = |index, star| Power { single: false, index, star };
        let (zero, star) = (run(Dyadic::ZERO, false), run(Dyadic::ZERO, true));
        let owns = player == self.owner();
        let simpler = || self.index.option(player).map(|index| run(index, self.star));
        let options = match (self.single, self.star) {
            (true, _) if owns => [Some(zero), self.star.then_some(star)],
            (true, _) => [Some(run(-&self.index, !self.star)), None],
            (false, true) => [Some(zero), simpler()],
            (false, false) => [(!owns).then_some(star), simpler()],
        };
        options.into_iter().flatten().collect()
    }

    /// `number` plus this power.
    pub(super) fn document(&self, number: &Dyadic) -> Document {
        let size = self.index.abs();
        let mut document = Document::of_offset(number);
        document.push(match self.single {
            true => Piece::UpPower(self.owner(), Exponent::Number(size + Dyadic::ONE)),
            false => Piece::UpSum(self.owner(), Exponent::Number(size)),
        });
        if self.star {
            document.push(Piece::Star);
        }
        document
    }
}
