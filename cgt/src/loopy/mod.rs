//! Loopy games: games whose positions can repeat, so that play may go on for ever.
//!
//! | Type | Is |
//! |---|---|
//! | [`LoopyGame`] | Any finite graph, as written. Its value is a pair of sides |
//! | [`Side`] | The value of a graph when draws go to one player |
//! | [`Stopper`] | The value of a graph with no alternating cycle, in canonical form |
//! | [`StopperForm`] | A graph with no alternating cycle, as written |
//!
//! Order takes time quadratic in the positions, and a short game in a graph counts with all its
//! followers, unless it is an integer or is absorbed. So `^[on] + ^3000` takes seconds.

mod arena;
mod attractor;
mod builder;
pub(crate) mod families;
mod form;
mod game;
pub(crate) mod graph;
mod numbering;
mod order;
mod outcome;
mod reduced;
mod replace;
mod side;
mod simplify;
mod stopper;
mod stops;
mod strategy;
mod sum;
mod varieties;
mod walks;
mod with_sides;

pub use builder::Builder;
pub use form::{Step, StopperForm};
pub use game::LoopyGame;
pub use graph::Node;
pub use outcome::LoopyOutcome;
pub use side::Side;
pub use stopper::Stopper;
pub use stops::Stop;
pub use strategy::Strategy;
pub use varieties::NoVariety;
pub use walks::NotAStopper;
pub use with_sides::SidesOutOfOrder;
