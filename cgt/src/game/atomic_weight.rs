//! Atomic weight: how many ups an infinitesimal is worth, up to a remote star.

use crate::memo::Memo;
use crate::{ByPlayer, Game, Integer, Nimber, Player};

impl Game {
    /// The atomic weight, a game `W` for which `G - W.^` lies strictly between `v` and `^` once a
    /// remote star is added, where `W.^` is the Norton product.
    ///
    /// Every dicotic game has one. For another infinitesimal, the weight that the usual calculus
    /// proposes is returned only if those bounds hold. Otherwise the result is `None`.
    ///
    /// ```
    /// use cgt::Game;
    ///
    /// assert_eq!((Game::ups(3) + Game::STAR).atomic_weight(), Some(Game::from(3)));
    /// assert_eq!(Game::from(2).tiny().atomic_weight(), Some(Game::ZERO));
    /// assert_eq!(Game::from(1).atomic_weight(), None);
    /// ```
    pub fn atomic_weight(self) -> Option<Game> {
        if self.is_dicotic() {
            return Some(weight_by_calculus(self));
        }
        if !self.is_infinitesimal() {
            return None;
        }
        let weight = weight_by_calculus(self);
        let excess = self - weight.norton(Game::UP).expect("up is positive");
        let star = excess.remote_star();
        (Game::DOWN + star < excess && excess < Game::UP + star).then_some(weight)
    }

    /// A nimber that is no follower of the game. All such nimbers compare with it alike.
    pub(crate) fn remote_star(self) -> Game {
        Nimber::new(self.birthday() + Integer::from(2)).unwrap_or_default().into()
    }
}

/// The atomic weight calculus: `w(G) = {w(G^L) - 2 | w(G^R) + 2}`, unless that is an integer.
///
/// If it is, `G` is compared with a remote star. The weight is 0 if they are confused. Otherwise it
/// is the integer that is best for the player who is ahead, among those that the other's options allow.
fn weight_by_calculus(game: Game) -> Game {
    static KNOWN: Memo<Game, Game> = Memo::new();

    if let Some(value) = game.number_up_star() {
        return value.ups.clone().into();
    }
    KNOWN.get_or(game, || {
        let options = ByPlayer::from_fn(|player| {
            let two = Game::from(2 * player.sign());
            game.options(player)
                .iter()
                .map(|&option| weight_by_calculus(option) - two)
                .collect::<Vec<_>>()
        });
        let weight = Game::from_options(|player| options[player].iter().copied());
        if !weight.is_integer() {
            return weight;
        }
        let star = game.remote_star();
        match Player::BOTH.into_iter().find(|&player| star.is_at_most_for(player, game)) {
            Some(ahead) => best_integer(ahead, &options[!ahead]),
            None => Game::ZERO,
        }
    })
}

/// For Left, the greatest integer that is less than or confused with each of Right's options. For
/// Right it is the mirror image.
fn best_integer(player: Player, opponent_options: &[Game]) -> Game {
    let sign = player.sign();
    let greatest_allowed_by = |&option: &Game| {
        let option = option.times(sign);
        let floor = option.stop(Player::Left).floor();
        if option <= floor.clone().into() { floor - Integer::ONE } else { floor }
    };
    let greatest = opponent_options.iter().map(greatest_allowed_by).min().unwrap_or_default();
    Game::from(greatest).times(sign)
}
