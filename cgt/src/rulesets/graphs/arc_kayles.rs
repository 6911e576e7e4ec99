//! Arc Kayles.

use std::fmt;
use std::str::FromStr;

use super::Graph;
use super::tints::{self, Rule};
use crate::rulesets::{Parts, PositionError, Ruleset, Search, Sum};
use crate::{Game, Player};

/// A position of Arc Kayles: either player removes the two ends of an edge, with all their edges.
/// The text is a [`Graph`]'s.
///
/// ```
/// use cgt::{game, rulesets::ArcKayles};
///
/// assert_eq!("0-1-2-3".parse::<ArcKayles>()?.value(), game!(*2));
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ArcKayles(Graph);

impl ArcKayles {
    /// What is left of the graph.
    pub fn graph(&self) -> &Graph {
        &self.0
    }

    /// The value, which is a nimber.
    pub fn value(&self) -> Game {
        let nimber = Search::with_shared(|search| search.grundy(&self.to_sum()));
        let Ok(Some(nimber)) = nimber else {
            unreachable!("Arc Kayles is impartial, and play ends")
        };
        nimber.into()
    }
}

impl From<Graph> for ArcKayles {
    fn from(graph: Graph) -> ArcKayles {
        ArcKayles(graph)
    }
}

impl Ruleset for ArcKayles {
    fn options(&self, _: Player) -> impl IntoIterator<Item = ArcKayles> {
        self.0.edges().map(|(a, b)| ArcKayles(self.0.without([a, b])))
    }

    fn split(&self, parts: &mut Parts<ArcKayles>) {
        parts.add_value(self.value());
    }

    fn to_sum(&self) -> Sum {
        tints::sum(Rule::ArcKayles, &self.0, |_, _| true)
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn components(&self) -> Vec<ArcKayles> {
        self.0.components().into_iter().map(ArcKayles).collect()
    }
}

impl FromStr for ArcKayles {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<ArcKayles, PositionError> {
        text.parse().map(ArcKayles)
    }
}

impl fmt::Display for ArcKayles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

debug_as_display!(quoted: ArcKayles);
