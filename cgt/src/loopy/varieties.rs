//! Idempotents, and the varieties of stoppers (*Winning Ways*, chapter 11).

use super::{LoopyGame, NotAStopper, Stop, Stopper};
use crate::{Game, Player};

/// Why a stopper has no variety.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoVariety {
    /// The degree `D` has `D + D != D`.
    #[error("the degree is not idempotent")]
    NotIdempotent,
    /// The upsum variety is not the downsum variety.
    #[error("it is not stable, so its upsum variety and its downsum variety differ")]
    Unstable,
    /// A sum on the way has a side that is no stopper.
    #[error(transparent)]
    NotAStopper(#[from] NotAStopper),
}

impl LoopyGame {
    /// Whether `G + G == G`.
    pub fn is_idempotent(&self) -> bool {
        self.simplified_sum(self) == *self
    }
}

impl Stopper {
    /// `upsum(G, downsum(-G, -D))`, for an idempotent `D`.
    ///
    /// # Errors
    ///
    /// `D` is not idempotent, or one of those sums is no stopper.
    pub fn upsum_variety(&self, degree: &Stopper) -> Result<Stopper, NoVariety> {
        if !LoopyGame::from(degree).is_idempotent() {
            return Err(NoVariety::NotIdempotent);
        }
        let downsum = Stopper::try_from((-self).downsum(&-degree))?;
        Ok(self.upsum(&downsum).try_into()?)
    }

    /// `downsum(G, upsum(-G, D))`, for an idempotent `D`.
    ///
    /// # Errors
    ///
    /// `D` is not idempotent, or one of those sums is no stopper.
    pub fn downsum_variety(&self, degree: &Stopper) -> Result<Stopper, NoVariety> {
        Ok(-(-self).upsum_variety(degree)?)
    }

    /// The value that both varieties have, when they are taken at the stopper's own degree.
    ///
    /// ```
    /// use cgt::Stopper;
    ///
    /// assert_eq!(Stopper::up_sum_on().variety(), Ok(-Stopper::up_power_on()));
    /// ```
    ///
    /// # Errors
    ///
    /// They differ, or have no value.
    pub fn variety(&self) -> Result<Stopper, NoVariety> {
        let degree = self.degree().try_into()?;
        let variety = self.upsum_variety(&degree)?;
        if variety == self.downsum_variety(&degree)? {
            Ok(variety)
        } else {
            Err(NoVariety::Unstable)
        }
    }

    /// Whether both stops are the same number.
    pub fn is_numberish(&self) -> bool {
        matches!(self.nearby_stop(), Some(Stop::Number(_)))
    }

    /// Whether this is `on`, `off`, or a number plus 0, `over` or `under`.
    pub fn is_pseudonumber(&self) -> bool {
        match self.nearby_stop() {
            Some(Stop::Number(x)) => [Stopper::default(), Stopper::over(), Stopper::under()]
                .contains(&(self - Game::from(x))),
            _ => self.as_stop().is_some(),
        }
    }

    /// Whether both players can move from each follower of the canonical form but 0.
    pub fn is_dicotic(&self) -> bool {
        let graph = self.graph();
        graph.reach(|node| node.index().is_some()).into_iter().all(|node| match node.as_game() {
            Some(game) => game.is_dicotic(),
            None => Player::BOTH.iter().all(|&player| graph.options(node, player).next().is_some()),
        })
    }
}
