//! The engine behind [`Game`]: canonical forms, their order and their sums.
//!
//! Every `Game` is the id of one canonical form in the [`store`], so equality is equality of ids.
//!
//! - [`mod@canonical`] finds the canonical form of a game from its options, with [`simplify`].
//! - [`compare`] decides the order: by a [`day_2_mask`] or by [`probes`] where it can, and otherwise
//!   by a cached search.
//! - [`mod@sum`] adds. It leaves the options of a large dicotic sum [`pending`], and compares them by
//!   their [`bounds`] or by a [`sum_search`].

mod bounds;
mod cache;
mod canonical;
mod compare;
mod day_2_mask;
mod estimates;
mod floors;
mod number_up_star;
pub(crate) mod parallel;
mod pending;
mod probes;
mod rounded;
mod simplify;
mod store;
mod structural_order;
mod sum;
mod sum_search;

pub(crate) use canonical::canonical;
pub(crate) use compare::le;
pub(crate) use number_up_star::NumberUpStar;
pub(crate) use pending::canonical_of_sums;
pub(crate) use simplify::undominated;
pub use store::Game;
pub(crate) use sum::{negative, sum};

/// One player's options. Few games have more than this holds without allocating.
pub(crate) type List<T> = smallvec::SmallVec<[T; 8]>;
