//! Thermographs, and the mean and temperature that are read off them.

use super::wall::{Point, Wall};
use crate::engine::NumberUpStar;
use crate::memo::Memo;
use crate::{ByPlayer, Dyadic, Game, Integer, Nimber, Player, budget};

/// The stops of a game as it is cooled, for every temperature from -1 up.
///
/// The two walls draw together as the temperature rises. They meet at the game's temperature, and
/// go on as one vertical mast at its mean.
///
/// ```
/// use cgt::{Dyadic, Game, Player};
///
/// let thermograph = Game::new([Game::from(3)], [Game::from(-1)]).thermograph();
/// assert_eq!(thermograph.stop(Player::Left, 1), Some(Dyadic::from(2)));
///
/// let corners = thermograph.wall(Player::Right).iter();
/// let corners: Vec<_> = corners.map(|p| format!("{} at {}", p.value, p.temperature)).collect();
/// assert_eq!(corners, ["-2 at -1", "1 at 2"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Thermograph(ByPlayer<Wall>);

/// How far down a thermograph goes. Above zero, numbers and infinitesimals are bare masts, and that
/// part is enough for the mean and temperature.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum LowestTemperature {
    Zero,
    MinusOne,
}

impl Thermograph {
    /// The temperature at which the mast begins.
    pub fn temperature(&self) -> &Dyadic {
        &self.0[Player::Left].top().temperature
    }

    /// The value of the mast.
    pub fn mean(&self) -> &Dyadic {
        &self.0[Player::Left].top().value
    }

    /// The corners of a player's wall, from temperature -1 up to the foot of the mast. Straight
    /// lines join them, each vertical or at 45 degrees.
    pub fn wall(&self, player: Player) -> &[Point] {
        self.0[player].corners()
    }

    /// Where a player's wall is at a temperature, or `None` below -1. Above -1, this is that
    /// player's stop in the cooled game.
    pub fn stop(&self, player: Player, temperature: impl Into<Dyadic>) -> Option<Dyadic> {
        let temperature = temperature.into();
        (temperature >= -Dyadic::ONE).then(|| self.0[player].at(&temperature))
    }

    fn of(game: Game, lowest: LowestTemperature) -> Thermograph {
        static THERMOGRAPHS: Memo<(Game, LowestTemperature), Thermograph> = Memo::new();
        let game = match game.number_up_star() {
            Some(compact) if lowest == LowestTemperature::Zero => {
                let foot = Point { temperature: Dyadic::ZERO, value: compact.number.clone() };
                let mast = Wall::through([foot]);
                return Thermograph(ByPlayer::new(mast.clone(), mast));
            }
            Some(compact) => with_same_thermograph(compact),
            None => game,
        };
        THERMOGRAPHS.get_or((game, lowest), || match game.as_number() {
            Some(number) => Thermograph::of_number(number),
            None => Thermograph::from_best_walls(ByPlayer::from_fn(|player| {
                Thermograph::best_wall(game, player, lowest)
            })),
        })
    }

    /// At each temperature, the best for the player among the opponent's walls in the player's options.
    fn best_wall(game: Game, player: Player, lowest: LowestTemperature) -> Wall {
        let options = game.options(player).iter();
        let walls = options.map(|&option| Thermograph::of(option, lowest).0[!player].clone());
        let best = walls.reduce(|best, wall| best.best(&wall, player));
        best.expect("only an integer leaves a player without an option")
    }

    /// At temperature `-1/2^k`, a number's walls are at the multiples of `1/2^k` on either side.
    fn of_number(number: &Dyadic) -> Thermograph {
        Thermograph(ByPlayer::from_fn(|player| {
            // In round `k`, this is the number times `2^k`.
            let mut scaled = number.clone();
            Wall::through((0..=number.exponent()).map(|k| {
                budget::checkpoint();
                let (rounded, _) = player.orient(scaled.ceil(), scaled.floor());
                scaled = &scaled + &scaled;
                Point { temperature: Dyadic::new(-1, k), value: Dyadic::new(rounded, k) }
            }))
        }))
    }

    /// The thermograph of a game that is no number, from each player's [best wall](Self::best_wall).
    ///
    /// A player's scaffold is that wall, taxed by the temperature. The gap from Right's scaffold to
    /// Left's never grows as the temperature rises, and the game's temperature is where it first
    /// closes. Below that, the walls are the scaffolds.
    fn from_best_walls(best: ByPlayer<Wall>) -> Thermograph {
        let scaffold = |player: Player, temperature: &Dyadic| {
            best[player].at(temperature) - temperature * Dyadic::from(player.sign())
        };
        let gap = |t: &Dyadic| scaffold(Player::Left, t) - scaffold(Player::Right, t);
        let breaks = best[Player::Left].breaks(&best[Player::Right]);
        let (open, closed) = breaks.split_at(breaks.partition_point(|t| gap(t) > Dyadic::ZERO));
        let temperature = match (open.last(), closed.first()) {
            // The scaffolds meet at the lowest temperature.
            (None, _) => breaks[0].clone(),
            // One scaffold is vertical from `low` to `high`, so the gap closes at rate 1.
            (Some(&low), Some(&high)) if gap(low) - gap(high) == high - low => low + &gap(low),
            // Both scaffolds lean, so the gap closes at rate 2.
            (Some(&low), _) => low + &gap(low).half(),
        };
        Thermograph(ByPlayer::from_fn(|player| {
            let corners = best[player].corners().iter().map(|corner| &corner.temperature);
            let heights = corners.take_while(|t| **t < temperature).chain([&temperature]);
            Wall::through(
                heights.map(|t| Point { temperature: t.clone(), value: scaffold(player, t) }),
            )
        }))
    }
}

/// A small game with the same thermograph. A thermograph cannot tell more than two ups from two, nor
/// a nimber beyond `*2` from `*2`.
fn with_same_thermograph(compact: &NumberUpStar) -> Game {
    let two = Integer::from(2);
    Game::from(NumberUpStar {
        number: compact.number.clone(),
        ups: compact.ups.clone().clamp(-&two, two.clone()),
        star: if *compact.star.size() > two { Nimber::from(2) } else { compact.star.clone() },
    })
}

impl Game {
    /// The thermograph: the stops of this game, cooled by each temperature.
    pub fn thermograph(self) -> Thermograph {
        Thermograph::of(self, LowestTemperature::MinusOne)
    }

    /// The mean value: the number `m` for which `n.G - n.m` stays bounded as `n` grows.
    pub fn mean(self) -> Dyadic {
        Thermograph::of(self, LowestTemperature::Zero).mean().clone()
    }

    /// The least temperature by which this game cools to within an infinitesimal of a number.
    ///
    /// It is -1 for an integer, `-1/2^k` for a number `m/2^k` in lowest terms, 0 for a number plus
    /// a nonzero infinitesimal, and positive for any other game.
    pub fn temperature(self) -> Dyadic {
        match self.as_number() {
            Some(number) => Dyadic::new(-1, number.exponent()),
            None => Thermograph::of(self, LowestTemperature::Zero).temperature().clone(),
        }
    }
}
