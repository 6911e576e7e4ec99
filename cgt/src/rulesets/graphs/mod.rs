//! Games on graphs, and graphs up to isomorphism.

/// Makes `struct $game(Pieces)` the game in which pieces are placed by this rule.
macro_rules! colouring_game {
    ($game:ident, $rule:expr) => {
        impl $game {
            /// The graph that is played on.
            pub fn graph(&self) -> &Graph {
                &self.0.graph
            }

            /// Whose piece stands on `vertex`.
            pub fn piece(&self, vertex: u32) -> Option<Player> {
                self.0.owners.get(&vertex).copied()
            }

            /// The value.
            pub fn value(&self) -> Game {
                tints::value($rule, self.graph(), |v, player| self.0.is_open($rule, v, player))
            }
        }

        /// The graph with no pieces on it.
        impl From<Graph> for $game {
            fn from(graph: Graph) -> $game {
                $game(Pieces { graph, owners: Default::default() })
            }
        }

        impl Ruleset for $game {
            fn options(&self, player: Player) -> impl IntoIterator<Item = $game> {
                self.0.options($rule, player).map($game)
            }

            fn split(&self, parts: &mut Parts<$game>) {
                parts.add_value(self.value());
            }

            fn to_sum(&self) -> Sum {
                tints::sum($rule, self.graph(), |v, player| self.0.is_open($rule, v, player))
            }
        }

        impl std::str::FromStr for $game {
            type Err = $crate::rulesets::PositionError;

            fn from_str(text: &str) -> Result<$game, Self::Err> {
                Pieces::read($rule, text).map($game)
            }
        }

        impl std::fmt::Display for $game {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        debug_as_display!(quoted: $game);
    };
}

mod arc_kayles;
mod col;
mod families;
mod flowers;
mod graph;
mod hackenbush;
mod hackenbush_values;
mod pieces;
mod snort;
mod tints;

pub use arc_kayles::ArcKayles;
pub use col::Col;
pub use flowers::{Flower, Garden};
pub use graph::Graph;
pub use hackenbush::{Colour, Hackenbush};
pub use snort::Snort;
