//! The order up to infinitesimals, and the reduced canonical form of a stopper.

use std::num::NonZeroU32;

use super::arena::Arena;
use super::order::Order;
use super::simplify::Simplifier;
use super::stops::Stops;
use super::{Builder, LoopyGame, Node, Stopper};
use crate::{Game, Player, Uptimal};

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

impl Game {
    /// Whether this game is in Siegel's subgroup `Inf^n`: whether `k.v<n> < G < k.^<n>` for some `k`.
    /// `Inf^1` is all the infinitesimals.
    ///
    /// ```
    /// use std::num::NonZero;
    /// use cgt::game;
    ///
    /// let two = NonZero::new(2).unwrap();
    /// assert!(game!(9.^<2> - ^<3>).is_in_inf(two) && game!(tiny(1)).is_in_inf(two));
    /// assert!(!game!(^<3/2>).is_in_inf(two) && !game!(*).is_in_inf(two));
    /// ```
    pub fn is_in_inf(self, n: NonZeroU32) -> bool {
        let Some(below) = n.get().checked_sub(2) else { return self.is_infinitesimal() };
        // The multiples of `^<n>` are `{0 | J_k}`, where `J_k = {0, J_(k-1) | 0, v[n - 2]*}`. A short
        // game ends before it can tell a large `k` from a pass, so one stopper stands for them all.
        let mut builder = Builder::new();
        let zero = Node::from(Game::ZERO);
        let exit = Game::STAR - Game::from(Uptimal::up_sum(below));
        let j = builder.braces(&[zero], &[zero, exit.into()]);
        builder.add_option(j, Player::Left, j);
        let start = builder.braces(&[zero], &[j]);
        let bound = builder.build(start);
        [self, -self].into_iter().all(|game| LoopyGame::from(game) <= bound)
    }
}
