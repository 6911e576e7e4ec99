//! Differences and parts. Both rest on Conway's theorem that sums cancel in misère play.

use rustc_hash::FxHashSet;

use super::MisereGame;
use crate::memo::Memo;

impl MisereGame {
    /// The X with `X + other == self`, if there is one.
    ///
    /// If G = X + Y, each option of G is X' + Y or X + Y'. In the second case X = G' - Y'. If that
    /// never happens, every X + Y' reverses to G, and the options of X are the G' - Y and the G - Y'.
    pub fn checked_sub(self, other: MisereGame) -> Option<MisereGame> {
        static KNOWN: Memo<(MisereGame, MisereGame), Option<MisereGame>> = Memo::new();

        let (g, y) = (self, other);
        if y == MisereGame::ZERO {
            return Some(g);
        }
        KNOWN.get_or((g, y), || {
            let normal = |game: MisereGame| game.genus().normal_value();
            let fits = |x: MisereGame| normal(x) ^ normal(y) == normal(g) && x + y == g;
            for g_option in g.options() {
                for y_option in y.options() {
                    if let Some(x) = g_option.checked_sub(y_option)
                        && fits(x)
                    {
                        return Some(x);
                    }
                }
            }
            let mut options = Vec::new();
            for g_option in g.options() {
                options.push(g_option.checked_sub(y)?);
            }
            for y_option in y.options() {
                options.push(g.checked_sub(y_option)?);
            }
            let x = MisereGame::new(options);
            fits(x).then_some(x)
        })
    }

    /// The X for which some Y has `X + Y == self`, simplest first. Since `1 + 1 == 0`, they come in
    /// pairs X and X + 1, of which only the simpler is given. The pairs of 0 and of `self` are left out.
    pub fn parts(self) -> Vec<MisereGame> {
        let trivial = [MisereGame::ZERO, self.even()];
        let mut parts =
            Vec::from_iter(self.even_parts().into_iter().filter(|x| !trivial.contains(x)));
        parts.sort_unstable_by_key(|part| part.sort_key());
        parts
    }

    /// Every part of this game, as the [`even`](Self::even) one of its pair.
    ///
    /// If G = X + Y, then any one option of G has X or Y as a part. So the parts are built up along
    /// one line of play, from its end.
    fn even_parts(self) -> FxHashSet<MisereGame> {
        let line = Vec::from_iter(std::iter::successors(Some(self), |game| game.options().next()));
        let mut parts = FxHashSet::from_iter([MisereGame::ZERO]);
        for game in line.into_iter().rev() {
            let of_option = std::mem::take(&mut parts);
            for x in of_option {
                if let Some(y) = game.checked_sub(x) {
                    parts.extend([x, y.even()]);
                }
            }
        }
        parts
    }

    /// The simpler of this game and its sum with 1.
    pub(super) fn even(self) -> MisereGame {
        let one = MisereGame::new([MisereGame::ZERO]);
        // The options of X + 1 are X and the X' + 1.
        let count = self.options().len();
        let is_likely =
            |x: &MisereGame| x.birthday() + 1 == self.birthday() && x.options().len() + 1 == count;
        self.options().filter(is_likely).find(|&x| x + one == self).unwrap_or(self)
    }
}
