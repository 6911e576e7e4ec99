//! The signatures of the built-in functions. The elaborator, `help`, completion and the manual's
//! list of functions all read this one table, and a test in `verify` holds the implementations to it.

mod table;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use table::{SIGNATURES, Signature};

use crate::Sort;

/// A built-in function, constant, domain or operator, with all the signatures of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    /// Where its first signature is in the table.
    index: usize,
}

impl BuiltIn {
    /// The function with this name, or an operator by its symbol.
    pub fn named(name: &str) -> Option<BuiltIn> {
        static INDEX: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
            // In reverse, so that each name keeps its first signature.
            SIGNATURES.iter().enumerate().rev().map(|(index, one)| (one.name(), index)).collect()
        });
        INDEX.get(name).map(|&index| BuiltIn { index })
    }

    /// A function that the notation itself relies on.
    ///
    /// # Panics
    ///
    /// If the table has no such name.
    pub fn known(name: &str) -> BuiltIn {
        BuiltIn::named(name).unwrap_or_else(|| panic!("`{name}` has no signature"))
    }

    /// Where its first signature is in [`SIGNATURES`].
    pub fn index(self) -> usize {
        self.index
    }

    /// Its name or symbol.
    pub fn name(self) -> &'static str {
        SIGNATURES[self.index].name()
    }

    /// Its signatures, in the order that a call tries them.
    pub fn signatures(self) -> impl Iterator<Item = &'static Signature> + Clone {
        let name = self.name();
        SIGNATURES[self.index..].iter().take_while(move |one| one.name() == name)
    }

    /// Whether it can be called with so many arguments.
    pub fn takes(self, arity: usize) -> bool {
        self.signatures().any(|signature| signature.parameters.len() == arity)
    }

    /// The sort of a call with arguments of these sorts.
    ///
    /// # Errors
    ///
    /// No signature can take them. This gives the first argument that is at fault in the signatures
    /// that got furthest, and what they would take there.
    pub fn result(self, arguments: &[Sort]) -> Result<Sort, (usize, Sort)> {
        let (mut result, mut fault) = (Sort::NONE, (0, Sort::NONE));
        for signature in self.signatures().filter(|one| one.parameters.len() == arguments.len()) {
            let pairs = || arguments.iter().zip(signature.parameters);
            match pairs().position(|(argument, &parameter)| !argument.may_fit(parameter)) {
                Some(place) if place > fault.0 => fault = (place, signature.parameters[place]),
                Some(place) if place == fault.0 => {
                    fault.1 = fault.1.or(signature.parameters[place])
                }
                Some(_) => {}
                None if pairs().all(|(argument, &parameter)| argument.fits(parameter)) => {
                    return Ok(result.or(signature.result));
                }
                None => result = result.or(signature.result),
            }
        }
        if result == Sort::NONE { Err(fault) } else { Ok(result) }
    }
}
