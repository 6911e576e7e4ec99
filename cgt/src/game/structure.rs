//! Companions and subordinates, which are built by following a canonical form down to its ends.

use crate::Game;
use crate::memo::Memo;

impl Game {
    /// The game with the companion of each option, where Left may also move to 0 if `G >= 0`, and Right
    /// if `G <= 0`. It swaps 0 with `*`, and `^` with `^*`.
    pub fn companion(self) -> Game {
        static KNOWN: Memo<Game, Game> = Memo::new();

        // Only the followers that are infinitely close to 0 can change.
        if self.is_number_up_star() && !self.is_infinitesimal() {
            return self;
        }
        if let Some(nimber) = self.as_nimber() {
            return if *nimber.size() > 1 { self } else { self + Game::STAR };
        }
        KNOWN.get_or(self, || {
            Game::from_options(|player| {
                let zero = Game::ZERO.is_at_most_for(player, self).then_some(Game::ZERO);
                self.options(player).iter().map(|option| option.companion()).chain(zero)
            })
        })
    }

    /// The H for which `base:H` is this game, if there is one. The base is in canonical form.
    ///
    /// Every `base:H^L` is an option of the canonical form of `base:H`, and any other option that has
    /// that shape is one that Left would not choose in H.
    pub fn subordinate(self, base: Game) -> Option<Game> {
        static KNOWN: Memo<(Game, Game), Option<Game>> = Memo::new();

        if base.is_number() && base.ordinal_sum_is_sum(self - base) {
            return Some(self - base);
        }
        if self.birthday() < base.birthday() {
            return None;
        }
        KNOWN.get_or((self, base), || {
            let options = |player| self.options(player).iter().filter_map(|g| g.subordinate(base));
            let branch = Game::from_options(options);
            (base.ordinal_sum(branch) == self).then_some(branch)
        })
    }
}
