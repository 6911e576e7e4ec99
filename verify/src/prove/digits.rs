//! Uptimal+ terms by their digits: the sign rule, and the options of their forms.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use cgt::{Integer, Player};

use super::case::Case;
use super::lemma::Lemma;
use super::linear::Linear;
use super::step::Step;
use super::term::{Atom, Term};

pub(super) struct Digits {
    stars: Linear,
    pub(super) three_halves: Linear,
    /// Each stretch of equal digits, as its last place and its digit. The first is place 1 alone,
    /// and the places increase throughout the region.
    pub(super) stretches: Vec<(Linear, Linear)>,
}

impl Digits {
    /// The entries `(d1, e, d2, d3, ...)` in this player's eyes, less `(level, 0, level, level, ...)`.
    fn excess(&self, player: Player, level: i64) -> Vec<Linear> {
        let sign = Integer::from(i64::from(player.sign()));
        let mut entries: Vec<_> =
            self.stretches.iter().map(|(_, d)| &(d * &sign) - level).collect();
        entries.insert(1, &self.three_halves * &sign);
        entries.push(Linear::of(-level));
        entries
    }
}

impl Case<'_, '_> {
    /// The digits of the atoms that are not braces.
    pub(super) fn digits(&mut self, term: &Term) -> Step<Digits> {
        self.spend(4)?;
        let (mut stars, mut three_halves) = (Linear::default(), Linear::default());
        // How many copies there are of each `^[n]`.
        let mut sums = BTreeMap::<Linear, Linear>::new();
        let mut add = |n: Linear, count: Linear| {
            let total = sums.entry(n).or_default();
            *total = &*total + &count;
        };
        for (atom, count) in term.atoms() {
            match atom {
                Atom::Braces(_) => {}
                Atom::Star => stars = count.clone(),
                Atom::ThreeHalves => three_halves = count.clone(),
                Atom::Power(n) => {
                    add(n.clone(), count.clone());
                    add(n - 1, -count);
                }
                Atom::Sum(n) => {
                    self.assume(Lemma::Differences);
                    add(n.clone(), count.clone());
                }
            }
        }
        let mut stretches = vec![(Linear::of(1), Linear::default())];
        for (end, count) in sums {
            if count.is(0) || self.region.is_negative(&(&end - 1))? {
                continue;
            }
            let (mut place, mut order) = (0, Ordering::Greater);
            while order.is_gt() {
                self.spend(1)?;
                let Some((last, digit)) = stretches.get_mut(place) else {
                    stretches.push((end, count));
                    break;
                };
                order = self.region.sign(&(&end - &*last))?;
                let raised = &*digit + &count;
                if order.is_lt() {
                    stretches.insert(place, (end.clone(), raised));
                } else {
                    *digit = raised;
                }
                place += 1;
            }
        }
        Ok(Digits { stars, three_halves, stretches })
    }

    /// The sign rule: how a term without braces compares with 0.
    pub(super) fn sign(&mut self, term: &Term) -> Step<Option<Ordering>> {
        let digits = self.digits(term)?;
        if !self.region.is_odd(&digits.stars)? {
            let sign = self.leading_sign(&digits.excess(Player::Left, 0))?;
            if sign.is_ne() {
                self.assume(Lemma::SignWithoutStar);
            }
            return Ok(Some(sign));
        }
        self.assume(Lemma::SignWithStar);
        for player in Player::BOTH {
            if self.leading_sign(&digits.excess(player, 1))?.is_gt() {
                return Ok(Some(player.view(Ordering::Greater)));
            }
        }
        Ok(None)
    }

    fn leading_sign(&self, entries: &[Linear]) -> Step<Ordering> {
        let mut signs = entries.iter().map(|entry| self.region.sign(entry));
        signs.find(|sign| !matches!(sign, Ok(Ordering::Equal))).unwrap_or(Ok(Ordering::Equal))
    }

    /// What Left's undominated moves add to a term without braces, in one form of its value.
    ///
    /// The form is a sum. A positive digit `k` is the one summand `k.^<n>`, which Left moves to 0,
    /// and a negative digit is copies of `v<n> = {^[n - 1]* | 0}`. Of moves of one kind, that in the
    /// last place is best. The fraction is a multiple of `^<3/2>` or copies of `^[1/2] = {0 | *, ^}`
    /// or its negative, whichever keeps play from coming back to the same value.
    pub(super) fn left_incentives(&mut self, term: &Term) -> Step<Vec<Term>> {
        let Digits { stars, three_halves, mut stretches } = self.digits(term)?;
        let region = self.region;
        let (star, fraction) = (region.is_odd(&stars)?, region.sign(&three_halves)?);
        let mut incentives = Vec::new();
        if fraction.is_gt() && !region.is_negative(&stretches[0].1)? {
            self.assume(Lemma::Multiples);
            incentives.push(-Term::copies(three_halves, Atom::ThreeHalves));
        } else if fraction.is_ne() {
            self.assume(Lemma::Halves);
            stretches[0].1 = &stretches[0].1 + &three_halves;
            incentives = if fraction.is_lt() {
                vec![-Term::up_half()]
            } else {
                vec![Term::up_half() + Term::star(), -Term::from(Atom::ThreeHalves)]
            };
        }
        let (mut positive, mut negative) = (None, None);
        for (place, digit) in stretches {
            match region.sign(&digit)? {
                Ordering::Greater => positive = Some((place, digit)),
                Ordering::Less => negative = Some(place),
                Ordering::Equal => {}
            }
        }
        self.assume(Lemma::SignWithoutStar);
        if let Some((place, digit)) = positive {
            self.assume(Lemma::Multiples);
            let is_ups = fraction.is_eq() && negative.is_none() && place.is(1);
            if is_ups && star && !region.is_negative(&(&digit - 2))? {
                return Ok(vec![-term.clone()]);
            }
            incentives.push(-Term::copies(digit, Atom::Power(place)));
        }
        match negative {
            Some(place) => {
                self.assume(Lemma::Differences);
                incentives.insert(0, Term::up_sum(place) + Term::star());
            }
            None if star => incentives.push(Term::star()),
            None => {}
        }
        Ok(incentives)
    }
}
