//! Proofs for all values of a statement's variables.
//!
//! Most statements are run once for each of a few regions of their variables, on values that are
//! formulas in them. One about the options of all games is proved by induction in `forms`. Whatever
//! is outside the fragment ends the attempt, and the prover says what it was.
//! `docs/reference/prover.md` gives the fragment and the mathematics.

mod arithmetic;
mod attempt;
mod cases;
mod forms;
mod games;
mod lemma;
mod proof;
mod prover;
mod recursion;
mod statement;
mod step;
mod strategy;

pub(crate) use arithmetic::{Bound, Linear, Region, Split, Variable, power_of_two};
pub(crate) use attempt::{Attempt, Proof, Suspect, Theorem, prove};
pub(crate) use games::{Atom, runs};
pub(crate) use lemma::Lemma;
pub use proof::{Paragraph, Table};
pub(crate) use prover::{Evaluator, Setting};
pub(crate) use recursion::{ClosedForm, Formula, QUOTIENT, Rules, closed_form};
pub(crate) use step::Interruption;
