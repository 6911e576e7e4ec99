//! Hackenbush, by its plain rules.

use std::fmt;
use std::str::FromStr;

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::read_path;
use super::hackenbush_values;
use crate::impls::pad;
use crate::rulesets::error::Fault;
use crate::rulesets::text::{self, Alphabet};
use crate::rulesets::{Parts, PositionError, Ruleset};
use crate::{Game, Player};

/// The colour of a [`Hackenbush`] edge, which says who may cut it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Colour {
    /// Left's, written `b`.
    Blue,
    /// Right's, written `r`.
    Red,
    /// Either player's, written `g`.
    Green,
}

impl Colour {
    /// Whether `player` may cut an edge of this colour.
    pub(super) fn may_be_cut_by(self, player: Player) -> bool {
        let (_, opponents) = player.orient(Colour::Blue, Colour::Red);
        self != opponents
    }
}

/// The letters that stand for the colours.
const COLOURS: Alphabet<Colour> = Alphabet {
    symbols: &[('b', Colour::Blue), ('r', Colour::Red), ('g', Colour::Green)],
    allowed: "`b` for blue, `r` for red or `g` for green",
};

/// An edge's two ends and its colour.
pub(super) type Edge = (u32, u32, Colour);

/// A position of Hackenbush: a player cuts an edge of their own colour or a green one, and
/// whatever is no longer joined to the ground falls away.
///
/// Vertex 0 is the ground, and loops and parallel edges are allowed. The text lists paths with
/// their colours, such as `0-1-2:g 2-2:b`, and stalks from the ground up, such as `brr` or `g^5b`.
///
/// ```
/// use cgt::{Game, rulesets::Hackenbush};
///
/// let value = |text: &str| text.parse::<Hackenbush>().map(|picture| picture.value());
/// assert_eq!(value("br br r")?, Game::ZERO);
/// assert_eq!(value("0-1:g 1-1:b")?, Game::UP + Game::STAR);
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Hackenbush {
    pub(super) edges: Vec<Edge>,
}

impl Hackenbush {
    /// The picture with these edges, each given by its ends and its colour.
    ///
    /// # Errors
    ///
    /// An edge has no path to the ground, which is vertex 0.
    pub fn new(edges: impl IntoIterator<Item = (u32, u32, Colour)>) -> Result<Self, PositionError> {
        let edges: Vec<Edge> = edges.into_iter().collect();
        let grounded = grounded(&edges);
        match edges.iter().find(|edge| !grounded.contains(&edge.0)) {
            Some(&(a, b, _)) => Err(Fault::Floating(a, b).error()),
            None => Ok(Hackenbush { edges }),
        }
    }

    /// A single path, from the ground up.
    pub fn stalk(colours: impl IntoIterator<Item = Colour>) -> Hackenbush {
        let edges = colours.into_iter().zip(0..).map(|(colour, foot)| (foot, foot + 1, colour));
        Hackenbush { edges: edges.collect() }
    }

    /// Every stalk of this height in blue, red and green.
    ///
    /// # Errors
    ///
    /// The height is more than 65,535.
    pub fn stalks(height: usize) -> Result<impl Iterator<Item = Hackenbush>, PositionError> {
        let colours = &[Colour::Blue, Colour::Red, Colour::Green];
        Ok(text::words(colours, text::area(1, height)?).map(Hackenbush::stalk))
    }

    /// Each edge's ends and colour.
    pub fn edges(&self) -> &[(u32, u32, Colour)] {
        &self.edges
    }

    /// The value.
    pub fn value(&self) -> Game {
        hackenbush_values::value(&self.edges)
    }
}

/// The vertices that are joined to the ground.
fn grounded(edges: &[Edge]) -> FxHashSet<u32> {
    let mut neighbours = FxHashMap::<u32, Vec<u32>>::default();
    for &(a, b, _) in edges {
        neighbours.entry(a).or_default().push(b);
        neighbours.entry(b).or_default().push(a);
    }
    let mut reached = FxHashSet::default();
    let mut pending = vec![0];
    while let Some(vertex) = pending.pop() {
        reached.insert(vertex);
        pending.extend(neighbours.remove(&vertex).unwrap_or_default());
    }
    reached
}

impl Ruleset for Hackenbush {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Hackenbush> {
        let cuts =
            (0..self.edges.len()).filter(move |&cut| self.edges[cut].2.may_be_cut_by(player));
        cuts.map(|cut| {
            let mut edges = self.edges.clone();
            edges.remove(cut);
            let grounded = grounded(&edges);
            edges.retain(|edge| grounded.contains(&edge.0));
            Hackenbush { edges }
        })
    }

    fn split(&self, parts: &mut Parts<Hackenbush>) {
        parts.add_value(self.value());
    }
}

impl FromStr for Hackenbush {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Hackenbush, PositionError> {
        const EXPECTED: &str = "a path and its colour, as in `0-1-2:b`, or a stalk such as `brg`";
        let mut edges = Vec::new();
        let mut stalks = Vec::new();
        for item in text::items(text) {
            let malformed = || text::malformed(item, EXPECTED);
            let (path, colours) = item.split_once(':').unwrap_or(("", item));
            let colours = match COLOURS.read(colours, 1) {
                Ok(colours) => colours,
                Err(error) if error.is_too_large() => return Err(error),
                Err(_) => return Err(malformed()),
            };
            match (read_path(path), &colours[..]) {
                (Some(path), &[colour]) if path.len() > 1 => {
                    edges.extend(path.windows(2).map(|ends| (ends[0], ends[1], colour)));
                }
                _ if !item.contains(':') => stalks.push(colours),
                _ => return Err(malformed()),
            }
        }
        // The stalks get the least vertex numbers that no path has used.
        let named: FxHashSet<u32> = edges.iter().flat_map(|edge| [edge.0, edge.1]).collect();
        let mut unnamed = (1..).filter(|vertex| !named.contains(vertex));
        for stalk in stalks {
            let mut foot = 0;
            for (colour, head) in stalk.into_iter().zip(&mut unnamed) {
                edges.push((foot, head, colour));
                foot = head;
            }
            text::area(1, edges.len())?;
        }
        Hackenbush::new(edges)
    }
}

impl fmt::Display for Hackenbush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_next_in_stalk = |(&(foot, head, _), index): (&Edge, u32)| {
            head == index + 1 && (foot == index || foot == 0)
        };
        let items: Vec<String> = if self.edges.iter().zip(0..).all(is_next_in_stalk) {
            let stalks = self.edges.chunk_by(|_, &(foot, ..)| foot != 0);
            stalks.map(|stalk| COLOURS.write(stalk.iter().map(|&(.., colour)| colour))).collect()
        } else {
            let write = |&(a, b, colour): &Edge| format!("{a}-{b}:{}", COLOURS.write([colour]));
            self.edges.iter().map(write).collect()
        };
        pad(f, &items.join(" "))
    }
}

debug_as_display!(quoted: Hackenbush);
