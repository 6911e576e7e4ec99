//! Comparing terms by playing their difference until no braces are left.

use std::cmp::Ordering;

use cgt::{Outcome, Player};

use super::case::Case;
use super::step::{Interruption, Step};
use super::term::{Atom, Term};

/// How many moves ahead to look. Shallow looks come first, as they split the region least.
const DEPTHS: [u32; 5] = [2, 4, 6, 9, 14];

impl Case<'_, '_> {
    /// How the term compares with 0.
    pub(super) fn order(&mut self, term: &Term) -> Step<Option<Ordering>> {
        if !term.has_braces() {
            return self.sign(term);
        }
        let mut wins = |player| {
            let mut looks = DEPTHS.iter().map(|&depth| self.wins_moving_first(player, term, depth));
            looks
                .find(|look| !matches!(look, Err(Interruption::Unsure)))
                .unwrap_or(Err(Interruption::Unsure))
        };
        let (left, right) = (wins(Player::Left)?, wins(Player::Right)?);
        Ok(Outcome::from_first_mover(|player| player.orient(left, right).0).sign())
    }

    fn wins_moving_first(&mut self, player: Player, term: &Term, depth: u32) -> Step<bool> {
        if !term.has_braces() {
            return Ok(self.sign(term)?.is_none_or(|sign| player.view(sign).is_gt()));
        }
        let depth = depth.checked_sub(1).ok_or(Interruption::Unsure)?;
        let mut verdict = Ok(false);
        for moves in [Case::moves_in_braces, Case::moves_in_digits] {
            for gain in moves(self, player, term)? {
                match self.wins_moving_first(!player, &(term.clone() + gain), depth) {
                    Ok(false) => return Ok(true),
                    Ok(true) => {}
                    Err(Interruption::Unsure) => verdict = Err(Interruption::Unsure),
                    Err(stop) => return Err(stop),
                }
            }
        }
        verdict
    }

    /// What each of the player's moves in the braces adds to the term.
    fn moves_in_braces(&mut self, player: Player, term: &Term) -> Step<Vec<Term>> {
        let mut gains = Vec::new();
        for (atom, count) in term.atoms() {
            let Atom::Braces(options) = atom else { continue };
            self.spend(1)?;
            let (mover, whose) = match self.region.sign(count)? {
                Ordering::Greater => (player, Player::Left),
                Ordering::Less => (!player, Player::Right),
                Ordering::Equal => continue,
            };
            let gain = |option: &Term| (option.clone() - atom.clone().into()).for_player(whose);
            gains.extend(options[mover].iter().map(gain));
        }
        Ok(gains)
    }

    /// The same, for the rest of the term.
    fn moves_in_digits(&mut self, player: Player, term: &Term) -> Step<Vec<Term>> {
        let incentives = self.left_incentives(&term.uptimal_part().for_player(player))?;
        Ok(incentives.into_iter().map(|incentive| incentive.for_player(player)).collect())
    }
}
