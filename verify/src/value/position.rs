//! Positions as values, for what a game's value has forgotten: its moves, and its tree of play.

use std::fmt;
use std::str::FromStr;

use cgt::rulesets::*;
use cgt::{Form, Game, Player, budget};
use rustc_hash::FxHashSet;

use super::Object;

/// Makes `Position` an enum with a variant for each ruleset, under its name in the notation.
macro_rules! positions {
    ($($name:literal: $ruleset:ident),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

            fn each_option(&self, player: Player, visit: &mut dyn FnMut(Position)) {
                match self {
                    $(Position::$ruleset(here) => {
                        for option in here.options(player) {
                            visit(Position::$ruleset(option));
                        }
                    })*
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

impl Position {
    /// The options, once each.
    pub(crate) fn moves(&self, player: Player) -> Vec<Position> {
        let (mut moves, mut seen) = (Vec::new(), FxHashSet::default());
        self.each_option(player, &mut |option| {
            budget::checkpoint();
            if seen.insert(option.clone()) {
                moves.push(option);
            }
        });
        moves
    }

    pub(crate) fn play(self) -> Form {
        self.to_form().expect("all play ends")
    }
}

impl Ruleset for Position {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Position> {
        self.moves(player)
    }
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
