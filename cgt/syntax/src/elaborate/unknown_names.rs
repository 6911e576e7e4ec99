//! What to say of a name that means nothing.

use std::collections::BTreeSet;

use super::definitions::Definitions;
use crate::error::brief;
use crate::{BuiltIn, Error, Name, SIGNATURES};

impl Definitions {
    /// The error for a name in `source` that means nothing with so many arguments, among these variables.
    pub fn unknown(&self, name: &Name, source: &str, arity: usize, variables: &[&str]) -> Error {
        let (usages, shown) = (self.usages(&name.text), brief(&name.text));
        if let Some(remedy) = from_cgsuite(name, source) {
            return Error::new(name.span, format!("unknown name `{shown}`")).with_help(remedy);
        }
        if !usages.is_empty() {
            let arguments = if arity == 1 { "argument" } else { "arguments" };
            return Error::new(name.span, format!("`{shown}` does not take {arity} {arguments}"))
                .with_help(format!("write `{}`", Vec::from_iter(usages).join("` or `")));
        }
        if variables.contains(&&*name.text) {
            return Error::new(name.span, format!("`{shown}` is a variable, not a function"))
                .with_help(format!("for copies of a game, write `{shown}.(G)`"));
        }
        let remedy = match self.nearest(&name.text, variables) {
            Some(other) => format!("did you mean `{other}`?"),
            None if arity == 0 => format!("define it with `let {shown} = ...`"),
            None => format!("define it with `let {shown}(...) = ...`"),
        };
        Error::new(name.span, format!("unknown name `{shown}`")).with_help(remedy)
    }

    /// The ways to write a call of this name.
    fn usages(&self, name: &str) -> BTreeSet<String> {
        let mut usages = BTreeSet::new();
        for arity in self.arities(name) {
            usages.insert(match arity {
                0 => name.to_owned(),
                _ => format!("{name}({})", vec!["_"; arity].join(", ")),
            });
        }
        if let Some(function) = BuiltIn::named(name) {
            usages.extend(function.signatures().map(|signature| signature.usage.to_owned()));
        }
        usages
    }

    /// The name in scope that this one may be a misspelling of.
    fn nearest<'a>(&'a self, name: &str, variables: &[&'a str]) -> Option<&'a str> {
        /// The distance takes quadratic time, and nobody types a longer name.
        const LONGEST: usize = 64;

        let mut known = variables.to_vec();
        known.extend(self.names());
        known.extend(SIGNATURES.iter().filter(|one| one.is_named()).map(|one| one.name()));
        known.retain(|other| name.len().max(other.len()) < LONGEST);
        let name = name.to_lowercase();
        let distance = |other: &str| strsim::damerau_levenshtein(&name, &other.to_lowercase());
        let (distance, nearest) = known.into_iter().map(|other| (distance(other), other)).min()?;
        (distance <= name.len() / 3).then_some(nearest)
    }
}

/// Our spelling, if the name is part of CGSuite's `G.Method` or `game.grid.Ruleset`.
fn from_cgsuite(name: &Name, source: &str) -> Option<String> {
    let (before, after) = (&source[..name.span.start], &source[name.span.end..]);
    if name.text == "game" && after.starts_with('.') {
        let remedy =
            "CGSuite's `game.grid.Clobber(\"xo\")` is written `clobber(\"xo\")`, and so on";
        return Some(remedy.into());
    }
    if !before.ends_with('.') || !name.text.starts_with(char::is_uppercase) {
        return None;
    }
    let function = match &*name.text {
        "CanonicalForm" => "canonical".into(),
        "MisereCanonicalForm" => "misere".into(),
        "NimValue" => "grundy".into(),
        "NortonProduct" | "NortonMultiply" => "norton".into(),
        "OutcomeClass" => "outcome".into(),
        "ReducedCanonicalForm" => "rcf".into(),
        "IsAllSmall" => "is_dicotic".into(),
        method => snake_case(method),
    };
    let usage = BuiltIn::named(&function)?.signatures().next()?.usage;
    Some(format!("CGSuite's method `.{}` is the function `{usage}`", name.text))
}

/// `AtomicWeight` as `atomic_weight`.
fn snake_case(method: &str) -> String {
    let mut name = String::new();
    for letter in method.chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.extend(letter.to_lowercase());
    }
    name
}
