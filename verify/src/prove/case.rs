//! Splitting into cases: a run that meets a question with two answers starts again in each part.

use std::collections::BTreeSet;
use std::rc::Rc;

use cgt::budget;
use cgt_syntax::program::{Binder, Id};
use rustc_hash::FxHashMap;

use super::closed_form::ClosedForm;
use super::lemma::Lemma;
use super::region::Region;
use super::step::{Interruption, Step};
use super::term::Term;
use crate::error::Result;
use crate::interpret::{Code, Environment};
use crate::value::Value;

/// How many small steps one statement may take. A count, so that no verdict depends on the clock.
const FUEL: u32 = 150_000;

/// Gives the prover the values that depend on no variable.
pub(crate) trait Evaluator {
    /// The value of a part of the code.
    fn value(&self, code: &Code, id: Id) -> Result<Value>;

    /// The value of a call of the definition with this index.
    fn call(&self, index: usize, arguments: Vec<Value>) -> Result<Value>;
}

/// What all the cases of a statement share.
pub(super) struct Prover<'a> {
    pub(super) environment: &'a Environment,
    pub(super) evaluator: &'a dyn Evaluator,
    may_induct: bool,
    pub(super) assumed: BTreeSet<Lemma>,
    /// The closed form proved for each recursive definition, or `None` if the attempt failed.
    pub(super) closed_forms: FxHashMap<usize, Option<Rc<ClosedForm>>>,
    /// The definitions whose inductions have begun and not ended.
    pub(super) begun: Vec<usize>,
    fuel: u32,
}

/// The closed forms that an induction may use for arguments below its variable.
pub(super) type Hypothesis = [(usize, Rc<ClosedForm>)];

/// One run, for all the points of a region at once.
pub(super) struct Case<'c, 'a> {
    pub(super) prover: &'c mut Prover<'a>,
    pub(super) region: &'c Region,
    pub(super) hypothesis: &'c Hypothesis,
    /// The definitions that are being unfolded.
    pub(super) unfolding: Vec<usize>,
    /// How deep in the expression the run is.
    pub(super) depth: u32,
    pub(super) trace: Trace<'a>,
}

/// What a run saw.
#[derive(Default)]
pub(super) struct Trace<'a> {
    /// The variables that were bound when it ended, one for each dimension.
    pub(super) bound: Vec<&'a Binder>,
    /// Each hypothesis that was tested, and whether it held.
    pub(super) hypotheses: Vec<(Id, bool)>,
    /// Whether it got past the domains and hypotheses.
    pub(super) concluded: bool,
    /// Whether it came upon one of the prover's own assumptions.
    pub(super) circular: bool,
    /// How many closed forms it used, not counting mere definitions of `^[n]`.
    pub(super) sequences: usize,
    /// The games that the engine would have to build in this case.
    pub(super) games: Vec<Term>,
}

/// A region that needs no more splitting, and how the run ended there.
pub(super) struct Leaf<'a> {
    pub(super) region: Region,
    pub(super) result: Step<bool>,
    pub(super) trace: Trace<'a>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(
        environment: &'a Environment,
        evaluator: &'a dyn Evaluator,
        may_induct: bool,
    ) -> Self {
        let (assumed, closed_forms, begun) = Default::default();
        Prover { environment, evaluator, may_induct, assumed, closed_forms, begun, fuel: FUEL }
    }

    /// Runs `run` in parts that together cover the region.
    pub(super) fn cases(
        &mut self,
        region: Region,
        hypothesis: &Hypothesis,
        run: impl Fn(&mut Case<'_, 'a>) -> Step<bool>,
    ) -> Step<Vec<Leaf<'a>>> {
        let (mut regions, mut leaves) = (vec![region], Vec::new());
        while let Some(region) = regions.pop() {
            let (unfolding, depth, trace) = Default::default();
            let mut case =
                Case { prover: self, region: &region, hypothesis, unfolding, depth, trace };
            let result = case.spend(8).and_then(|()| run(&mut case));
            let trace = case.trace;
            match result {
                Err(Interruption::Split(split)) => regions.extend(region.parts(split)),
                Err(Interruption::Needs(index, from)) if self.may_induct => {
                    self.establish(index, from)?;
                    regions.push(region);
                }
                Err(end @ (Interruption::Needs(..) | Interruption::Abandon)) => return Err(end),
                result => leaves.push(Leaf { region, result, trace }),
            }
        }
        Ok(leaves)
    }
}

impl Case<'_, '_> {
    pub(super) fn spend(&mut self, steps: u32) -> Step<()> {
        budget::checkpoint();
        self.prover.fuel = self.prover.fuel.checked_sub(steps).ok_or(Interruption::Abandon)?;
        Ok(())
    }

    pub(super) fn assume(&mut self, lemma: Lemma) {
        self.prover.assumed.insert(lemma);
    }

    /// One level of a recursion.
    pub(super) fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Step<T>) -> Step<T> {
        const DEEPEST: u32 = 200;
        self.spend(1)?;
        if self.depth == DEEPEST {
            return Err(Interruption::Unsure);
        }
        self.depth += 1;
        let result = budget::step(|| work(self));
        self.depth -= 1;
        result
    }
}
