//! Values of the form number + ups + nimber, which are held as three scalars and not as trees.

use std::collections::HashMap;
use std::sync::Mutex;

use rustc_hash::FxBuildHasher;

use super::Game;
use crate::memo::lock;
use crate::{ByPlayer, Dyadic, Integer, Nimber, Player, budget};

/// `number + ups.^ + star`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct NumberUpStar {
    pub(crate) number: Dyadic,
    pub(crate) ups: Integer,
    pub(crate) star: Nimber,
}

impl NumberUpStar {
    pub(crate) fn is_number(&self) -> bool {
        self.ups == 0 && self.star == Nimber::ZERO
    }

    pub(super) fn plus(&self, other: &NumberUpStar) -> NumberUpStar {
        NumberUpStar {
            number: &self.number + &other.number,
            ups: &self.ups + &other.ups,
            star: &self.star + &other.star,
        }
    }

    pub(crate) fn times(&self, n: &Integer) -> NumberUpStar {
        NumberUpStar {
            number: &self.number * Dyadic::from(n.clone()),
            ups: &self.ups * n,
            star: if n.is_odd() { self.star.clone() } else { Nimber::ZERO },
        }
    }

    pub(super) fn le(&self, other: &NumberUpStar) -> bool {
        if self.number != other.number {
            return self.number < other.number;
        }
        let needed = ups_to_outweigh((&self.star + &other.star).size().to_usize());
        &other.ups - &self.ups >= i64::from(needed)
    }

    pub(crate) fn birthday(&self) -> Integer {
        // Each up is one move, which also adds a star. If the stars cancel, as in `^*`, the move
        // to `*` still takes a day.
        let last_star = &self.star + Nimber::from(u64::from(self.ups.is_odd()));
        let least = Integer::from(u8::from(self.ups != 0));
        self.number.birthday() + self.ups.abs() + last_star.size().clone().max(least)
    }

    /// This value's number, plus the given ups and nimber.
    fn with(&self, ups: impl Into<Integer>, star: Nimber) -> NumberUpStar {
        NumberUpStar { number: self.number.clone(), ups: ups.into(), star }
    }

    /// A value with fewer ups or a smaller nimber that compares with every game born by `day` as
    /// this one does, if there is one: such a game can neither outweigh nor tell apart more.
    pub(crate) fn clamped_to_day(&self, day: Integer) -> Option<NumberUpStar> {
        let limit = day + Integer::from(4);
        let size = self.star.size();
        let ups = self.ups.clone().clamp(-&limit, limit.clone());
        if ups == self.ups && *size <= limit {
            return None;
        }
        let star = Nimber::new(size.clone().min(limit)).unwrap_or_default();
        Some(self.with(ups, star))
    }

    /// The options of the canonical form. For a number `x` and `k > 0` they are as follows, and
    /// downs are the mirror image.
    ///
    /// ```text
    /// x + *n        = {x, x + *, ..., x + *(n-1) | the same}
    /// x + ^*        = {x, x + * | x}
    /// x + k.^ + *n  = {x | x + (k-1).^ + *n + *}, in every other case
    /// ```
    pub(super) fn options(&self) -> ByPlayer<&'static [Game]> {
        let leak = |games: Vec<Game>| &*games.leak();
        if self.is_number() {
            let option = |player| self.number.option(player).map(Game::from);
            return ByPlayer::from_fn(|player| leak(Vec::from_iter(option(player))));
        }
        let is_ahead = |player: &Player| player.view(self.ups.sign()).is_gt();
        let Some(ahead) = Player::BOTH.into_iter().find(is_ahead) else {
            let smaller = self.smaller_nimbers(self.star.size());
            return ByPlayer::new(smaller, smaller);
        };
        let rest = self.with(&self.ups - Integer::from(ahead.sign()), &self.star + Nimber::STAR);
        // The opponent's option is a number only in `x + ^*`.
        let own = self.smaller_nimbers(&Integer::from(if rest.is_number() { 2 } else { 1 }));
        let (left, right) = ahead.orient(own, leak(vec![Game::from(rest)]));
        ByPlayer::new(left, right)
    }

    /// The number plus each nimber below `*size`. The lists for one number are prefixes of each
    /// other, and sharing them keeps the followers of `*n` linear in `n`.
    fn smaller_nimbers(&self, size: &Integer) -> &'static [Game] {
        static LONGEST: Mutex<HashMap<Dyadic, &[Game], FxBuildHasher>> =
            Mutex::new(HashMap::with_hasher(FxBuildHasher));

        let size = size.to_usize().unwrap_or_else(|| budget::out_of_memory());
        let mut list = lock(&LONGEST).get(&self.number).copied().unwrap_or_default();
        if list.len() < size {
            let length = size.max(2 * list.len());
            budget::reserve(length.saturating_mul(super::store::COMPACT_BYTES));
            let nimber = |n| Game::from(self.with(0, Nimber::from(n as u64)));
            let longer = list.iter().copied().chain((list.len()..length).map(nimber));
            list = Vec::from_iter(longer).leak();
            lock(&LONGEST).insert(self.number.clone(), list);
        }
        &list[..size]
    }

    /// The value with these canonical options, if it is a number-up-star and not a number. This is
    /// the inverse of [`options`](NumberUpStar::options).
    pub(super) fn from_options(options: ByPlayer<&[Game]>) -> Option<NumberUpStar> {
        // The value's number is the first option of one player or of both.
        let base = match options[Player::Left].first()?.number_up_star() {
            Some(first) if first.is_number() => first,
            _ => options[Player::Right]
                .first()?
                .number_up_star()
                .filter(|first| first.is_number())?,
        };
        if options[Player::Left] == options[Player::Right] {
            let nimbers = options[Player::Left];
            let star = Nimber::from(nimbers.len() as u64);
            return base.are_first_nimbers(nimbers).then(|| base.with(0, star));
        }
        for ahead in Player::BOTH {
            if let &[opponents_option] = options[!ahead]
                && let Some(rest) = opponents_option.number_up_star()
                && rest.number == base.number
                && ahead.view(rest.ups.sign()).is_ge()
                && options[ahead].len() == if rest.is_number() { 2 } else { 1 }
                && base.are_first_nimbers(options[ahead])
            {
                let ups = &rest.ups + Integer::from(ahead.sign());
                return Some(base.with(ups, &rest.star + Nimber::STAR));
            }
        }
        None
    }

    /// Whether the games are `x`, `x + *`, `x + *2` and so on, where `x` is this value's number.
    fn are_first_nimbers(&self, games: &[Game]) -> bool {
        (0..).zip(games).all(|(size, game)| {
            game.number_up_star().is_some_and(|value| {
                value.number == self.number && value.ups == 0 && *value.star.size() == size
            })
        })
    }
}

/// The least `k` for which `k.^ + *size >= 0`. `None` stands for a huge size.
pub(super) fn ups_to_outweigh(size: Option<usize>) -> i16 {
    match size {
        Some(0) => 0,
        Some(1) => 2,
        _ => 1,
    }
}
