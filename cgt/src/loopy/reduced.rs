//! The order up to infinitesimals, and the reduced canonical form of a stopper.

use super::Stopper;
use super::arena::Arena;
use super::order::Order;
use super::simplify::Simplifier;
use super::stops::Stops;

impl Stopper {
    /// `self >=_Inf other`: whether `self + x >= other` for every positive number `x`.
    pub fn is_inf_at_least(&self, other: &Stopper) -> bool {
        if let (Some(g), Some(h)) = (self.as_game(), other.as_game()) {
            return g.is_inf_at_least(h);
        }
        let [g, h] = Arena::with_common_scale([self.graph(), other.graph()]);
        let (g_start, h_start) = (g.index(self.graph().start()), h.index(other.graph().start()));
        Order::modulo_inf(&g, &h).at_least(g_start, h_start)
    }

    /// The reduced canonical form: the simplest stopper that is infinitesimally close to this one.
    ///
    /// Every stoppish follower becomes its stop, and then Inf-dominated options are deleted and
    /// Inf-reversible ones bypassed. [`StopperForm`](super::StopperForm) takes one step at a time.
    ///
    /// ```
    /// use cgt::{Game, Stopper};
    ///
    /// assert_eq!(Stopper::over().reduced().as_game(), Some(Game::ZERO));
    /// ```
    pub fn reduced(&self) -> Stopper {
        let mut stops = Stops::new(self);
        let partial = self.graph().replacing(|node| match node.as_game() {
            Some(game) => Some(game.reduced().into()),
            None => stops.nearby(node).map(Stopper::from),
        });
        if let Some(game) = partial.start().as_game() {
            return game.into();
        }
        let reduced = Simplifier::modulo_inf(&partial).simplest(partial.start());
        Stopper::from_canonical(reduced.numbered())
    }
}
