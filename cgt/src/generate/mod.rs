//! Random values for property tests.
//!
//! The feature `proptest` gives the strategies here and `proptest::arbitrary::Arbitrary`; the
//! feature `quickcheck` gives `quickcheck::Arbitrary`. Both shrink towards earlier birthdays.

#[cfg(feature = "proptest")]
mod lattice;
#[cfg(feature = "proptest")]
mod loopy;
#[cfg(feature = "quickcheck")]
mod quickcheck_loopy;
#[cfg(feature = "quickcheck")]
mod quickcheck_short;
#[cfg(feature = "proptest")]
mod short;
#[cfg(feature = "proptest")]
mod transfinite;
mod uptimals;

#[cfg(feature = "proptest")]
pub use lattice::day_four;
#[cfg(feature = "proptest")]
pub use loopy::{loopy_games, stopper_graphs, stoppers};
#[cfg(feature = "proptest")]
pub use short::{dicotics, forms, games, impartial_forms, numbers};
#[cfg(feature = "proptest")]
pub use transfinite::{ordinals, surreals};
#[cfg(feature = "proptest")]
pub use uptimals::strategies::{uptimals, uptimals_plus};
