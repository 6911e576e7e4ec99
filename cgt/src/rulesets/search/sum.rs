//! Sums of positions of any rulesets, and of values.

use std::any::TypeId;
use std::ops::{Add, Neg, Sub};

use super::Summand;
use super::searcher::{self, NewSearcher};
use crate::Game;
use crate::rulesets::ruleset::{Sign, Term};
use crate::rulesets::{Parts, Ruleset};

/// A sum of positions and values, whose winner a [`Search`](super::Search) can find. The positions
/// may be of different rulesets: see [`Ruleset::to_sum`].
#[derive(Clone, Debug, Default)]
pub struct Sum {
    pub(super) value: Game,
    pub(super) parts: Vec<(Summand, Sign)>,
    /// The search that is compiled for the parts' own type, if they have one type and there is one.
    pub(super) specialised: Option<(TypeId, NewSearcher)>,
}

impl Sum {
    /// The parts of a position.
    pub(in crate::rulesets) fn split<R: Ruleset + Send + Sync + 'static>(position: &R) -> Sum {
        Sum::split_into(position, |part| Sum::of(part))
    }

    /// The parts of a position, where `wrap` makes each into a sum with one part.
    pub(in crate::rulesets) fn split_into<R: Ruleset>(
        position: &R,
        wrap: impl Fn(R) -> Sum,
    ) -> Sum {
        let mut parts = Parts::for_search();
        position.split(&mut parts);
        let mut total = Sum::default();
        for term in parts.terms {
            let summand = match term {
                Term::Part { position, sign } => {
                    let mut wrapped = wrap(position);
                    let (_, its_sign) = &mut wrapped.parts[0];
                    *its_sign = sign;
                    wrapped
                }
                Term::Entry(entry) => entry.known_value().into(),
            };
            total = total + summand;
        }
        total
    }

    /// One part.
    pub(in crate::rulesets) fn of<R: Ruleset + Send + Sync + 'static>(part: R) -> Sum {
        Sum { parts: vec![(Summand::new(part), Sign::Plus)], ..Sum::default() }
    }

    /// One part, with a search that is compiled for its type.
    pub(in crate::rulesets) fn specialised<R: Ruleset + Send + Sync + 'static>(part: R) -> Sum {
        Sum { specialised: Some((TypeId::of::<R>(), searcher::new::<R>)), ..Sum::of(part) }
    }

    /// The type that its parts are searched as, and how to start such a search.
    pub(super) fn searcher(&self) -> (TypeId, NewSearcher) {
        self.specialised.unwrap_or((TypeId::of::<Summand>(), searcher::new::<Summand>))
    }
}

impl From<Game> for Sum {
    fn from(value: Game) -> Sum {
        Sum { value, ..Sum::default() }
    }
}

impl Add for Sum {
    type Output = Sum;

    fn add(mut self, other: Sum) -> Sum {
        if self.parts.is_empty() {
            self.specialised = other.specialised;
        } else if !other.parts.is_empty() && self.searcher().0 != other.searcher().0 {
            self.specialised = None;
        }
        self.value += other.value;
        self.parts.extend(other.parts);
        self
    }
}

impl Neg for Sum {
    type Output = Sum;

    fn neg(mut self) -> Sum {
        self.value = -self.value;
        for (_, sign) in &mut self.parts {
            *sign = -*sign;
        }
        self
    }
}

impl Sub for Sum {
    type Output = Sum;

    fn sub(self, other: Sum) -> Sum {
        self + -other
    }
}
