//! The static data that [`claims!`](crate::claims) expands to.

use std::fmt;

use cgt_syntax::{Attributes, ClaimKind, is_cited_as};
use rustc_hash::FxHashSet;

use crate::library::function::Function;
use crate::session::Exports;

/// The claims and definitions of one [`claims!`](crate::claims) block.
#[derive(Debug)]
pub struct Claims {
    #[doc(hidden)]
    pub block: Block,
}

/// One `claims!` block.
#[doc(hidden)]
pub struct Block {
    /// The path of its module.
    pub module: &'static str,
    /// What it defines, each with its number of parameters.
    pub names: &'static [(&'static str, usize)],
    pub imports: &'static [&'static Claims],
    pub functions: fn() -> Vec<Function>,
    pub definitions: &'static [Definition],
    /// The definitions of each claim file that it includes.
    pub files: &'static [&'static [Definition]],
    pub entries: &'static [Entry],
    /// What `use` in such a file can bring in.
    pub papers: fn() -> Vec<Exports>,
}

/// Blocks may import each other, so this does not follow imports.
impl fmt::Debug for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.entries).finish()
    }
}

/// A statement, and the names in it.
#[doc(hidden)]
#[derive(Debug)]
pub struct Text {
    pub text: &'static str,
    pub names: &'static [&'static str],
    /// The text of its hints, from the end of the statement on.
    pub hints: &'static str,
    /// The ids that those cite, as written.
    pub cites: &'static [&'static str],
}

/// A `let`, a `ruleset`, or a declaration about a ruleset.
#[doc(hidden)]
#[derive(Debug)]
pub struct Definition {
    /// Only a `let` with a pattern defines several names, and the `use` of a paper lists none.
    pub defines: &'static [&'static str],
    pub text: Text,
    /// In a file, it is in force while there have been at most so many definitions.
    pub until: usize,
}

/// One claim.
#[doc(hidden)]
#[derive(Debug)]
pub struct Entry {
    pub id: &'static str,
    pub note: &'static str,
    pub attributes: Attributes,
    pub kind: ClaimKind<Text>,
    /// If it is from a file: which that is, and how many of its definitions come first.
    pub origin: Option<(usize, usize)>,
}

impl Block {
    /// These blocks, each once and after all that it imports.
    pub(crate) fn with_imports(
        blocks: impl IntoIterator<Item = &'static Block>,
    ) -> Vec<&'static Block> {
        fn visit(
            block: &'static Block,
            seen: &mut Vec<*const Block>,
            order: &mut Vec<&'static Block>,
        ) {
            if !seen.contains(&std::ptr::from_ref(block)) {
                seen.push(block);
                block.imports.iter().for_each(|import| visit(&import.block, seen, order));
                order.push(block);
            }
        }
        let (mut seen, mut order) = (Vec::new(), Vec::new());
        blocks.into_iter().for_each(|block| visit(block, &mut seen, &mut order));
        order
    }

    /// The statements that this one cites, at first or second hand, with their ids and in their order.
    pub(super) fn cited_by(&'static self, statement: &Text) -> Vec<(String, &'static Text)> {
        if statement.cites.is_empty() {
            return Vec::new();
        }
        let entries = Block::with_imports([self]).into_iter().flat_map(|block| block.entries);
        let mut earlier = Vec::new();
        for Entry { id, kind, .. } in entries {
            let Some(upheld) = kind.statements().pop() else { continue };
            if kind.statements().into_iter().any(|own| std::ptr::eq(own, statement)) {
                break;
            }
            let suffix = if matches!(kind, ClaimKind::Erratum(..)) { "/corrected" } else { "" };
            earlier.push((format!("{id}{suffix}"), upheld));
        }
        let (mut wanted, mut cited) = (statement.cites.to_vec(), Vec::new());
        for (id, text) in earlier.into_iter().rev() {
            if wanted.extract_if(.., |name| is_cited_as(&id, name)).count() > 0 {
                wanted.extend(text.cites);
                cited.insert(0, (id, text));
            }
        }
        cited
    }

    /// The definitions and Rust functions that a statement of this entry can reach.
    pub(super) fn needs(
        &'static self,
        entry: &Entry,
        statement: &Text,
    ) -> (Vec<&'static str>, Vec<Function>) {
        let blocks = Block::with_imports([self]);
        let definitions: Vec<&Definition> = match entry.origin {
            Some((file, seen)) => {
                self.files[file][..seen].iter().filter(|one| seen <= one.until).collect()
            }
            None => blocks.iter().flat_map(|block| block.definitions).collect(),
        };
        let (mut names, mut unread) = (FxHashSet::default(), statement.names.to_vec());
        unread.extend(self.cited_by(statement).iter().flat_map(|(_, text)| text.names));
        // A paper's definitions may call any of these.
        if definitions.iter().any(|one| one.defines.is_empty()) {
            unread.extend(definitions.iter().flat_map(|one| one.defines));
        }
        while let Some(name) = unread.pop() {
            if names.insert(name) {
                let clauses = definitions.iter().filter(|one| one.defines.contains(&name));
                unread.extend(clauses.flat_map(|one| one.text.names));
            }
        }
        let is_needed = |one: &&Definition| {
            one.defines.is_empty() || one.defines.iter().any(|name| names.contains(name))
        };
        let clauses = definitions.into_iter().filter(is_needed).map(|one| one.text.text);
        let functions = blocks.iter().rev().flat_map(|block| (block.functions)());
        (clauses.collect(), functions.filter(|function| names.contains(function.name())).collect())
    }
}
