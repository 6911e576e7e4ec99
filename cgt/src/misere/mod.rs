//! Misère play, in which the last player to move loses.
//!
//! | To find | Use |
//! |---|---|
//! | Who wins any position or form | [`outcome`], [`Form::misere_outcome`](crate::Form::misere_outcome) |
//! | The canonical form of an impartial game | [`MisereGame`] |
//! | Who wins every sum of a heap game's heaps | [`Quotient`] |
//!
//! ```
//! use cgt::Outcome;
//! use cgt::misere::MisereGame;
//! use cgt::rulesets::{Octal, OctalCode};
//!
//! let kayles = MisereGame::of(&Octal::new(OctalCode::kayles(), [5]))?;
//! assert_eq!(kayles.to_string(), "2[2]321");
//! assert_eq!(kayles.genus().to_string(), "4^146");
//! assert_eq!((kayles + kayles).outcome(), Outcome::N);
//! # Ok::<(), cgt::misere::MisereError>(())
//! ```
//!
//! A misère game is no value of normal play, and the two do not mix:
//!
//! ```compile_fail
//! let _ = cgt::misere::MisereGame::ZERO + cgt::Game::STAR;
//! ```

mod error;
mod game;
mod genus;
mod parts;
mod play;
mod position;
mod print;
mod quotient;
mod read;

pub use error::MisereError;
pub use game::{MisereGame, day};
pub use genus::Genus;
pub use play::outcome;
pub use quotient::{Element, Quotient};
