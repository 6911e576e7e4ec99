//! Proofs for all n.
//!
//! A statement is run once for each of a few regions of its integer variables, on values that are
//! formulas in them. Whatever is outside the fragment ends the run, and the prover gives up. It
//! never refutes a statement: it names a case for the engine to try.
//! `docs/prover.md` gives the fragment and the mathematics.

mod built_ins;
mod case;
mod closed_form;
mod digits;
mod evaluate;
mod induction;
mod lemma;
mod linear;
mod play;
mod quantifiers;
mod region;
mod step;
mod term;

pub(crate) use case::Evaluator;
use case::{Leaf, Prover};
use cgt::Integer;
use cgt_syntax::program::Binder;
use evaluate::Frame;
use region::Region;
use rustc_hash::FxHashMap;
use step::Interruption;
use term::Term;

use crate::interpret::{Code, Environment};

/// The tallest game that the engine is asked to build in order to confirm a witness.
const TALLEST: i64 = 3000;

/// What came of trying to prove a statement.
pub(crate) enum Attempt<'a> {
    /// It holds, given the catalogue's claims with these ids.
    Proved(Vec<&'static str>),
    /// It seems to be false or undefined somewhere.
    Suspect(Suspect<'a>),
    /// It needs the closed form of a recursive definition, and induction was not allowed.
    NeedsInduction,
    /// It is outside the fragment, or takes too many steps.
    GaveUp,
}

/// The smallest case in which a statement seems to fail.
pub(crate) struct Suspect<'a> {
    pub(crate) case: Vec<(&'a Binder, Integer)>,
    /// Whether the engine can build the games in it.
    pub(crate) is_within_reach: bool,
}

/// Tries to prove a statement for all values of its integer variables.
///
/// An induction starts by working out many terms of a sequence, so it is worth allowing only once
/// the statement's first cases have passed.
pub(crate) fn prove<'a>(
    environment: &'a Environment,
    statement: &'a Code,
    evaluator: &'a dyn Evaluator,
    may_induct: bool,
) -> Attempt<'a> {
    if !statement.ids().any(|id| quantifiers::is_endless(statement, id)) {
        return Attempt::GaveUp;
    }
    let mut prover = Prover::new(environment, evaluator, may_induct);
    let frame = Frame::new(statement, Vec::new());
    let judged =
        prover.cases(Region::everywhere(), &[], |case| case.judge(&frame, statement.root()));
    let leaves = match judged {
        Ok(leaves) => leaves,
        Err(Interruption::Needs(..)) if !may_induct => return Attempt::NeedsInduction,
        Err(_) => return Attempt::GaveUp,
    };
    let holds = |leaf: &Leaf| matches!(leaf.result, Ok(true)) && !leaf.trace.circular;
    if leaves.iter().all(holds) && !is_vacuous(&leaves) {
        return Attempt::Proved(prover.assumed.iter().map(|lemma| lemma.id()).collect());
    }
    smallest_failure(&leaves).map_or(Attempt::GaveUp, Attempt::Suspect)
}

/// Whether some hypothesis may never be met, or no conclusion may ever be reached.
fn is_vacuous(leaves: &[Leaf<'_>]) -> bool {
    let (mut hypotheses, mut concluded) = (FxHashMap::default(), false);
    for Leaf { region, trace, .. } in leaves {
        let is_real = region.smallest().is_some();
        concluded |= is_real && trace.concluded;
        for &(hypothesis, met) in &trace.hypotheses {
            *hypotheses.entry(hypothesis).or_insert(false) |= is_real && met;
        }
    }
    !concluded || hypotheses.values().any(|met| !met)
}

/// The failing case whose largest value is least.
fn smallest_failure<'a>(leaves: &[Leaf<'a>]) -> Option<Suspect<'a>> {
    let mut failures = Vec::new();
    for Leaf { region, result, trace } in leaves {
        if matches!(result, Ok(false) | Err(Interruption::Undefined))
            && !trace.bound.is_empty()
            && let Some(point) = region.smallest()
        {
            let values =
                Vec::from_iter((0..trace.bound.len()).map(|i| region.variable(i).at(&point)));
            failures.push((values, point, trace));
        }
    }
    let size = |values: &[Integer]| (values.iter().map(Integer::abs).max(), values.to_vec());
    let (values, point, trace) = failures.into_iter().min_by_key(|(values, ..)| size(values))?;
    let is_within_reach = trace.games.iter().all(Term::is_ups_star)
        || trace.games.iter().all(|game| game.height(&point) <= TALLEST);
    Some(Suspect { case: trace.bound.iter().copied().zip(values).collect(), is_within_reach })
}
