//! Sums: of graphs as written, and of sides.

use std::iter::Sum;
use std::ops::{Add, Sub};

use rustc_hash::FxHashMap;

use super::graph::{Graph, Node};
use super::{Builder, LoopyGame, Side, Stopper};
use crate::{Dyadic, Game, Integer, Player, budget};

/// The greatest size of a number that is opened up in a sum, with a position for each follower.
const LARGEST_OPENED: i32 = 64;
/// The latest birthday up to which any short game is opened up in a sum.
const LATEST_OPENED: u32 = 64;

/// The product graph: a move is a move in either component.
fn product(g: &Graph, h: &Graph) -> Graph {
    let mut product =
        Product { g, h, builder: Builder::new(), nodes: FxHashMap::default(), pending: Vec::new() };
    let start = product.node(g.start(), h.start());
    while let Some((node, (g_node, h_node))) = product.pending.pop() {
        budget::checkpoint();
        for player in Player::BOTH {
            let in_g = g.options(g_node, player).map(|option| (option, h_node));
            let in_h = h.options(h_node, player).map(|option| (g_node, option));
            for (g_next, h_next) in in_g.chain(in_h) {
                let option = product.node(g_next, h_next);
                product.builder.add_option(node, player, option);
            }
        }
    }
    product.builder.into_graph(start)
}

/// A product graph under construction.
struct Product<'a> {
    g: &'a Graph,
    h: &'a Graph,
    builder: Builder,
    /// The node for each pair that has been met.
    nodes: FxHashMap<(Node, Node), Node>,
    /// The nodes that have no options yet, each with its pair.
    pending: Vec<(Node, (Node, Node))>,
}

impl Product<'_> {
    /// The node for the sum of a node of `g` and a node of `h`.
    fn node(&mut self, g_node: Node, h_node: Node) -> Node {
        if let (Some(g), Some(h)) = (g_node.as_game(), h_node.as_game()) {
            return Node::from(g + h);
        }
        *self.nodes.entry((g_node, h_node)).or_insert_with(|| {
            let shortcut =
                plus_large(self.g, g_node, h_node).or_else(|| plus_large(self.h, h_node, g_node));
            if let Some(sum) = shortcut {
                return self.builder.insert(sum);
            }
            let node = self.builder.node();
            self.pending.push((node, (g_node, h_node)));
            node
        })
    }
}

/// The sum of a node and a short game with many followers, if it can be had without opening those.
fn plus_large(graph: &Graph, node: Node, short: Node) -> Option<LoopyGame> {
    let short = short.as_game().filter(|short| short.day() > LATEST_OPENED)?;
    let small = Dyadic::from(-LARGEST_OPENED)..=Dyadic::from(LARGEST_OPENED);
    let number = short.stop_game(Player::Left);
    if short.as_number().is_some_and(|number| small.contains(number))
        || !(short.is_number_up_star() || short.is_dicotic())
    {
        return None;
    }
    let (onside, offside) = LoopyGame::from_graph(graph.at(node)).stopper_sides()?;
    // A dicotic game lies between two multiples of up, so what absorbs up absorbs it too.
    if short != number && [&onside, &offside].into_iter().any(|side| side + Game::UP != *side) {
        return None;
    }
    LoopyGame::with_sides(onside + number, offside + number).ok()
}

impl Add<Game> for &Stopper {
    type Output = Stopper;

    fn add(self, game: Game) -> Stopper {
        if game.is_number() {
            // Number translation: no inner node of a canonical form is a number.
            Stopper::from_canonical(self.graph().shifted(game).numbered())
        } else {
            Stopper::of(&product(self.graph(), &game.into()))
        }
    }
}

impl Add<Game> for Stopper {
    type Output = Stopper;

    fn add(self, game: Game) -> Stopper {
        &self + game
    }
}

impl Sub<Game> for &Stopper {
    type Output = Stopper;

    fn sub(self, game: Game) -> Stopper {
        self + -game
    }
}

impl Sub<Game> for Stopper {
    type Output = Stopper;

    fn sub(self, game: Game) -> Stopper {
        &self - game
    }
}

/// `+` and `-` on values and references, from the graphs as they stand.
macro_rules! sums {
    ($($left:ty, $right:ty;)*) => {$(
        impl Add<$right> for $left {
            type Output = LoopyGame;

            fn add(self, other: $right) -> LoopyGame {
                LoopyGame::from_graph(product(self.graph(), other.graph()))
            }
        }

        impl Sub<$right> for $left {
            type Output = LoopyGame;

            fn sub(self, other: $right) -> LoopyGame {
                LoopyGame::from_graph(product(self.graph(), &other.graph().negative()))
            }
        }
    )*};
}

sums! {
    LoopyGame, LoopyGame;
    LoopyGame, &LoopyGame;
    &LoopyGame, LoopyGame;
    &LoopyGame, &LoopyGame;
    Stopper, Stopper;
    Stopper, &Stopper;
    &Stopper, Stopper;
    &Stopper, &Stopper;
}

impl Sum for LoopyGame {
    fn sum<I: Iterator<Item = LoopyGame>>(games: I) -> LoopyGame {
        games.reduce(Add::add).unwrap_or_else(|| Game::ZERO.into())
    }
}

/// The sum of two sides, if the first is a stopper and the second is a short game.
fn stopper_plus_short(stopper: &Side, short: &Side) -> Option<Stopper> {
    let stopper = stopper.as_stopper()?;
    let short = short.as_stopper()?.as_game()?;
    Some(stopper + short)
}

impl LoopyGame {
    /// One side of `self + other`, which depends only on the same side of each.
    fn side_of_sum(&self, other: &LoopyGame, favoured: Player) -> Side {
        let (g, h) = (self.side(favoured), other.side(favoured));
        if let Some(sum) = stopper_plus_short(g, h).or_else(|| stopper_plus_short(h, g)) {
            return sum.into();
        }
        Side::of(&product(g.biased().graph, h.biased().graph), favoured)
    }

    /// The onside of `self + other`.
    pub fn upsum(&self, other: &LoopyGame) -> Side {
        self.side_of_sum(other, Player::Left)
    }

    /// The offside of `self + other`.
    pub fn downsum(&self, other: &LoopyGame) -> Side {
        self.side_of_sum(other, Player::Right)
    }

    /// A game equal to `self + other`, built from its sides. The graph of a long sum stays small
    /// this way, where `+` multiplies the sizes.
    pub fn simplified_sum(&self, other: &LoopyGame) -> LoopyGame {
        if let Some((g, h)) = self.as_stopper().zip(other.as_stopper())
            && g.as_game().is_none()
            && h.as_game().is_none()
            && let sum = product(g.graph(), h.graph())
            && sum.check_stopper().is_ok()
        {
            return Stopper::of(&sum).into();
        }
        if let Some(onside) = self.upsum(other).as_stopper()
            && let Some(offside) = self.downsum(other).as_stopper()
            && let Ok(sum) = LoopyGame::with_sides(onside, offside)
        {
            return sum;
        }
        (self + other).pruned()
    }

    /// A game equal to the sum of `count` copies of this one, or of its negative if `count < 0`.
    pub fn times(&self, count: impl Into<Integer>) -> LoopyGame {
        let count = num_bigint::BigInt::from(&count.into());
        let unit = if count.sign() == num_bigint::Sign::Minus { -self } else { self.clone() };
        let count = count.magnitude();
        let size = |game: &LoopyGame| game.graph().nodes().len() as u64;
        let (mut sum, mut copies) = (LoopyGame::from(Game::ZERO), 0_u64);
        for bit in (0..count.bits()).rev() {
            // The work of a sum is the square of its positions, so a sum that has grown with each
            // copy is cheaper to extend one copy at a time than to double.
            if size(&sum).pow(2) > copies.saturating_mul(4 * size(&unit).pow(2)) {
                sum = (0..copies).fold(sum, |sum, _| sum.simplified_sum(&unit));
            } else {
                sum = sum.simplified_sum(&sum);
            }
            if count.bit(bit) {
                sum = sum.simplified_sum(&unit);
            }
            copies = copies.saturating_mul(2).saturating_add(count.bit(bit).into());
        }
        sum
    }
}

impl Stopper {
    /// The onside of `self + other`.
    pub fn upsum(&self, other: &Stopper) -> Side {
        LoopyGame::from(self).upsum(&other.into())
    }

    /// The offside of `self + other`.
    pub fn downsum(&self, other: &Stopper) -> Side {
        LoopyGame::from(self).downsum(&other.into())
    }

    /// The degree of loopiness: the onside of `self - self`. It is 0 for a short game.
    pub fn degree(&self) -> Side {
        self.upsum(&-self)
    }
}
