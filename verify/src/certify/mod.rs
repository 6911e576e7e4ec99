//! Writing certificates. Nothing here is trusted: a verdict is certified once the kernel accepts it.

mod claims;
mod expressions;
mod forms;
mod library;
mod order;
mod script;
mod survival;
mod text;
mod translator;
mod witnesses;

use std::sync::{Arc, Mutex};

use cgt::Budget;
use cgt_kernel::{Checker, HEADER};

use self::claims::Claim;
use self::script::Script;
use crate::check::{Certificate, Certifier};
use crate::interpret::{Code, Environment};
use crate::report::{Certification, Report, Verdict};

/// An open range gets no further instances once its statement has taken so many lines.
const ENOUGH_LINES: usize = 20_000;

impl Default for Certificate {
    fn default() -> Certificate {
        Certificate(Arc::new(Mutex::new(Draft::default())))
    }
}

impl Certifier for Draft {
    /// A verdict that neither upholds nor refutes the statement has nothing to prove.
    fn add(
        &mut self,
        label: Option<&str>,
        environment: &Environment,
        statement: &Code,
        report: &Report,
        budget: &Budget,
    ) -> Certification {
        let holds = report.verdict.holds();
        if !holds && report.verdict != Verdict::Refuted {
            return Certification::EngineAlone("there is nothing to prove".into());
        }
        let start = self.script.mark();
        let (mut proved, mut kept) = (None, start);
        let outcome = budget.run(|| {
            // The domains grow, so that the instances before one that is too large are kept.
            let mut reach = 1;
            loop {
                let claim = Claim::new(environment, statement, &report.witness, holds, reach)?;
                self.script.prove(&claim)?;
                kept = self.script.mark();
                let is_enough = claim.is_endless && kept.lines - start.lines > ENOUGH_LINES;
                if !proved.insert(claim).can_grow || is_enough {
                    return Ok(());
                }
                reach += if reach < 32 { 1 } else { reach };
            }
        });
        // What the clock happened to allow is not kept.
        self.script.rewind(if outcome.is_ok() { kept } else { start });
        match (proved, outcome) {
            (Some(claim), Ok(_)) => self.submit(label.unwrap_or("-"), &claim),
            (None, Ok(why)) => Certification::EngineAlone(why.err().unwrap_or_default()),
            (_, Err(why)) => Certification::EngineAlone(format!("in proving it, {why}")),
        }
    }

    fn text(&self) -> String {
        format!("{}end {}\n", self.script.text(), self.checker.theorems().len())
    }

    fn is_empty(&self) -> bool {
        self.checker.theorems().is_empty()
    }
}

/// A certificate as it is being written.
struct Draft {
    script: Script,
    checker: Checker,
    /// How much of the script the checker has accepted.
    accepted: script::Mark,
}

impl Default for Draft {
    fn default() -> Draft {
        let mut script = Script::default();
        script.write(HEADER);
        let mut draft = Draft { accepted: script.mark(), script, checker: Checker::default() };
        draft.start_again();
        draft
    }
}

impl Draft {
    /// Writes a claim whose steps are in the script, and has the kernel check both.
    fn submit(&mut self, label: &str, claim: &Claim) -> Certification {
        let label = label.replace(|c: char| !c.is_ascii_alphanumeric() && !"-./".contains(c), "_");
        claim.definitions.iter().for_each(|clause| self.script.write(format_args!("let {clause}")));
        self.script.write(format_args!("claim {label:_<1} {}", claim.statement));
        let mut unread = self.script.text()[self.accepted.bytes..].lines();
        if let Err(rejection) = unread.try_for_each(|line| self.checker.read(line)) {
            self.start_again();
            return Certification::EngineAlone(format!(
                "the kernel rejects its proof at {rejection}"
            ));
        }
        self.accepted = self.script.mark();
        match &claim.instances[..] {
            [] => Certification::Whole,
            instances => Certification::Instances(instances.join(", ")),
        }
    }

    /// Goes back to what the kernel has accepted.
    fn start_again(&mut self) {
        self.script.rewind(self.accepted);
        self.checker = Checker::default();
        let read = self.script.text().lines().try_for_each(|line| self.checker.read(line));
        read.expect("the kernel has accepted these lines before");
    }
}
