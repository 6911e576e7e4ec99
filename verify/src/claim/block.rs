//! The static data that [`claims!`](crate::claims) expands to.

use std::fmt;

use rustc_hash::FxHashSet;

use crate::library::function::Function;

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
    /// Each clause, under the name that it defines.
    pub definitions: &'static [(&'static str, Text)],
    pub entries: &'static [Entry],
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
}

/// One claim.
#[doc(hidden)]
#[derive(Debug)]
pub struct Entry {
    pub id: &'static str,
    pub note: &'static str,
    pub garbled: bool,
    pub at_least: u64,
    pub kind: Kind,
}

/// What a claim expects of its statements.
#[doc(hidden)]
#[derive(Debug)]
pub enum Kind {
    Claim(Text),
    Conjecture(Text),
    Erratum(Cause, Text, Text),
    Cited,
    Open,
}

/// Whose slip an erratum seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// It probably came in when our copy was scanned.
    Transcription,
    /// A slip of the pen, which the context corrects.
    Misprint,
    /// The mathematics is wrong as it stands.
    Substantive,
    /// We cannot tell.
    Unknown,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Cause::Transcription => "probably a scanning error",
            Cause::Misprint => "seems a misprint",
            Cause::Substantive => "seems substantive",
            Cause::Unknown => "cause unknown",
        })
    }
}

impl Block {
    /// This block, after all that it imports.
    fn visible(&'static self) -> Vec<&'static Block> {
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
        let mut order = Vec::new();
        visit(self, &mut Vec::new(), &mut order);
        order
    }

    /// The definitions and Rust functions that the statement can reach.
    pub(super) fn needs(&'static self, statement: &Text) -> (Vec<&'static str>, Vec<Function>) {
        let blocks = self.visible();
        let definitions = || blocks.iter().flat_map(|block| block.definitions);
        let (mut names, mut unread) = (FxHashSet::default(), statement.names.to_vec());
        while let Some(name) = unread.pop() {
            if names.insert(name) {
                unread.extend(
                    definitions()
                        .filter(|(of, _)| *of == name)
                        .flat_map(|(_, clause)| clause.names),
                );
            }
        }
        let clauses =
            definitions().filter(|(name, _)| names.contains(name)).map(|(_, clause)| clause.text);
        let functions = blocks.iter().rev().flat_map(|block| (block.functions)());
        (clauses.collect(), functions.filter(|function| names.contains(function.name())).collect())
    }
}
