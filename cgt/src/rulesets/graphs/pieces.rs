//! A graph with the players' pieces on it, as in Snort and Col.

use std::collections::BTreeMap;
use std::fmt;

use super::Graph;
use super::graph::read_path;
use super::tints::Rule;
use crate::Player;
use crate::impls::pad;
use crate::rulesets::error::Fault;
use crate::rulesets::{PositionError, text};

/// A graph, and the owner of each vertex that has a piece on it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Pieces {
    pub graph: Graph,
    pub owners: BTreeMap<u32, Player>,
}

impl Pieces {
    /// A neighbour whose piece keeps the player off this vertex.
    fn obstacle(&self, rule: Rule, vertex: u32, player: Player) -> Option<u32> {
        let bars = |next: &u32| self.owners.get(next) == Some(&rule.barred_by(player));
        self.graph.neighbours(vertex).find(bars)
    }

    /// Whether the player may put a piece on this vertex.
    pub fn is_open(&self, rule: Rule, vertex: u32, player: Player) -> bool {
        !self.owners.contains_key(&vertex) && self.obstacle(rule, vertex, player).is_none()
    }

    pub fn options(&self, rule: Rule, player: Player) -> impl Iterator<Item = Pieces> {
        let open = self.graph.vertices().filter(move |&vertex| self.is_open(rule, vertex, player));
        open.map(move |vertex| {
            let mut option = self.clone();
            option.owners.insert(vertex, player);
            option
        })
    }

    pub fn read(rule: Rule, text: &str) -> Result<Pieces, PositionError> {
        const EXPECTED: &str = "a path such as `0-1-2`, or a piece such as `2:x` or `2:o`";
        let mut paths = Vec::new();
        let mut owners = BTreeMap::new();
        for item in text::items(text) {
            let (path, player) = match item.split_once(':') {
                Some((vertex, "x" | "X")) => (vertex, Some(Player::Left)),
                Some((vertex, "o" | "O")) => (vertex, Some(Player::Right)),
                _ => (item, None),
            };
            let path = read_path(path).filter(|path| player.is_none() || path.len() == 1);
            let path = path.ok_or_else(|| text::malformed(item, EXPECTED))?;
            if let Some(player) = player
                && owners.insert(path[0], player) == Some(!player)
            {
                return Err(text::malformed(item, "at most one piece on each vertex"));
            }
            paths.push(path);
        }
        let pieces = Pieces { graph: Graph::from_paths(&paths)?, owners };
        for (&vertex, &player) in &pieces.owners {
            if let Some(other) = pieces.obstacle(rule, vertex, player) {
                let kind = if rule == Rule::Col { "like" } else { "opposing" };
                return Err(Fault::Touching(kind, vertex, other).error());
            }
        }
        Ok(pieces)
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces = self.owners.iter().map(|(vertex, player)| {
            let (symbol, _) = player.orient('x', 'o');
            format!(" {vertex}:{symbol}")
        });
        pad(f, &format!("{}{}", self.graph, text::join(pieces, "")))
    }
}
