//! Games given by their rules: the [`Ruleset`] trait, a [`Solver`] for values, a [`Search`] for
//! who wins, and the field's test beds.
//!
//! Each position here reads from text and prints back, and has a `value` method whose work is
//! remembered from call to call.
//!
//! ```
//! use cgt::rulesets::{Domineering, Solver};
//! use cgt::{Game, Player};
//!
//! let board: Domineering = "..|..".parse()?;
//! assert_eq!(board.value(), Game::from(1).switch());
//!
//! let moves = Solver::new().winning_moves(&board, Player::Left)?;
//! assert_eq!(moves[0].to_string(), "#.|#.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod boards;
mod bynum;
mod cakes;
mod coins;
mod cycle;
mod error;
mod graphs;
mod grid;
mod heaps;
mod impartial;
mod pool;
mod ruleset;
mod search;
mod solver;
mod text;
mod work_queue;

pub use boards::{
    Amazons, AntiClobber, BackslidingToads, Board, Cell, Clobber, Cram, Domineering, Elephants,
    Fission, FoxAndGeese, NoGo, ToadsAndFrogs, TopplingDominoes,
};
pub use bynum::Bynum;
pub use cakes::{Cakes, Cutcake, MaundyCake};
pub use coins::{Coins, Turns};
pub use cycle::Cycle;
pub use error::PositionError;
pub use graphs::{ArcKayles, Col, Colour, Flower, Garden, Graph, Hackenbush, Snort};
pub use grid::{Grid, Square};
pub use heaps::{
    Nim, NoPeriod, Octal, OctalCode, Periodicity, PokerNim, Subtraction, TakeAndBreak,
    TakeAndBreakCode, Wythoff,
};
pub use impartial::Impartial;
pub use ruleset::{Parts, Ruleset};
pub use search::{Search, Sum, Summand};
pub use solver::Solver;
