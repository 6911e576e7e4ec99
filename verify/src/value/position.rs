//! Positions as values, for what a game's value has forgotten: its moves, and its tree of play.

use std::fmt;
use std::str::FromStr;

use cgt::rulesets::*;
use cgt::{Form, Game, Player, budget};

use super::Object;

/// Makes `Position` an enum with a variant for each ruleset, under its name in the notation.
macro_rules! positions {
    ($($name:literal: $ruleset:ident),* $(,)?) => {
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub(crate) enum Position {
            $($ruleset($ruleset)),*
        }

        impl Position {
            pub(crate) fn read(ruleset: String, text: String) -> Result<Position, String> {
                match &*ruleset {
                    $($name => read(&text).map(Position::$ruleset),)*
                    _ => Err(format!("the ruleset must be one of {}", [$($name),*].join(", "))),
                }
            }

            pub(crate) fn moves(&self, player: Player) -> Vec<Position> {
                match self {
                    $(Position::$ruleset(here) => {
                        moves(here, player).map(Position::$ruleset).collect()
                    })*
                }
            }

            pub(crate) fn play(self) -> Form {
                match self {
                    $(Position::$ruleset(here) => here.to_form().expect("all play ends")),*
                }
            }

            pub(crate) fn game(&self) -> Game {
                match self {
                    $(Position::$ruleset(here) => here.value()),*
                }
            }
        }

        impl fmt::Display for Position {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Position::$ruleset(here) => write!(f, "position({:?}, \"{here}\")", $name)),*
                }
            }
        }
    };
}

positions! {
    "amazons": Amazons,
    "bynum": Bynum,
    "clobber": Clobber,
    "domineering": Domineering,
    "garden": Garden,
    "hackenbush": Hackenbush,
    "nim": Nim,
    "octal": Octal,
    "snort": Snort,
    "subtraction": Subtraction,
    "toads_and_frogs": ToadsAndFrogs,
}

impl Object for Position {
    const KIND: &str = "a position, such as `position(\"nim\", \"3 4 5\")`";

    fn value(&self) -> Option<Game> {
        Some(self.game())
    }

    fn size(&self) -> u64 {
        self.to_string().len() as u64
    }
}

fn read<R: FromStr<Err = PositionError>>(text: &str) -> Result<R, String> {
    text.parse().map_err(|error: PositionError| error.to_string())
}

/// The options, once each.
fn moves<R: Ruleset>(position: &R, player: Player) -> impl Iterator<Item = R> {
    let mut seen = rustc_hash::FxHashSet::default();
    let options = position.options(player).into_iter().inspect(|_| budget::checkpoint());
    options.filter(move |option| seen.insert(option.clone()))
}

/// A graph that a game is played on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SimpleGraph(pub(crate) Graph);

impl fmt::Display for SimpleGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "graph(\"{}\")", self.0)
    }
}

impl Object for SimpleGraph {
    const KIND: &str = "a graph, such as `graph(\"0-1-2\")`";

    fn size(&self) -> u64 {
        self.0.vertices().len() as u64
    }
}
