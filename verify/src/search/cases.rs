//! Going through the cases of one `forall` or `exists`.

use std::ops::ControlFlow;

use cgt::budget;
use cgt_syntax::Quantifier;
use cgt_syntax::program::{Binder, Id, Node};

use super::context::Machine;
use super::evidence::{Evidence, Tally};
use super::grid::Grid;
use super::plan::{self, Plan};
use super::{sample, sweep};
use crate::error::Result;
use crate::interpret::Members;
use crate::value::{List, Truth, Value};

/// How much is wanted of a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Only its truth.
    Truth,
    /// Its cases too, and any witness.
    Cases,
    /// A witness that is smallest, or shrunk.
    Smallest,
}

/// Gives the truth of a quantifier's body in one case, and counts the case.
pub(super) type Judge = for<'a> fn(&mut Machine<'a>, Id, &mut Tally) -> Result<Truth>;

/// Which values the variables take.
#[derive(Clone, Copy)]
pub(super) enum Pass<'a> {
    /// All that are listed.
    Listed,
    /// Those of them below this size.
    Below(u64),
    /// One value for each variable with an infinite domain: drawn for this sample, unless given.
    Sample(u64, &'a [Value]),
}

/// A `forall`, or an `exists` as a search for a case against "there is none".
pub(super) struct Search<'a> {
    id: Id,
    pub(super) is_exists: bool,
    pub(super) binders: &'a [Binder],
    body: Id,
    pub(super) purpose: Purpose,
    judge: Judge,
    /// How many variables with infinite domains share the effort.
    breadth: usize,
    /// How far an open range must be tried in full.
    past: Option<i64>,
    /// The plans of the variables that depend on no other.
    pub(super) plans: Vec<Option<Plan>>,
}

impl<'a> Search<'a> {
    /// Plans the search, and adds its variables to the machine's breadth.
    pub(super) fn new(
        machine: &mut Machine<'a>,
        id: Id,
        purpose: Purpose,
        judge: Judge,
    ) -> Result<Search<'a>> {
        let code = machine.code;
        let Node::Quantified(word, binders, body) = &code[id] else {
            unreachable!("only a quantifier is searched")
        };
        let is_exists = *word == Quantifier::Exists;
        let mut own = 0;
        for binder in binders {
            own += usize::from(plan::looks_infinite(machine, binder)?);
        }
        // A search for an example stops at the first, so it can afford to look further: as far as
        // it would alone, and past the integers that it may have to beat.
        let breadth = if is_exists { own } else { own + machine.searcher.breadth };
        let outer = &machine.locals[..binders[0].slot];
        let past = if is_exists && own == 1 { twice_the_largest(outer) } else { None };
        let mut plans = Vec::new();
        for binder in binders {
            plans.push(match binder.dependent {
                true => None,
                false => Some(Plan::new(machine, binder, breadth, past)?),
            });
        }
        machine.searcher.breadth += own;
        Ok(Search { id, is_exists, binders, body: *body, purpose, judge, breadth, past, plans })
    }

    /// A pass over listed values, spread over the threads.
    pub(super) fn listed(&self, machine: &mut Machine<'a>, pass: Pass<'_>) -> Result<Evidence> {
        let mut evidence = Evidence::default();
        let grid =
            Grid::new(self.binders, |place| self.members(machine, place, pass, &mut evidence))?;
        let piece = |machine: &mut Machine<'a>, cases| {
            let mut evidence = Evidence::default();
            grid.each(machine, cases, |machine| {
                self.descend(machine, grid.width(), pass, &mut evidence)?;
                Ok(match evidence.is_settled() {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                })
            })?;
            Ok(evidence)
        };
        let recorder = sweep::recorder(machine, self.id).filter(|_| matches!(pass, Pass::Listed));
        evidence.absorb(sweep::sweep(machine, grid.length, recorder, &piece)?);
        Ok(evidence)
    }

    /// So many seeded samples, spread over the threads.
    pub(super) fn sampled(&self, machine: &mut Machine<'a>, samples: u64) -> Result<Evidence> {
        sweep::sweep(machine, samples, None, &|machine, numbers| {
            let mut evidence = Evidence::default();
            for number in numbers {
                evidence.sample = number;
                self.descend(machine, 0, Pass::Sample(number, &[]), &mut evidence)?;
                if evidence.is_settled() {
                    break;
                }
            }
            Ok(evidence)
        })
    }

    /// Tries every case of the variables from this place on.
    pub(super) fn descend(
        &self,
        machine: &mut Machine<'a>,
        place: usize,
        pass: Pass<'_>,
        evidence: &mut Evidence,
    ) -> Result<()> {
        let Some(binder) = self.binders.get(place) else { return self.case(machine, evidence) };
        let members = self.members(machine, place, pass, evidence)?;
        for index in 0..members.len() {
            machine.locals[binder.slot] = members.get(index);
            budget::step(|| self.descend(machine, place + 1, pass, evidence))?;
            if evidence.is_settled() {
                break;
            }
        }
        Ok(())
    }

    #[inline]
    fn case(&self, machine: &mut Machine<'a>, evidence: &mut Evidence) -> Result<()> {
        let tally = &mut evidence.tally;
        let truth = if self.is_exists || self.purpose == Purpose::Truth {
            tally.cases += 1;
            tally.met += 1;
            let truth = machine.truth(self.body)?;
            if self.is_exists { !truth } else { truth }
        } else {
            (self.judge)(machine, self.body, tally)?
        };
        evidence.truth = evidence.truth.min(truth);
        if truth == Truth::False && self.purpose != Purpose::Truth {
            let values = self.binders.iter().map(|binder| machine.locals[binder.slot].clone());
            evidence.decisive = values.collect();
            let names = self.binders.iter().map(|binder| binder.name.clone());
            tally.witness.splice(..0, names.zip(evidence.decisive.iter().cloned()));
        }
        Ok(())
    }

    /// The plan for a variable, once those before it are bound.
    pub(super) fn plan(&self, machine: &mut Machine<'a>, place: usize) -> Result<Plan> {
        match &self.plans[place] {
            Some(plan) => Ok(plan.clone()),
            None => Plan::new(machine, &self.binders[place], self.breadth, self.past),
        }
    }

    fn members(
        &self,
        machine: &mut Machine<'a>,
        place: usize,
        pass: Pass<'_>,
        evidence: &mut Evidence,
    ) -> Result<Members> {
        let plan = self.plan(machine, place)?;
        plan.note_in(evidence);
        Ok(match pass {
            Pass::Below(size) => plan.members.below(size),
            Pass::Sample(_, given) if place < given.len() => {
                Members::Listed(List::from_iter([given[place].clone()]))
            }
            Pass::Sample(number, _) if plan.rest.is_some() => {
                let drawn = sample::draw(&machine.searcher, &self.plans, place, number, &plan);
                Members::Listed(List::from_iter(drawn.map(|tree| tree.current())))
            }
            Pass::Listed | Pass::Sample(..) => plan.members,
        })
    }
}

/// Twice the size of the largest integer among the values.
fn twice_the_largest(values: &[Value]) -> Option<i64> {
    let sizes = values.iter().filter_map(|value| match value {
        Value::Integer(n) => Some(n.saturating_abs()),
        _ => None,
    });
    Some(sizes.max()?.saturating_mul(2))
}
