//! Uptimal+ values, given by their coefficients: the group and its order.

mod canonical;
mod family;
mod recognise;
mod subgroups;

use std::cmp::Ordering;
use std::iter;
use std::ops::{Add, Neg, Sub};

use crate::{Integer, Outcome, Player};

pub use family::uptimals;
pub use recognise::NotUptimal;

/// An uptimal+ value: `d0.* + d1.^ + e.^<3/2> + d2.^<2> + ... + dn.^<n>`, where `d0` is 0 or 1 and
/// the other coefficients are integers. It is a plain uptimal when `e` is 0.
///
/// The coefficients of a value are unique, and its arithmetic and order need no search. A run of
/// equal digits takes constant room, so `^[100000]` is as cheap as `^`.
///
/// ```
/// use cgt::{Game, Uptimal};
///
/// let g = Uptimal::from_digits([2, 3, 1]) + Uptimal::STAR;
/// assert_eq!(g.to_string(), "^^* + 3.^<2> + ^<3>");
/// assert!(g > Uptimal::ZERO);
///
/// let half = Game::new([Game::ZERO], [Game::STAR, Game::UP]);
/// assert_eq!(Uptimal::try_from(half), Ok(Uptimal::ups(1) - Uptimal::up_three_halves()));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Uptimal {
    star: bool,
    three_halves: Integer,
    /// The digits, as a sum of runs. Digit `i` is the sum of the coefficients of the runs that end at
    /// place `i` or later. The ends are positive and increasing, and no coefficient is zero.
    runs: Vec<Run>,
}

/// The term `coefficient.^[end]`, which adds the coefficient to each digit from place 1 to `end`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    pub(crate) end: u32,
    pub(crate) coefficient: Integer,
}

impl Run {
    fn new(end: u32, coefficient: Integer) -> Run {
        Run { end, coefficient }
    }
}

impl Uptimal {
    /// Zero.
    pub const ZERO: Uptimal =
        Uptimal { star: false, three_halves: Integer::ZERO, runs: Vec::new() };

    /// `*`.
    pub const STAR: Uptimal = Uptimal { star: true, three_halves: Integer::ZERO, runs: Vec::new() };

    /// `n.^`.
    pub fn ups(n: impl Into<Integer>) -> Uptimal {
        Uptimal::from_runs([Run::new(1, n.into())])
    }

    /// `^<n>`, up-nth, for `n >= 1`.
    pub fn up_power(n: u32) -> Option<Uptimal> {
        // `^<n>` is `^[n] - ^[n - 1]`.
        let before = n.checked_sub(1)?;
        Some(Uptimal::from_runs([Run::new(before, -Integer::ONE), Run::new(n, Integer::ONE)]))
    }

    /// `^[n]`, which is `^ + ^<2> + ... + ^<n>`.
    pub fn up_sum(n: u32) -> Uptimal {
        Uptimal::from_runs([Run::new(n, Integer::ONE)])
    }

    /// `^<3/2>`, which is `^ - ^[1/2]`.
    pub fn up_three_halves() -> Uptimal {
        Uptimal { three_halves: Integer::ONE, ..Uptimal::ZERO }
    }

    /// The uptimal `.d1 d2 ... dn`.
    pub fn from_digits(digits: impl IntoIterator<Item: Into<Integer>>) -> Uptimal {
        // The run that ends at a place has that place's digit less the next as its coefficient.
        let mut previous = Integer::ZERO;
        let digits = digits.into_iter().map(Into::into).chain([Integer::ZERO]);
        Uptimal::from_runs(digits.enumerate().map(|(n, digit)| {
            let fall = &previous - &digit;
            previous = digit;
            Run::new(u32::try_from(n).expect("an uptimal has fewer than 2^32 digits"), fall)
        }))
    }

    /// The sum of these runs, whose ends must increase. Those that equal zero are dropped.
    fn from_runs(runs: impl IntoIterator<Item = Run>) -> Uptimal {
        let runs = runs.into_iter().filter(|run| run.end > 0 && run.coefficient != 0).collect();
        Uptimal { star: false, three_halves: Integer::ZERO, runs }
    }

    /// Whether `d0` is 1.
    pub fn has_star(&self) -> bool {
        self.star
    }

    /// The coefficient of `^<3/2>`.
    pub fn three_halves(&self) -> &Integer {
        &self.three_halves
    }

    /// Whether this is an uptimal in the usual sense, with no `^<3/2>`.
    pub fn is_plain(&self) -> bool {
        self.three_halves == 0
    }

    /// The place of the last nonzero digit, or 0 if there is none.
    pub fn digit_count(&self) -> u32 {
        self.runs.last().map_or(0, |run| run.end)
    }

    /// The coefficient of `^<n>`, or `d0` when `n` is 0. The first digit is the atomic weight.
    pub fn digit(&self, n: u32) -> Integer {
        if n == 0 {
            return u32::from(self.star).into();
        }
        self.runs
            .iter()
            .filter(|run| run.end >= n)
            .fold(Integer::ZERO, |sum, run| &sum + &run.coefficient)
    }

    /// The digits from `d1` to the last nonzero one.
    pub fn digits(&self) -> impl Iterator<Item = Integer> {
        let starts = iter::once(0).chain(self.runs.iter().map(|run| run.end));
        let stretches = self.stretches().zip(starts);
        stretches.flat_map(|((end, digit), start)| iter::repeat_n(digit, (end - start) as usize))
    }

    /// Each stretch of equal digits, as its last place and its digit.
    fn stretches(&self) -> impl Iterator<Item = (u32, Integer)> {
        let mut digit = self.digit(1);
        self.runs.iter().map(move |run| {
            let next_digit = &digit - &run.coefficient;
            (run.end, std::mem::replace(&mut digit, next_digit))
        })
    }

    /// The runs that add up to the digits, shortest first.
    pub(crate) fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// `n` copies of this value.
    pub fn times(&self, n: impl Into<Integer>) -> Uptimal {
        let n = n.into();
        Uptimal {
            star: self.star && n.is_odd(),
            three_halves: &self.three_halves * &n,
            ..Uptimal::from_runs(
                self.runs.iter().map(|run| Run::new(run.end, &run.coefficient * &n)),
            )
        }
    }

    /// Who wins.
    pub fn outcome(&self) -> Outcome {
        let sign = self.sign();
        Outcome::from_first_mover(|player| sign.is_none_or(|sign| player.view(sign).is_gt()))
    }

    /// The sign rule. Without a star, the sign is that of the first nonzero entry of
    /// `(d1, e, d2, d3, ...)`. With one, the entries must outweigh `(1, 0, 1, 1, 1, ...)`
    /// lexicographically, and otherwise the value is confused with 0.
    fn sign(&self) -> Option<Ordering> {
        let first = self.digit(1);
        let mut digits = self.stretches().map(|(_, digit)| digit);
        if !self.star {
            let mut entries = [first, self.three_halves.clone()].into_iter().chain(digits);
            return Some(entries.find(|entry| *entry != 0).unwrap_or_default().sign());
        }
        // Only the player whom the first digit favours can be ahead. For Right, each 1 is a -1.
        let player = if first > 0 { Player::Left } else { Player::Right };
        let unit = Integer::from(player.sign());
        let order = first.cmp(&unit).then_with(|| self.three_halves.sign()).then_with(|| {
            // The digits after the last are 0, so some digit differs from the unit.
            let first_different = digits.find(|digit| *digit != unit).unwrap_or(Integer::ZERO);
            first_different.cmp(&unit)
        });
        player.view(order).is_gt().then_some(order)
    }

    /// Whether `self <= other` in this player's eyes.
    fn is_at_most_for(&self, player: Player, other: &Uptimal) -> bool {
        self.partial_cmp(other).is_some_and(|ordering| player.view(ordering).is_le())
    }

    /// This value for Left, and its negative for Right.
    fn for_player(self, player: Player) -> Uptimal {
        match player {
            Player::Left => self,
            Player::Right => -self,
        }
    }

    /// Combines the coefficients place by place. The star is its own negative.
    fn merge(&self, other: &Uptimal, combine: impl Fn(&Integer, &Integer) -> Integer) -> Uptimal {
        let zero = Integer::ZERO;
        let (mut ours, mut theirs) = (self.runs.iter().peekable(), other.runs.iter().peekable());
        let runs = iter::from_fn(|| {
            let end =
                [ours.peek(), theirs.peek()].into_iter().flatten().map(|run| run.end).min()?;
            let a = ours.next_if(|run| run.end == end).map_or(&zero, |run| &run.coefficient);
            let b = theirs.next_if(|run| run.end == end).map_or(&zero, |run| &run.coefficient);
            Some(Run::new(end, combine(a, b)))
        });
        Uptimal {
            star: self.star != other.star,
            three_halves: combine(&self.three_halves, &other.three_halves),
            ..Uptimal::from_runs(runs)
        }
    }
}

impl Default for Uptimal {
    fn default() -> Uptimal {
        Uptimal::ZERO
    }
}

/// The order of games: `None` when the two are confused.
impl PartialOrd for Uptimal {
    fn partial_cmp(&self, other: &Uptimal) -> Option<Ordering> {
        (self - other).sign()
    }
}

impl Neg for &Uptimal {
    type Output = Uptimal;

    fn neg(self) -> Uptimal {
        &Uptimal::ZERO - self
    }
}

by_value!(Uptimal: Neg);

impl Add for &Uptimal {
    type Output = Uptimal;

    fn add(self, other: &Uptimal) -> Uptimal {
        self.merge(other, |a, b| a + b)
    }
}

impl Sub for &Uptimal {
    type Output = Uptimal;

    fn sub(self, other: &Uptimal) -> Uptimal {
        self.merge(other, |a, b| a - b)
    }
}

by_value!(Uptimal: Add add, Sub sub);
summable!(Uptimal);
