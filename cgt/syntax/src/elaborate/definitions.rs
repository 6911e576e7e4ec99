//! The names in force, and what each means.
//!
//! A function is known by its name and its number of parameters, so a new clause changes it
//! everywhere. A plain name can be given a new value, and each use sees the latest one before it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::clauses::{Clause, Clauses};
use crate::diagnostic::Warnings;
use crate::error::brief;
use crate::program::Callee;
use crate::{BuiltIn, Diagnostic, Error, Name, Pattern, SIGNATURES, Source, Span, Tree};

/// The user's `let`s and Rust functions.
#[derive(Default)]
pub struct Definitions {
    /// Every definition there has been. A [`Callee::Defined`] is an index into it.
    pub(super) all: Vec<Clauses>,
    /// Those not withdrawn, oldest first.
    by_name: HashMap<String, Vec<usize>>,
    /// The numbers of parameters of the Rust functions with each name, where they are known.
    helpers: HashMap<String, Vec<Option<usize>>>,
    /// Whether a name that is not known may be defined elsewhere.
    pub(super) is_open: bool,
    /// How many `let`s there have been.
    pub(super) clock: usize,
}

impl Definitions {
    /// The clauses in force, oldest first.
    pub fn clauses(&self) -> impl Iterator<Item = &Clause> {
        let is_current = |&(index, clauses): &(usize, &Clauses)| {
            let Clause { name, parameters, .. } = &clauses.list[0];
            self.versions(&name.text, parameters.len()).next_back() == Some(index)
        };
        self.all.iter().enumerate().filter(is_current).flat_map(|(_, clauses)| &clauses.list)
    }

    /// The clauses of the definition with this index.
    pub fn clauses_of(&self, index: usize) -> &[Clause] {
        &self.all[index].list
    }

    pub(super) fn declare(&mut self, name: &str, arity: Option<usize>) {
        self.helpers.entry(name.into()).or_default().push(arity);
    }

    /// Adds a clause. It gives the index of its definition, and the warnings about it.
    pub(super) fn define(
        &mut self,
        name: Name,
        parameters: Vec<Pattern>,
        body: Tree,
        source: &Arc<Source>,
    ) -> (usize, Vec<Diagnostic>) {
        let function = self.versions(&name.text, parameters.len()).next_back();
        let index = function.filter(|_| !parameters.is_empty()).unwrap_or_else(|| {
            self.by_name.entry(name.text.clone()).or_default().push(self.all.len());
            self.all.push(Clauses::default());
            self.all.len() - 1
        });
        let mut warnings = self.hidden_constants(&parameters, &body).within(source);
        let (source, time) = (source.clone(), self.clock);
        let clause = Clause { name, parameters, body, source, time, warnings: warnings.clone() };
        self.clock += 1;
        warnings.extend(self.all[index].add(clause));
        (index, warnings)
    }

    /// A parameter that has a constant's name and is never used was probably meant to match it.
    fn hidden_constants(&self, parameters: &[Pattern], body: &Tree) -> Warnings {
        let mut warnings = Warnings::default();
        for parameter in parameters {
            let Pattern::Variable(Name { text, span }) = parameter else { continue };
            let is_constant = self.versions(text, 0).next().is_some()
                || self.helpers.get(text).is_some_and(|arities| arities.contains(&Some(0)))
                || BuiltIn::named(text).is_some_and(|function| function.takes(0));
            if is_constant && !body.names().any(|name| name == text) {
                warnings.add(
                    *span,
                    format!("`{text}` is a parameter here, so it matches anything"),
                    format!(
                        "write `({text})` to match only the constant, or `_` to match anything"
                    ),
                );
            }
        }
        warnings
    }

    /// Takes back the definitions of this name whose numbers of parameters are chosen, and gives them.
    pub(super) fn withdraw(&mut self, name: &str, chosen: impl Fn(usize) -> bool) -> Vec<usize> {
        let Some(versions) = self.by_name.get_mut(name) else { return Vec::new() };
        versions
            .extract_if(.., |&mut index| chosen(self.all[index].list[0].parameters.len()))
            .collect()
    }

    /// The definitions of a name with so many parameters, oldest first.
    fn versions(&self, name: &str, arity: usize) -> impl DoubleEndedIterator<Item = usize> {
        let versions = self.by_name.get(name).into_iter().flatten().copied();
        versions.filter(move |&index| self.all[index].list[0].parameters.len() == arity)
    }

    /// What a name means with so many arguments, to a `let` or a statement made at `time`.
    pub(super) fn meaning(&self, name: &Name, arity: usize, time: usize) -> Option<Callee> {
        let is_earlier = |&index: &usize| arity > 0 || self.all[index].list[0].time < time;
        if let Some(index) = self.versions(&name.text, arity).rfind(is_earlier) {
            return Some(Callee::Defined(index));
        }
        let external = || Callee::External(name.text.clone(), name.span);
        let mut arities = self.helpers.get(&name.text).into_iter().flatten();
        if arities.any(|known| known.is_none_or(|known| known == arity)) {
            return Some(external());
        }
        if let Some(function) = BuiltIn::named(&name.text).filter(|function| function.takes(arity))
        {
            return Some(Callee::BuiltIn(function));
        }
        // A definition may use a later one.
        let later = self.versions(&name.text, arity).next();
        later.map(Callee::Defined).or_else(|| self.is_open.then(external))
    }

    /// The error for a name that means nothing with so many arguments, among these variables.
    pub fn unknown(&self, name: &str, span: Span, arity: usize, variables: &[&str]) -> Error {
        let (usages, shown) = (self.usages(name), brief(name));
        if !usages.is_empty() {
            let arguments = if arity == 1 { "argument" } else { "arguments" };
            return Error::new(span, format!("`{shown}` does not take {arity} {arguments}"))
                .with_help(format!("write `{}`", Vec::from_iter(usages).join("` or `")));
        }
        if variables.contains(&name) {
            return Error::new(span, format!("`{shown}` is a variable, not a function"))
                .with_help(format!("for copies of a game, write `{shown}.(G)`"));
        }
        let remedy = match self.nearest(name, variables) {
            Some(other) => format!("did you mean `{other}`?"),
            None if arity == 0 => format!("define it with `let {shown} = ...`"),
            None => format!("define it with `let {shown}(...) = ...`"),
        };
        Error::new(span, format!("unknown name `{shown}`")).with_help(remedy)
    }

    /// The ways to write a call of this name.
    fn usages(&self, name: &str) -> BTreeSet<String> {
        let versions = self.by_name.get(name).into_iter().flatten();
        let own = versions.map(|&index| self.all[index].list[0].parameters.len());
        let helpers = self.helpers.get(name).into_iter().flatten().flatten().copied();
        let blanks = own.chain(helpers).map(|arity| match arity {
            0 => name.to_owned(),
            _ => format!("{name}({})", vec!["_"; arity].join(", ")),
        });
        let built_in = BuiltIn::named(name).into_iter().flat_map(BuiltIn::signatures);
        blanks.chain(built_in.map(|signature| signature.usage.to_owned())).collect()
    }

    /// The name in scope that this one may be a misspelling of.
    fn nearest<'a>(&'a self, name: &str, variables: &[&'a str]) -> Option<&'a str> {
        /// The distance takes quadratic time, and nobody types a longer name.
        const LONGEST: usize = 64;

        let defined = self.by_name.iter().filter(|(_, versions)| !versions.is_empty());
        let own = defined.map(|(name, _)| name).chain(self.helpers.keys()).map(String::as_str);
        let built_in =
            SIGNATURES.iter().filter(|one| one.is_named()).map(|one| -> &str { one.name() });
        let known = variables.iter().copied().chain(own).chain(built_in);
        let distances = known.filter(|other| name.len().max(other.len()) < LONGEST).map(|other| {
            (strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase()), other)
        });
        let (distance, nearest) = distances.min()?;
        (distance <= name.len() / 3).then_some(nearest)
    }
}
