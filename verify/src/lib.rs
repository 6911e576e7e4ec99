//! Checks claims about combinatorial games.
//!
//! [`claims!`] makes each claim a test, and a [`Session`] runs the same notation from text:
//!
//! ```
//! use verify::{Session, Verdict};
//!
//! let mut session = Session::default();
//! let report = session.check("forall g in games: g + g == 0 => g == 0").next().unwrap()?;
//! assert_eq!((report.verdict, &*report.witness[0].value), (Verdict::Refuted, "*"));
//! # Ok::<(), verify::Error>(())
//! ```
//!
//! | For | See |
//! |---|---|
//! | What a check found | [`Report`] and [`Verdict`] |
//! | Your own functions, positions and domains | [`Function`], [`Position`], [`Object`] and [`Domain`] |
//! | The published claims | [`catalogue()`] |
//! | Proofs for an independent kernel, and for Lean | [`Certificate`] and [`LeanProject`] |
//! | Tables, pictures and web pages | [`workbench`], [`picture`] and [`html`] |
//! | The games themselves | [`cgt`] |
//!
//! The features `catalogue`, `certify`, `html`, `lean`, `picture` and `workbench` are on by default.
//! A crate that only states claims builds sooner without them.

// The lower layers have parts that only some leaves use.
#![cfg_attr(
    not(all(
        feature = "certify",
        feature = "html",
        feature = "lean",
        feature = "picture",
        feature = "workbench"
    )),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "bindings")]
#[doc(hidden)]
pub mod bindings;
#[cfg(feature = "catalogue")]
mod catalogue;
#[cfg(feature = "certify")]
mod certify;
mod check;
mod claim;
mod error;
mod facade;
#[cfg(feature = "html")]
pub mod html;
mod interpret;
mod journal;
#[cfg(feature = "lean")]
mod lean;
mod library;
#[cfg(feature = "picture")]
pub mod picture;
mod prove;
mod report;
mod search;
mod session;
mod typography;
mod value;
mod work;
#[cfg(feature = "workbench")]
pub mod workbench;

#[cfg(feature = "catalogue")]
pub use catalogue::{Paper, catalogue};
pub use check::{Certificate, LeanProject};
pub use claim::mutate::{Fate, Mutant, Mutation};
pub use claim::{Audit, Cause, Claim, Claims};
pub use error::{Error, Undecided, Warning};
pub use library::function::{Function, Native};
pub use library::functions;
pub use prove::{Paragraph, Table};
pub use report::{Binding, Certification, Formalisation, Method, Move, Report, Verdict};
pub use search::Depth;
pub use session::{Session, Settings};
pub use value::{Answer, Argument, Domain, Object, Position};
pub use {cgt, proptest};

/// What the expansion of `claims!` and the `cgt` command need. It is not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use cgt_macros::claims;
    pub use cgt_syntax::{Attributes, ClaimKind, MAX_INPUT_BYTES};

    pub use crate::claim::block::{Block, Definition, Entry, Text};
    pub use crate::claim::errata::Errata;
    pub use crate::claim::imports::{arity, imports_any, missing};
    pub use crate::claim::testing::test;
    pub use crate::facade::exports;
    pub use crate::journal::{BadShard, Event, Journal, Record, Shard};
}
