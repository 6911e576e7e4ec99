//! Games that depend on a statement's variables, as formal sums.
//!
//! Nothing here uses a lemma: two terms are the same only if they are so by the definitions and the
//! laws of addition. That lets a lemma be recognised when it is the statement to be proved.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Add, Neg, Sub};
use std::rc::Rc;

use cgt::{ByPlayer, Integer, Player};

use super::linear::{Linear, Point};

pub(super) type Options = ByPlayer<BTreeSet<Term>>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Atom {
    Braces(Rc<Options>),
    Star,
    /// `^<3/2>`.
    ThreeHalves,
    /// `^<n> = {0 | v[n - 1]*}`, where `n` is at least 1 throughout the region.
    Power(Linear),
    /// `^[n] = {^[n - 1] | *}`, where `n` is at least 0 throughout the region.
    Sum(Linear),
}

/// How many copies there are of each atom.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Term(BTreeMap<Atom, Linear>);

impl Term {
    pub(super) const ZERO: Term = Term(BTreeMap::new());

    pub(super) fn copies(count: Linear, atom: Atom) -> Term {
        Term::ZERO.with(atom, count)
    }

    pub(super) fn star() -> Term {
        Atom::Star.into()
    }

    pub(super) fn ups(count: Linear) -> Term {
        Term::copies(count, Atom::Power(Linear::of(1)))
    }

    /// `^[1/2]`, by equation 3.8.
    pub(super) fn up_half() -> Term {
        Term::ups(Linear::of(1)) - Atom::ThreeHalves.into()
    }

    pub(super) fn up_sum(n: Linear) -> Term {
        Atom::Sum(n).into()
    }

    /// `{left | right}`.
    pub(super) fn between(
        left: impl IntoIterator<Item = Term>,
        right: impl IntoIterator<Item = Term>,
    ) -> Term {
        let ours = Options::new(left.into_iter().collect(), right.into_iter().collect());
        let mirrored = Options::from_fn(|p| ours[!p].iter().cloned().map(Neg::neg).collect());
        if let Some(term) = by_definition(&ours).or_else(|| Some(-by_definition(&mirrored)?)) {
            return term;
        }
        // Braces and their mirror image share an atom, so that they cancel.
        let (count, options) = if ours <= mirrored { (1, ours) } else { (-1, mirrored) };
        Term::copies(Linear::of(count), Atom::Braces(Rc::new(options)))
    }

    pub(super) fn atoms(&self) -> impl Iterator<Item = (&Atom, &Linear)> {
        self.0.iter()
    }

    /// The atoms that are not braces, whose sum is an uptimal+ value.
    pub(super) fn uptimal_part(&self) -> Term {
        let mut part = self.clone();
        part.0.retain(|atom, _| !matches!(atom, Atom::Braces(_)));
        part
    }

    pub(super) fn has_braces(&self) -> bool {
        self.0.keys().any(|atom| matches!(atom, Atom::Braces(_)))
    }

    /// Whether it is a multiple of up, with or without a star.
    pub(super) fn is_ups_star(&self) -> bool {
        self.0.keys().all(|atom| matches!(atom, Atom::Star) || *atom == Atom::Power(Linear::of(1)))
    }

    /// So many copies, if the coefficients stay linear.
    pub(super) fn times(&self, copies: &Linear) -> Option<Term> {
        let add = |sum: Term, (atom, count): (&Atom, &Linear)| {
            Some(sum.with(atom.clone(), count.times(copies)?))
        };
        self.atoms().try_fold(Term::ZERO, add)
    }

    /// This for Left, and its negative for Right.
    pub(super) fn for_player(self, player: Player) -> Term {
        if player == Player::Left { self } else { -self }
    }

    /// How many terms it takes to write out.
    pub(super) fn size(&self) -> usize {
        let inner = |atom: &Atom| match atom {
            Atom::Braces(options) => options.iter().flatten().map(Term::size).sum(),
            _ => 0,
        };
        1 + self.0.keys().map(inner).sum::<usize>()
    }

    /// About its birthday at this point, if it is added up as written.
    pub(super) fn height(&self, point: &Point) -> Integer {
        self.atoms().fold(Integer::ZERO, |sum, (atom, count)| {
            let each = match atom {
                Atom::Braces(options) => {
                    let heights = options.iter().flatten().map(|option| option.height(point));
                    heights.max().unwrap_or_default() + Integer::ONE
                }
                Atom::Star => return sum,
                Atom::ThreeHalves => Integer::ONE,
                Atom::Power(n) | Atom::Sum(n) => n.at(point),
            };
            sum + each * count.at(point).abs()
        })
    }

    fn with(mut self, atom: Atom, count: Linear) -> Term {
        let atom = match atom {
            Atom::Sum(n) if n.is(0) => return self,
            Atom::Sum(n) if n.is(1) => Atom::Power(n),
            atom => atom,
        };
        let mut count = &self.0.remove(&atom).unwrap_or_default() + &count;
        if atom == Atom::Star {
            count = count.map(|coefficient| u32::from(coefficient.is_odd()).into());
        }
        if !count.is(0) {
            self.0.insert(atom, count);
        }
        self
    }
}

/// The atom that these options define, if they do.
fn by_definition(options: &Options) -> Option<Term> {
    let are = |left, right| *options == Options::new([left].into(), [right].into());
    options.iter().flatten().flat_map(Term::atoms).find_map(|(atom, _)| match atom {
        Atom::Sum(n) if are(atom.clone().into(), Term::star()) => Some(Term::up_sum(n + 1)),
        Atom::Sum(n) if are(Term::ZERO, Term::star() - atom.clone().into()) => {
            Some(Atom::Power(n + 1).into())
        }
        _ => None,
    })
}

impl From<Atom> for Term {
    fn from(atom: Atom) -> Term {
        Term::copies(Linear::of(1), atom)
    }
}

impl Add for Term {
    type Output = Term;

    fn add(self, other: Term) -> Term {
        other.0.into_iter().fold(self, |sum, (atom, count)| sum.with(atom, count))
    }
}

impl Sub for Term {
    type Output = Term;

    fn sub(self, other: Term) -> Term {
        other.0.into_iter().fold(self, |sum, (atom, count)| sum.with(atom, -&count))
    }
}

impl Neg for Term {
    type Output = Term;

    fn neg(self) -> Term {
        Term::ZERO - self
    }
}
