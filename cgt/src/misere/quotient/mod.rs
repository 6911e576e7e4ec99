//! Misère quotients, after Plambeck and Siegel, *Misère quotients for impartial games*.
//!
//! Heaps are added one at a time. A candidate monoid is verified on all positions, and if
//! it fails, its least failure is used to refine it. The least failure rises each time. A
//! candidate that passes gives every position its outcome, and has no two elements that behave alike,
//! so it is the quotient.

mod classes;
mod monoid;
mod presentation;
mod refine;
mod verify;

use monoid::{Monoid, Position};
use verify::Verifier;

use super::MisereError;
use crate::rulesets::TakeAndBreakCode;
use crate::{Outcome, budget};

/// The misère quotient of all sums of a take-and-break game's heaps, up to some size.
///
/// Two sums have the same image in it if they have the same outcome beside every such sum. The
/// images form a commutative monoid, in which a sum's image is the product of its heaps'.
///
/// ```
/// use cgt::Outcome;
/// use cgt::misere::Quotient;
///
/// let nim = Quotient::new("0.[3]".parse()?, 2)?;
/// assert_eq!(nim.order(), 6);
/// assert_eq!(nim.outcome([2, 2]), Some(Outcome::P));
/// assert_eq!(nim.to_string(), "<a, b | a^2 = 1, b^3 = b>, P = {a, b^2}, heaps = [1, a, b]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Quotient {
    code: TakeAndBreakCode,
    monoid: Monoid,
    /// The verifier that accepted the monoid. It can go on from there to another heap.
    verifier: Verifier,
}

/// An element of one [`Quotient`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Element(usize);

impl Quotient {
    /// The most elements of a candidate. The memory grows with its square.
    pub const LARGEST_ORDER: usize = 4096;

    /// The quotient for heaps of at most this size.
    ///
    /// # Errors
    ///
    /// A candidate grows past [`LARGEST_ORDER`](Quotient::LARGEST_ORDER), as it does if the
    /// quotient is infinite.
    pub fn new(code: TakeAndBreakCode, largest_heap: u64) -> Result<Quotient, MisereError> {
        let monoid = Monoid::trivial();
        let mut quotient = Quotient { code, verifier: Verifier::new(&monoid), monoid };
        for _ in 0..largest_heap {
            quotient.extend()?;
        }
        Ok(quotient)
    }

    /// Allows heaps that are larger by one. The elements may then be others.
    ///
    /// # Errors
    ///
    /// A candidate grows past [`LARGEST_ORDER`](Quotient::LARGEST_ORDER), as it does if the
    /// quotient is infinite. This one then stays as it was.
    pub fn extend(&mut self) -> Result<(), MisereError> {
        let mut monoid = self.monoid.clone();
        let heap = monoid.images.len();
        budget::advance(heap / 16 + self.order());
        monoid.images.push(Monoid::IDENTITY);
        // If no element will do as its image, the one that is right for longest is refined.
        let (mut best_image, mut latest_failure) = (Monoid::IDENTITY, Position::new());
        let mut verifier = self.verifier.clone();
        for image in 0..self.order() {
            monoid.images[heap] = image;
            let Some(failure) = verifier.least_failure(&self.code, &monoid) else {
                (self.monoid, self.verifier) = (monoid, verifier);
                return Ok(());
            };
            if failure > latest_failure {
                (best_image, latest_failure) = (image, failure);
            }
        }
        monoid.images[heap] = best_image;
        (self.monoid, self.verifier) = refine::until_verified(&self.code, monoid, latest_failure)?;
        Ok(())
    }

    /// The rules.
    pub fn code(&self) -> &TakeAndBreakCode {
        &self.code
    }

    /// The size of the largest heap that it is verified for.
    pub fn largest_heap(&self) -> u64 {
        self.monoid.images.len() as u64 - 1
    }

    /// How many elements it has.
    pub fn order(&self) -> usize {
        self.monoid.order()
    }

    /// The elements, from the identity.
    pub fn elements(&self) -> impl Iterator<Item = Element> + use<> {
        (0..self.order()).map(Element)
    }

    /// The product of two elements.
    ///
    /// # Panics
    ///
    /// If one is from a larger quotient.
    pub fn product(&self, x: Element, y: Element) -> Element {
        Element(self.monoid.product(x.0, y.0))
    }

    /// Whether the element is in the P-portion: the second player wins the sums that have this image.
    ///
    /// # Panics
    ///
    /// If it is from a larger quotient.
    pub fn is_in_p_portion(&self, x: Element) -> bool {
        self.monoid.is_p[x.0]
    }

    /// The image of a sum of heaps, unless one of them is too large.
    pub fn image(&self, heaps: impl IntoIterator<Item = u64>) -> Option<Element> {
        let mut image = Monoid::IDENTITY;
        for heap in heaps {
            let of_heap = self.monoid.images.get(usize::try_from(heap).ok()?)?;
            image = self.monoid.product(image, *of_heap);
        }
        Some(Element(image))
    }

    /// Who wins a sum of heaps, unless one of them is too large.
    pub fn outcome(&self, heaps: impl IntoIterator<Item = u64>) -> Option<Outcome> {
        Some(if self.is_in_p_portion(self.image(heaps)?) { Outcome::P } else { Outcome::N })
    }
}

/// The rules and the largest heap decide all the rest.
impl PartialEq for Quotient {
    fn eq(&self, other: &Quotient) -> bool {
        (&self.code, self.largest_heap()) == (&other.code, other.largest_heap())
    }
}

impl Eq for Quotient {}

impl std::hash::Hash for Quotient {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        (&self.code, self.largest_heap()).hash(hasher);
    }
}
