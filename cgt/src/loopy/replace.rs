//! Graphs with some positions opened up or replaced.

use super::graph::{Graph, Node};
use super::{Builder, Stopper};
use crate::Player;

impl Graph {
    /// This graph with every short game but the numbers opened up into inner nodes.
    pub(super) fn opened(&self) -> Graph {
        let number = |node: &Node| node.as_game().filter(|game| game.is_number());
        Graph::explore(self.start(), number, |&node, player| self.options(node, player))
    }

    /// This graph with each node for which `replacement` gives a stopper replaced by that stopper.
    pub(super) fn replacing(&self, mut replacement: impl FnMut(Node) -> Option<Stopper>) -> Graph {
        let mut builder = Builder::new();
        // The builder's first nodes have this graph's numbers, so a node that stays is its own
        // image.
        let kept = Vec::from_iter(self.nodes().iter().map(|_| builder.node()));
        let mut images = rustc_hash::FxHashMap::default();
        let mut pending = Vec::new();
        let mut image = |node: Node, builder: &mut Builder, pending: &mut Vec<usize>| {
            *images.entry(node).or_insert_with(|| match replacement(node) {
                Some(stopper) => builder.insert_graph(stopper.graph()),
                None => {
                    pending.extend(node.index());
                    node
                }
            })
        };
        let start = image(self.start(), &mut builder, &mut pending);
        while let Some(index) = pending.pop() {
            for player in Player::BOTH {
                for &option in &self.nodes()[index][player] {
                    let option = image(option, &mut builder, &mut pending);
                    builder.add_option(kept[index], player, option);
                }
            }
        }
        builder.into_graph(start).trimmed()
    }
}
