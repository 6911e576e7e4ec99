//! From a sign expansion back to Conway's normal form, which gives a number's ancestors.

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use super::power::MAX_BITS;
use super::sum::Term;
use super::{Ordinal, SignExpansion, Surreal, TransfiniteError};
use crate::{Player, budget};

impl Surreal {
    /// The number made of the first `day` signs of this one's
    /// [`sign_expansion`](Self::sign_expansion); this one itself from its birthday on.
    ///
    /// A number is the value of a cut `{L | R}` exactly when it lies between `L` and `R` and none
    /// of its earlier ancestors does.
    ///
    /// ```
    /// use cgt::transfinite::{Ordinal, Surreal};
    ///
    /// let root = Surreal::omega().pow(&Surreal::from(2).reciprocal()?)?;
    /// let day = Ordinal::omega() * Ordinal::from(3) + Ordinal::from(5);
    /// assert_eq!(root.ancestor(&day)?.to_string(), "omega/4 - 5");
    /// # Ok::<(), cgt::transfinite::TransfiniteError>(())
    /// ```
    pub fn ancestor(&self, day: &Ordinal) -> Result<Surreal, TransfiniteError> {
        let signs = self.sign_expansion()?;
        if *day >= signs.length() {
            Ok(self.clone())
        } else {
            number_with_signs(&signs.prefix(day))
        }
    }
}

/// A term `r·ω^y`, as the signs of `r` and of `y`.
struct SignedTerm {
    coefficient: Vec<(Player, BigUint)>,
    exponent: SignExpansion,
}

/// The number with finitely many runs of signs. Each run either refines the last term or adds
/// terms, as Gonshor's rules do when they are read backwards.
fn number_with_signs(signs: &SignExpansion) -> Result<Surreal, TransfiniteError> {
    let mut terms: Vec<SignedTerm> = Vec::new();
    for (sign, length) in &signs.runs {
        budget::checkpoint();
        let mut parts = length.cantor_normal_form();
        start_run(&mut terms, *sign, &mut parts);
        for (power, copies) in parts {
            continue_run(&mut terms, *sign, &power, copies);
        }
    }
    let mut normal_form = Vec::new();
    for SignedTerm { coefficient, exponent } in terms {
        let coefficient = dyadic(coefficient)?;
        let exponent = budget::step(|| number_with_signs(&exponent))?;
        normal_form.push(Term::new(coefficient, exponent));
    }
    Ok(Surreal::from_terms(normal_form))
}

/// Takes the parts `ω^e·n` of a run that are too long to belong to the last coefficient, and so
/// lengthen an exponent.
fn start_run(terms: &mut Vec<SignedTerm>, sign: Player, parts: &mut Vec<(Ordinal, BigUint)>) {
    let unit = |sign: Player| vec![(sign, BigUint::one())];
    let pluses = match terms.last() {
        Some(last) => last.exponent.count(Player::Left),
        None => Ordinal::from(0),
    };
    // Each sign of the last coefficient takes ω^pluses signs, so a run with no higher power is left
    // whole.
    let (highest_power, _) = &parts[0];
    if !terms.is_empty() && *highest_power <= pluses {
        return;
    }
    let mut last = terms
        .pop()
        .unwrap_or(SignedTerm { coefficient: unit(sign), exponent: SignExpansion::default() });
    let mut exponent = last.exponent.clone();
    if last.coefficient == unit(sign) {
        // The run leads away from 0: the last term grows in magnitude.
        let (power, copies) = parts.remove(0);
        exponent.push(Player::Left, power.after(&pluses).unwrap_or(power));
        terms.push(SignedTerm { coefficient: vec![(sign, copies)], exponent });
    } else {
        // The run undoes all but an infinitesimal share of the coefficient's last step.
        if let Some((_, copies)) = last.coefficient.last_mut() {
            *copies -= 1u8;
        }
        terms.push(last);
        // Each minus of the new term's exponent takes ω^(pluses + 1) signs.
        let minus_power = pluses + Ordinal::from(1);
        let minuses = parts.iter().map_while(|(power, copies)| {
            let excess = power.after(&minus_power)?;
            Some((excess, copies.clone()))
        });
        exponent.push(Player::Right, Ordinal::from_terms(minuses));
        parts.retain(|(power, _)| *power < minus_power);
        terms.push(SignedTerm { coefficient: unit(!sign), exponent });
    }
}

/// Appends `ω^power·copies` signs, where the last exponent has at least `power` pluses.
fn continue_run(terms: &mut Vec<SignedTerm>, sign: Player, power: &Ordinal, copies: BigUint) {
    let Some(last) = terms.last_mut() else { return };
    // The last exponent, cut short just before it has more than `power` pluses.
    let (mut exponent, mut wanted) = (SignExpansion::default(), power.clone());
    for (side, length) in &last.exponent.runs {
        if *side == Player::Left {
            let Some(rest) = wanted.after(length) else {
                exponent.push(*side, wanted);
                return terms.push(SignedTerm { coefficient: vec![(sign, copies)], exponent });
            };
            wanted = rest;
        }
        exponent.push(*side, length.clone());
    }
    // The whole exponent has just `power` pluses, so these signs belong to the last coefficient.
    match last.coefficient.last_mut() {
        Some((side, run)) if *side == sign => *run += copies,
        _ => last.coefficient.push((sign, copies)),
    }
}

/// The dyadic number with these runs of signs. They count 1 each up to the first change of sign,
/// and from there 1/2, 1/4 and so on.
fn dyadic(runs: Vec<(Player, BigUint)>) -> Result<BigRational, TransfiniteError> {
    let mut runs = runs.into_iter();
    let Some((side, whole)) = runs.next() else { return Ok(BigRational::zero()) };
    let (mut numerator, mut denominator) = (BigInt::from(whole) * side.sign(), BigInt::one());
    for (sign, copies) in runs {
        budget::checkpoint();
        let copies = copies.to_usize().filter(|&copies| copies as u64 <= MAX_BITS);
        let scale = BigInt::one() << copies.ok_or(TransfiniteError::TooLarge)?;
        numerator = numerator * &scale + (&scale - 1) * sign.sign();
        denominator *= scale;
    }
    Ok(BigRational::new_raw(numerator, denominator))
}
