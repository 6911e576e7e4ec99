//! `forall` and `exists`: every listed case, then seeded samples, then a smaller witness.

use cgt_syntax::program::{Id, Program};

use super::cases::{Judge, Pass, Purpose, Search};
use super::context::Machine;
use super::evidence::Tally;
use super::shrink;
use crate::error::Result;
use crate::value::Truth;

/// The truth of a `forall` or an `exists`, and the cases that led to it.
pub(super) fn search(
    machine: &mut Machine,
    id: Id,
    purpose: Purpose,
    judge: Judge,
) -> Result<(Truth, Tally)> {
    let outside = machine.searcher.breadth;
    let found = Search::new(machine, id, purpose, judge).and_then(|search| run(machine, &search));
    machine.searcher.breadth = outside;
    found.or_else(|error| Ok((machine.unknown_if_undecided(error)?, Tally::default())))
}

fn run<'a>(machine: &mut Machine<'a>, search: &Search<'a>) -> Result<(Truth, Tally)> {
    let options = machine.searcher.options;
    let mut evidence = search.listed(machine, Pass::Listed)?;
    for plan in search.plans.iter().flatten() {
        plan.note_in(&mut evidence);
    }
    let wants_samples = evidence.more && !evidence.is_settled() && !options.is_unsampled;
    let samples = if wants_samples { options.depth.samples() } else { 0 };
    if wants_samples {
        evidence.absorb(search.sampled(machine, samples)?);
    }
    if evidence.is_settled() && search.purpose == Purpose::Smallest {
        match wants_samples {
            true => shrink::shrink(machine, search, &mut evidence),
            false => shrink::minimize(machine, search, &mut evidence),
        }
    }
    if search.purpose != Purpose::Truth || evidence.partial {
        let code = machine.code;
        let offset = code.span(search.binders[0].domain).start;
        let searches = &mut machine.searcher.coverage.searches;
        searches.entry(offset).or_insert_with(|| describe(search, code, samples));
    }
    let truth = match evidence.truth {
        Truth::True if evidence.partial => Truth::Likely,
        // Among endless candidates, one that outlasts a bounded search is no evidence.
        Truth::Unlikely if evidence.partial && search.is_exists => Truth::Unknown,
        truth => truth,
    };
    Ok((if search.is_exists { !truth } else { truth }, evidence.tally))
}

/// What the search covers, in words.
fn describe(search: &Search, program: &Program, samples: u64) -> String {
    let (mut listed, mut sampled) = (Vec::new(), Vec::new());
    for (binder, plan) in search.binders.iter().zip(&search.plans) {
        let whole = format!("{} in {}", binder.name, program.text(binder.domain));
        match plan {
            Some(plan) if let Some(rest) = &plan.rest => {
                let [all, some] = rest.describe(&binder.name);
                listed.push(all);
                sampled.push(some);
            }
            None if whole.ends_with("..") || binder.upto.is_some() => {
                listed.push(format!("the first values of {whole}"));
                sampled.push(whole);
            }
            _ => listed.push(whole),
        }
    }
    let listed = listed.join(", ");
    if samples == 0 {
        listed
    } else if sampled.is_empty() {
        format!("the first cases of {listed}, and {samples} samples")
    } else {
        format!("{listed}; {samples} samples with {}", sampled.join(", "))
    }
}
