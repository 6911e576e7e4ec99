//! The misère canonical form of an impartial position of any ruleset.
//!
//! A ruleset's `split` may use what holds only in normal play, so positions are taken apart by
//! [`components`](Ruleset::components) alone.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{MisereError, MisereGame};
use crate::rulesets::Ruleset;
use crate::{Player, budget};

type Result<T> = std::result::Result<T, MisereError>;

impl MisereGame {
    /// The canonical form of an impartial position.
    ///
    /// # Errors
    ///
    /// The position is partizan, or play can come round again.
    pub fn of<R: Ruleset>(position: &R) -> Result<MisereGame> {
        canonical(position, &mut FxHashMap::default())
    }
}

/// The canonical form of a position, as the sum of its components' forms.
///
/// `known` holds `None` for the components on the current line of play.
fn canonical<R: Ruleset>(
    position: &R,
    known: &mut FxHashMap<R, Option<MisereGame>>,
) -> Result<MisereGame> {
    let mut sum = MisereGame::ZERO;
    for part in position.components() {
        if let Some(game) = known.get(&part) {
            sum += game.ok_or(MisereError::Loopy)?;
            continue;
        }
        known.insert(part.clone(), None);
        let mut options = |player| -> Result<FxHashSet<MisereGame>> {
            let options = part.options(player).into_iter();
            options.map(|option| budget::step(|| canonical(&option, known))).collect()
        };
        let left = options(Player::Left)?;
        if !part.is_impartial() && options(Player::Right)? != left {
            return Err(MisereError::Partizan);
        }
        let game = MisereGame::new(left);
        known.insert(part, Some(game));
        sum += game;
    }
    Ok(sum)
}
