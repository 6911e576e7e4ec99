//! The one place where evidence and proof become a verdict.

mod certificate;
mod verdict;
mod why;

pub use certificate::Certificate;
pub(crate) use certificate::Certifier;
use cgt::render::Style;
use cgt_syntax::program::Id;

use crate::error::Result;
use crate::interpret::{Code, Environment};
use crate::prove::{self, Attempt, Evaluator, Suspect};
use crate::report::{Method, Report, Verdict};
use crate::search::{self, Finding, Options};
use crate::value::{Truth, Value};

/// The report on a statement: from a symbolic proof if there is one, and otherwise from a search.
pub(crate) fn check(
    environment: &Environment,
    statement: &Code,
    options: Options,
    style: Style,
) -> Result<Report> {
    // Only the main search may keep its progress.
    let unrecorded = Options { recorder: None, ..options };
    let checker = Checker { environment, statement, options: unrecorded, style };

    let mut attempt = prove::prove(environment, statement, &checker, false);
    if matches!(attempt, Attempt::Proved(_) | Attempt::NeedsInduction)
        && let Some(first_cases) = checker.first_cases()
    {
        if let Attempt::NeedsInduction = attempt {
            attempt = prove::prove(environment, statement, &checker, true);
        }
        // If those cases were all that there are, the search is the better proof.
        if let (Attempt::Proved(lemmas), Truth::Likely) = (&attempt, first_cases.truth) {
            let assumes = lemmas.iter().map(|&id| id.into()).collect();
            let (verdict, method) = (Verdict::Proved, Method::Symbolic);
            return Ok(Report {
                verdict,
                method,
                assumes,
                reason: None,
                ..checker.report(first_cases)
            });
        }
    }
    let searched = checker.report(search::find(environment, statement, options)?);
    match (attempt, searched.verdict) {
        (Attempt::Suspect(suspect), Verdict::Checked | Verdict::Vacuous) => {
            checker.confirm(&suspect, searched)
        }
        _ => Ok(searched),
    }
}

struct Checker<'a> {
    environment: &'a Environment,
    statement: &'a Code,
    options: Options<'a>,
    style: Style,
}

impl Checker<'_> {
    fn report(&self, finding: Finding) -> Report {
        verdict::report(self.statement, finding, self.style)
    }

    /// What the engine finds in the listed cases, if they pass. No proof is accepted without that.
    fn first_cases(&self) -> Option<Finding> {
        let options = Options { is_unsampled: true, ..self.options };
        let finding = search::find(self.environment, self.statement, options).ok()?;
        (finding.truth >= Truth::Likely).then_some(finding)
    }

    /// Has the engine try the case in which the prover suspects the statement.
    fn confirm(&self, suspect: &Suspect, searched: Report) -> Result<Report> {
        if !suspect.is_within_reach {
            let case = suspect.case.iter().map(|(binder, n)| format!("{} = {n}", binder.name));
            let doubt = format!(
                "it seems to fail at {}, which is too large for the engine to confirm",
                Vec::from_iter(case).join(", ")
            );
            let reasons = Vec::from_iter(searched.reason.iter().cloned().chain([doubt]));
            return Ok(Report { reason: Some(reasons.join("; ")), ..searched });
        }
        let options = Options { pins: &suspect.case, ..self.options };
        match search::find(self.environment, self.statement, options) {
            Ok(finding) if finding.truth == Truth::False => {
                let (cases, met) = (searched.cases + 1, searched.met + 1);
                Ok(Report { method: Method::Symbolic, cases, met, ..self.report(finding) })
            }
            Err(error) if !error.is_undecided() => Err(error),
            _ => Ok(searched),
        }
    }
}

impl Evaluator for Checker<'_> {
    fn value(&self, code: &Code, id: Id) -> Result<Value> {
        search::machine(self.environment, code, self.options).value(id)
    }

    fn call(&self, index: usize, arguments: Vec<Value>) -> Result<Value> {
        let mut machine = search::machine(self.environment, self.statement, self.options);
        machine.call_definition(self.statement.root(), index, arguments.into())
    }
}
