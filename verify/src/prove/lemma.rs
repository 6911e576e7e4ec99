//! What symbolic proofs assume, and how to tell that a statement is one of those assumptions.

use super::linear::Linear;
use super::term::{Atom, Term};

/// A claim of the catalogue that the prover takes on trust.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lemma {
    /// `^[n] - ^[n - 1] == ^<n>`.
    Differences,
    /// `^[1/2] + ^<3/2> == ^`.
    Halves,
    /// The notation's `^[n]` and `^<n>`, which come from ordinal sums, obey the recursions.
    Notation,
    /// The atomic weight of an uptimal+ value is its first digit.
    Weight,
    SignWithoutStar,
    SignWithStar,
    /// Left's only option in a multiple of a power of up is 0.
    Multiples,
}

impl Lemma {
    pub(super) fn id(self) -> &'static str {
        match self {
            Lemma::Differences => "haff/lemma-3.6a",
            Lemma::Halves => "haff/eq-3.8",
            Lemma::Notation => "haff/text/fractional-extends-whole",
            Lemma::Weight => "haff/text/aw-uptimal-plus",
            Lemma::SignWithoutStar => "haff/sign-rule/without-star",
            Lemma::SignWithStar => "haff/sign-rule/with-star",
            Lemma::Multiples => "haff/sign-rule/multiples",
        }
    }
}

/// Whether comparing these two is stating an assumption, or Lemma 3.2, from which the sign rule is
/// derived. It makes no odds what the variables are called, how they are shifted, or which side a
/// term is on. The assumptions not listed here quantify over all uptimals, which the prover cannot.
pub(super) fn is_restated(a: &Term, b: &Term) -> bool {
    let difference = a.clone() - b.clone();
    if difference == Term::ZERO {
        let mut atoms = a.atoms().filter(|(atom, _)| **atom != Atom::Star);
        return match (atoms.next(), atoms.next()) {
            (Some((Atom::Sum(n) | Atom::Power(n), count)), None) => {
                n.as_constant().is_none() && (count.is(1) || count.is(-1))
            }
            _ => false,
        };
    }
    [-difference.clone(), difference].iter().any(|difference| {
        let mut general = difference.atoms().filter(|(atom, count)| varies(atom, count));
        general.any(|(atom, count)| vanishing(atom, count).contains(difference))
    })
}

fn varies(atom: &Atom, count: &Linear) -> bool {
    count.as_constant().is_none()
        || matches!(atom, Atom::Sum(n) | Atom::Power(n) if n.as_constant().is_none())
}

/// The lemmas about so many copies of this atom, each as a term that it says is zero.
fn vanishing(atom: &Atom, count: &Linear) -> Vec<Term> {
    let (zero, star) = (|| Term::ZERO, Term::star);
    let (all, fewer) =
        (Term::copies(count.clone(), atom.clone()), Term::copies(count - 1, atom.clone()));
    let multiple =
        |loss: Term| all.clone() - Term::between([zero()], [fewer.clone() - loss + star()]);
    match atom {
        Atom::Power(n) => {
            let before = || Term::up_sum(n - 1);
            vec![
                all.clone() + before() - Term::up_sum(n.clone()),
                all.clone() + star() - Term::between([zero(), star()], [-before()]),
                multiple(before()),
                all.clone() + star() - Term::between([zero()], [fewer.clone() - before()]),
            ]
        }
        Atom::Sum(n) => {
            vec![all + star() - Term::between([zero(), Term::up_sum(n - 1) + star()], [zero()])]
        }
        Atom::ThreeHalves => vec![multiple(Term::up_half())],
        Atom::Star | Atom::Braces(_) => Vec::new(),
    }
}
