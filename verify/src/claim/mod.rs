//! Claims as data: what [`claims!`](crate::claims) builds, and how one is run and judged.

pub(crate) mod block;
pub(crate) mod errata;
pub(crate) mod file;
pub(crate) mod imports;
mod macros;
pub(crate) mod mutate;
pub(crate) mod testing;

use std::fmt;

pub use block::Claims;
use block::{Block, Entry, Text};
pub use cgt_syntax::Cause;
use cgt_syntax::ClaimKind as Kind;
use rustc_hash::FxHashSet;

use crate::error::Error;
use crate::library::function::Function;
use crate::report::{Report, Verdict};
use crate::session::{Question, Session, Settings};

impl Claims {
    /// The claims, in the order written.
    pub fn iter(&'static self) -> impl Iterator<Item = Claim> {
        self.block.entries.iter().map(move |entry| Claim { block: &self.block, entry })
    }
}

/// One entry of a [`claims!`](crate::claims) block, or of a claim file.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    block: &'static Block,
    entry: &'static Entry,
}

impl PartialEq for Claim {
    fn eq(&self, other: &Claim) -> bool {
        std::ptr::eq(self.entry, other.entry)
    }
}

impl Eq for Claim {}

impl Claim {
    /// Its id, such as `haff/theorem-4.10-alpha`.
    pub fn id(self) -> &'static str {
        self.entry.id
    }

    /// Its `///` comment.
    pub fn note(self) -> &'static str {
        self.entry.note
    }

    /// Whether our copy is damaged here, so that the statement is our reading of it.
    pub fn is_garbled(self) -> bool {
        self.entry.attributes.garbled
    }

    /// If it is an erratum, whose slip it seems to be.
    pub fn cause(self) -> Option<Cause> {
        if let Kind::Erratum(cause, ..) = self.entry.kind { Some(cause) } else { None }
    }

    /// The statement after the definitions that it needs: exactly the text that is run. `None` if
    /// there is nothing to run, or if it calls Rust functions of its block.
    pub fn standalone(self) -> Option<String> {
        self.statements().0.and_then(|statement| self.alone(statement))
    }

    /// The same, for an erratum's correction.
    pub fn standalone_correction(self) -> Option<String> {
        self.statements().1.and_then(|statement| self.alone(statement))
    }

    /// The `let`s that the statement and any correction need, as written.
    pub fn definitions(self) -> Vec<&'static str> {
        self.needs().0
    }

    /// Checks the statement, and any correction. Where the settings have the default seed, depth or
    /// time limit, the claim's attributes choose.
    ///
    /// # Errors
    ///
    /// A statement meets an undefined operation.
    pub fn run(self, settings: &Settings) -> Result<Audit, Error> {
        self.run_exactly(&self.settings(settings))
    }

    fn settings(self, given: &Settings) -> Settings {
        given.clone().with_defaults(&self.entry.attributes)
    }

    fn run_exactly(self, settings: &Settings) -> Result<Audit, Error> {
        let (statement, correction) = self.statements();
        // Both are run whatever becomes of the first, so that every shard sees the same statements.
        let [report, correction] = [statement, correction]
            .map(|text| text.map(|text| self.check(text, text.text, settings)));
        let mut report = match report {
            Some(report) => report?,
            None => {
                let verdict = if matches!(self.entry.kind, Kind::Cited) {
                    Verdict::Cited
                } else {
                    Verdict::Open
                };
                let report = Report::new(String::new(), verdict, Some(self.note().into()));
                settings.list_unrunnable(Report { name: Some(self.id().into()), ..report })
            }
        };
        report.name = Some(self.id().into());
        report.conjecture = matches!(self.entry.kind, Kind::Conjecture(_));
        let correction = correction.transpose()?;
        Ok(Audit { claim: self, report, correction })
    }

    /// The clauses, and the names of the Rust functions, that the statement and any correction need.
    pub(crate) fn needs(self) -> (Vec<&'static str>, Vec<&'static str>) {
        let (statement, correction) = self.statements();
        let (mut clauses, mut names, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
        for (more, functions) in
            statement.into_iter().chain(correction).map(|s| self.block.needs(self.entry, s))
        {
            clauses.extend(more.into_iter().filter(|clause| seen.insert(*clause)));
            names.extend(functions.iter().map(Function::name).filter(|name| seen.insert(*name)));
        }
        (clauses, names)
    }

    /// The statement that should hold: an erratum's correction, and any other claim as written.
    pub(crate) fn upheld(self) -> Option<&'static Text> {
        let (statement, correction) = self.statements();
        correction.or(statement)
    }

    fn statements(self) -> (Option<&'static Text>, Option<&'static Text>) {
        match &self.entry.kind {
            Kind::Claim(statement) | Kind::Conjecture(statement) => (Some(statement), None),
            Kind::Erratum(_, statement, correction) => (Some(statement), Some(correction)),
            Kind::Cited | Kind::Open => (None, None),
        }
    }

    /// `text` after the definitions and claims that the statement needs, and the Rust functions that it needs.
    fn program(self, statement: &'static Text, text: &str) -> (String, Vec<Function>) {
        let (clauses, functions) = self.block.needs(self.entry, statement);
        let mut parts = Vec::from_iter(clauses.into_iter().map(String::from));
        for (id, cited) in self.block.cited_by(statement) {
            parts.push(format!("claim \"{id}\": {}{}", cited.text, cited.hints));
        }
        parts.push(format!("{text}{}", statement.hints));
        (parts.join("; "), functions)
    }

    /// The whole text that is run for the statement, or for the correction.
    pub(crate) fn program_text(self, is_correction: bool) -> Option<String> {
        let statement = if is_correction { self.statements().1 } else { self.statements().0 }?;
        Some(self.program(statement, statement.text).0)
    }

    fn alone(self, statement: &'static Text) -> Option<String> {
        let (text, functions) = self.program(statement, statement.text);
        functions.is_empty().then_some(text)
    }

    /// Checks `text`, which is the statement or a mutant of it.
    pub(crate) fn check(
        self,
        statement: &'static Text,
        text: &str,
        settings: &Settings,
    ) -> Result<Report, Error> {
        let (text, functions) = self.program(statement, text);
        let is_correction = self.statements().1.is_some_and(|other| std::ptr::eq(other, statement));
        let id = format!("{}{}", self.id(), if is_correction { "/corrected" } else { "" });
        let mut session = Session::for_claim(id, settings.clone(), self.block.papers);
        functions.into_iter().for_each(|function| session.register(function));
        // The claims that it cites have names, and it has none.
        let report = |session: &mut Session, question: &Question| {
            question.name.is_none().then(|| session.report(question)).transpose()
        };
        session
            .each_question(&text, report)
            .find_map(Result::transpose)
            .expect("the text ends in a statement")
    }
}

/// How a [`Claim`] came out. It displays as a few lines of text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Audit {
    /// The claim.
    pub claim: Claim,
    /// The report on the statement as written.
    pub report: Report,
    /// The report on an erratum's correction.
    pub correction: Option<Report>,
}

impl Audit {
    /// What differs from what the claim expects, if anything does.
    pub fn surprise(&self) -> Option<String> {
        let (report, least) = (&self.report, self.claim.entry.attributes.at_least);
        match &self.correction {
            _ if matches!(report.verdict, Verdict::Cited | Verdict::Open) => None,
            Some(_) if let Some(surprise) = report.unless_refuted() => Some(surprise),
            Some(correction) if !correction.verdict.holds() => {
                Some(format!("its correction should hold, but is {}", correction.verdict))
            }
            None if !report.verdict.holds() => {
                Some(format!("it should hold, but is {}", report.verdict))
            }
            correction => correction.as_ref().unwrap_or(report).unless_met(least),
        }
    }
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut field = |label: &str, text: &str| {
            let mut lines = text.lines().map(str::trim_start).enumerate();
            lines.try_for_each(|(place, line)| {
                write!(f, "\n  {:11} {line}", if place == 0 { label } else { "" })
            })
        };
        field(
            if self.correction.is_some() { "as written:" } else { "statement:" },
            &self.report.statement,
        )?;
        field("verdict:", &self.report.to_string())?;
        if let Some(correction) = &self.correction {
            field("corrected:", &correction.statement)?;
            field("verdict:", &correction.to_string())?;
        }
        if !self.report.statement.is_empty() {
            field("note:", self.claim.note())?;
        }
        Ok(())
    }
}
