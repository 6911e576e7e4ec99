//! Nim values in both kinds of play, the genus, and tameness.

use std::fmt;
use std::sync::Arc;

use super::MisereGame;
use crate::impls::pad;
use crate::memo::Memo;

/// A game's nim value in normal play, and the misère nim values of `G`, `G + 2`, `G + 2 + 2` and so on.
///
/// It prints as `3^1431`, where the last two digits alternate for ever. If one is above 9, it prints
/// as `12^(12,14)`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Genus {
    normal: u32,
    /// The misère values, as the shortest list of at least two whose last two then alternate for
    /// ever.
    misere: Arc<[u32]>,
}

impl Genus {
    /// The nim value in normal play.
    pub fn normal_value(&self) -> u32 {
        self.normal
    }

    /// The size of the one Nim heap that makes a misère P-position with the game and so many heaps of 2.
    pub fn misere_value(&self, twos: usize) -> u32 {
        let last = self.misere.len() - 1;
        self.misere[if twos <= last { twos } else { last - (twos - last) % 2 }]
    }

    /// The genus of a game whose options have these genera.
    ///
    /// The options of `G + 2` are `G' + 2`, `G + 1` and `G`, and to add 1 flips a value's last bit.
    /// Once the options' values alternate, each value follows from the last and from its own parity, so
    /// the first that repeats the last but one goes on doing so.
    fn of_options(options: &[Genus]) -> Genus {
        let settled = options.iter().map(|option| option.misere.len()).max().unwrap_or(0);
        let values = |twos| options.iter().map(move |option| option.misere_value(twos));
        let mut misere = vec![if options.is_empty() { 1 } else { mex(values(0)) }];
        let repeats = |misere: &[u32]| matches!(misere, [.., a, _, b] if a == b);
        while misere.len() <= settled || !repeats(&misere) {
            let last = misere[misere.len() - 1];
            misere.push(mex(values(misere.len()).chain([last, last ^ 1])));
        }
        while repeats(&misere) {
            misere.pop();
        }
        Genus { normal: mex(options.iter().map(Genus::normal_value)), misere: misere.into() }
    }
}

/// The least number that is not among the values.
fn mex(values: impl Iterator<Item = u32>) -> u32 {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    let mut least = 0;
    for value in values {
        if value == least {
            least += 1;
        }
    }
    least
}

impl MisereGame {
    /// The genus.
    pub fn genus(self) -> Genus {
        static KNOWN: Memo<MisereGame, Genus> = Memo::new();

        KNOWN.get_or(self, || Genus::of_options(&Vec::from_iter(self.options().map(Self::genus))))
    }

    /// Whether every follower has the two nim values of some position of Nim: they are equal, or are 0
    /// and 1 in some order.
    pub fn is_tame(self) -> bool {
        static KNOWN: Memo<MisereGame, bool> = Memo::new();

        KNOWN.get_or(self, || {
            let genus = self.genus();
            let (normal, misere) = (genus.normal_value(), genus.misere_value(0));
            (normal == misere || normal + misere == 1) && self.options().all(MisereGame::is_tame)
        })
    }
}

impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = Vec::from_iter(self.misere.iter().map(u32::to_string));
        let are_single = digits.iter().all(|digit| digit.len() == 1);
        let raised = if are_single { digits.concat() } else { format!("({})", digits.join(",")) };
        pad(f, &format!("{}^{raised}", self.normal))
    }
}

debug_as_display!(Genus);
