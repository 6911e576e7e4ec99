//! From a tree to a checked program. It is the one place where text gets its meaning.
//!
//! | Pass | Does |
//! |---|---|
//! | `resolve` | Looks each name up in `definitions`, and decides by `forms` which parts are forms |
//! | `sorts` | Refuses a part that can never fit its place |
//! | `lost_forms`, `lost_moves`, `spelling` | Warn of what is legal, but is probably a slip |
//!
//! `scope` runs them on a statement and on each definition that it can reach. A literal needs only
//! `resolve`, since [`Plan`](crate::literal::Plan) refuses more than `sorts` does.

mod clauses;
mod definitions;
mod forms;
mod lost_forms;
mod lost_moves;
mod resolve;
mod scope;
mod sorts;
mod spelling;
mod unknown_names;

pub use clauses::Clause;
pub use definitions::Definitions;
pub(crate) use resolve::resolve_literal;
pub use scope::{Elaborated, ElaboratedClause, ElaboratedDefinition, Scope};
