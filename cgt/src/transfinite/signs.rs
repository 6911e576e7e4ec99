//! Sign expansions, worked out from Conway's normal form by Gonshor's rules.

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};

use num_bigint::{BigInt, BigUint};
use num_integer::Integer as _;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

use super::{Ordinal, Surreal, TransfiniteError};
use crate::impls::pad;
use crate::{Player, budget};

/// The longest period of a fraction's binary digits that is written out.
const LONGEST_CYCLE: usize = 1 << 16;

/// A sign, which is a plus for Left and a minus for Right, and how often it is repeated.
type Run = (Player, Ordinal);

/// The path from 0 to a surreal number in the tree of all numbers: a sequence of pluses (steps
/// in Left's favour) and minuses, of ordinal length.
///
/// Expansions are ordered as their numbers are, and each [`prefix`](Self::prefix) is the expansion
/// of an [`ancestor`](Surreal::ancestor).
///
/// ```
/// use cgt::transfinite::{Ordinal, Surreal};
///
/// let omega = Surreal::omega();
/// let signs = omega.divide(&Surreal::from(4))?.sign_expansion()?;
/// assert_eq!(signs.to_string(), "+[omega] -[2.omega]");
/// assert_eq!(signs.prefix(&Ordinal::omega()), omega.sign_expansion()?);
/// # Ok::<(), cgt::transfinite::TransfiniteError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct SignExpansion {
    pub(super) runs: Vec<Run>,
    /// What follows `runs`, ω times over.
    cycle: Vec<Run>,
}

impl Surreal {
    /// The sign expansion. The number must be a finite sum of terms `r·ω^y` in which every
    /// fraction, in the exponents too, is dyadic, but for the coefficient of the last term.
    pub fn sign_expansion(&self) -> Result<SignExpansion, TransfiniteError> {
        if let Some(rational) = self.as_rational() {
            return SignExpansion::of_rational(rational);
        }
        let mut signs = SignExpansion::default();
        let mut previous = SignExpansion::default();
        for term in self.normal_form().ok_or(TransfiniteError::IrregularSigns)? {
            let exponent = budget::step(|| term.exponent.sign_expansion())?;
            if !(signs.cycle.is_empty() && exponent.cycle.is_empty()) {
                return Err(TransfiniteError::IrregularSigns);
            }
            let side = side_of(term.coefficient());
            let pluses = signs.push_omega_power(side, &exponent, &previous)?;
            signs.push_coefficient(term.coefficient(), &pluses)?;
            previous = exponent;
        }
        Ok(signs)
    }

    /// The day on which the number is born: the length of its sign expansion. It is known for
    /// every rational, and wherever [`sign_expansion`](Self::sign_expansion) is.
    pub fn birthday(&self) -> Result<Ordinal, TransfiniteError> {
        match self.as_rational() {
            Some(rational) if rational.denom().magnitude().count_ones() > 1 => Ok(Ordinal::omega()),
            _ => Ok(self.sign_expansion()?.length()),
        }
    }
}

impl SignExpansion {
    /// How many signs there are.
    pub fn length(&self) -> Ordinal {
        let total = |runs: &[Run]| runs.iter().fold(Ordinal::from(0), |sum, (_, n)| sum + n);
        total(&self.runs) + total(&self.cycle) * Ordinal::omega()
    }

    /// The first `length` signs, or all if there are no more than that.
    pub fn prefix(&self, length: &Ordinal) -> SignExpansion {
        if *length >= self.length() {
            return self.clone();
        }
        let (mut prefix, mut wanted) = (SignExpansion::default(), length.clone());
        for (sign, run) in self.all_runs() {
            budget::checkpoint();
            prefix.push(sign, (&run).min(&wanted).clone());
            let Some(rest) = wanted.after(&run) else { break };
            wanted = rest;
        }
        prefix
    }

    /// Appends the signs of `ω^y` for Left, or of `-ω^y` for Right, and gives the number of pluses
    /// in y.
    ///
    /// `ω^y` is a plus, and then for each sign of y, `ω^(p + 1)` copies of it, where p pluses came
    /// before it. The minuses that y shares with the previous term's exponent are left out.
    fn push_omega_power(
        &mut self,
        side: Player,
        exponent: &SignExpansion,
        previous: &SignExpansion,
    ) -> Result<Ordinal, TransfiniteError> {
        self.push(side, 1.into());
        let (shared, _) = exponent.first_difference(previous);
        let mut pluses = exponent.prefix(&shared).count(Player::Left);
        self.push_pluses(side, &pluses)?;
        for (sign, length) in exponent.runs_after(shared) {
            if sign == Player::Left {
                pluses = pluses + length;
                self.push_pluses(side, &pluses)?;
            } else {
                let copies = Ordinal::omega_power(&(&pluses + Ordinal::from(1)))?;
                self.push(!side, copies * length);
            }
        }
        Ok(pluses)
    }

    /// Appends `ω^pluses` copies of each sign of a term's coefficient but its first.
    fn push_coefficient(
        &mut self,
        coefficient: &BigRational,
        pluses: &Ordinal,
    ) -> Result<(), TransfiniteError> {
        let side = side_of(coefficient);
        let copies = Ordinal::omega_power(pluses)?;
        let magnitude = SignExpansion::of_rational(&coefficient.abs())?;
        let stretch = |(sign, length): Run| {
            let sign = if side == Player::Left { sign } else { !sign };
            (sign, &copies * length)
        };
        for (sign, length) in magnitude.runs_after(1.into()).into_iter().map(stretch) {
            self.push(sign, length);
        }
        self.cycle = magnitude.cycle.into_iter().map(stretch).collect();
        Ok(())
    }

    /// The signs of a rational: one for each unit of its whole part, and then its binary digits.
    fn of_rational(rational: &BigRational) -> Result<SignExpansion, TransfiniteError> {
        let side = side_of(rational);
        let digit = |one: bool| if one { side } else { !side };
        let denominator = rational.denom().magnitude();
        let (whole, fraction) = rational.numer().magnitude().div_rem(denominator);
        let mut signs = SignExpansion::default();
        signs.push(side, whole.into());
        if fraction.is_zero() {
            return Ok(signs);
        }
        // The binary point is a plus and a minus. The digits follow, but for a last 1.
        signs.push(side, 1.into());
        signs.push(!side, 1.into());
        // One digit for each factor of 2 in the denominator comes before the digits start to
        // repeat.
        let twos = denominator.trailing_zeros().unwrap_or(0);
        let odd: BigUint = denominator >> twos;
        let (digits, start) = fraction.div_rem(&odd);
        for bit in (u64::from(odd.is_one())..twos).rev() {
            budget::checkpoint();
            signs.push(digit(digits.bit(bit)), 1.into());
        }
        // Long division by the odd part gives the cycle, which ends when the remainder comes back.
        let mut remainder = start.clone();
        while !start.is_zero() && (signs.cycle.is_empty() || remainder != start) {
            if signs.cycle.len() == LONGEST_CYCLE {
                return Err(TransfiniteError::TooLarge);
            }
            budget::checkpoint();
            remainder <<= 1;
            signs.cycle.push((digit(remainder >= odd), 1.into()));
            remainder %= &odd;
        }
        Ok(signs)
    }

    /// Appends `length` copies of a sign.
    pub(super) fn push(&mut self, sign: Player, length: Ordinal) {
        match self.runs.last_mut() {
            _ if length.is_zero() => {}
            Some((last, run)) if *last == sign => *run = &*run + length,
            _ => self.runs.push((sign, length)),
        }
    }

    /// Appends the signs that stand for an exponent's pluses so far. The last one's absorb the
    /// others.
    fn push_pluses(&mut self, sign: Player, pluses: &Ordinal) -> Result<(), TransfiniteError> {
        if !pluses.is_zero() {
            self.push(sign, Ordinal::omega_power(pluses)?);
        }
        Ok(())
    }

    /// The runs, and then the cycle for ever.
    fn all_runs(&self) -> impl Iterator<Item = Run> {
        self.runs.iter().chain(self.cycle.iter().cycle()).cloned()
    }

    /// How often a sign occurs before the cycle.
    pub(super) fn count(&self, sign: Player) -> Ordinal {
        self.runs.iter().filter(|run| run.0 == sign).fold(Ordinal::from(0), |sum, (_, n)| sum + n)
    }

    /// The runs before the cycle, without their first `skipped` signs.
    fn runs_after(&self, mut skipped: Ordinal) -> Vec<Run> {
        let mut rest = SignExpansion::default();
        for (sign, run) in &self.runs {
            rest.push(*sign, run.after(&skipped).unwrap_or_else(|| 0.into()));
            skipped = skipped.after(run).unwrap_or_else(|| 0.into());
        }
        rest.runs
    }

    /// How many signs the two share at the start, and how they compare.
    fn first_difference(&self, other: &SignExpansion) -> (Ordinal, Ordering) {
        if self == other {
            return (self.length(), Ordering::Equal);
        }
        let (mut own_runs, mut other_runs) = (self.all_runs(), other.all_runs());
        let (mut own, mut others) = (own_runs.next(), other_runs.next());
        let mut shared = Ordinal::from(0);
        loop {
            budget::checkpoint();
            let step = match (&own, &others) {
                (Some((a, m)), Some((b, n))) if a == b => m.min(n).clone(),
                _ => {
                    // The end of an expansion counts as 0, between a minus and a plus.
                    let weight = |run: Option<Run>| run.map_or(0, |(sign, _)| sign.sign());
                    return (shared, weight(own).cmp(&weight(others)));
                }
            };
            own = rest_of_run(own, &step).or_else(|| own_runs.next());
            others = rest_of_run(others, &step).or_else(|| other_runs.next());
            shared = shared + step;
        }
    }
}

/// What is left of a run after its first `skipped` signs, if anything is.
fn rest_of_run(run: Option<Run>, skipped: &Ordinal) -> Option<Run> {
    let (sign, length) = run?;
    let rest = length.after(skipped)?;
    (!rest.is_zero()).then_some((sign, rest))
}

/// The player whom a rational favours, or Left for 0.
fn side_of(rational: &BigRational) -> Player {
    if *rational.numer() < BigInt::ZERO { Player::Right } else { Player::Left }
}

impl Ord for SignExpansion {
    /// Lexicographic, with the end of an expansion between minus and plus.
    fn cmp(&self, other: &SignExpansion) -> Ordering {
        self.first_difference(other).1
    }
}

impl PartialOrd for SignExpansion {
    fn partial_cmp(&self, other: &SignExpansion) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Display for SignExpansion {
    /// `+[omega] -` is ω pluses and one minus. `+ - (- +)...` ends in a cycle.
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let word = |(sign, length): &Run| {
            let sign = if *sign == Player::Left { "+" } else { "-" };
            if *length == Ordinal::from(1) { sign.to_owned() } else { format!("{sign}[{length}]") }
        };
        let mut words: Vec<_> = self.runs.iter().map(word).collect();
        if !self.cycle.is_empty() {
            words.push(format!("({})...", Vec::from_iter(self.cycle.iter().map(word)).join(" ")));
        }
        pad(f, &words.join(" "))
    }
}

debug_as_display!(SignExpansion);
