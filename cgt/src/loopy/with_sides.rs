//! `S & T`: building a graph that has the onside of one game and the offside of another.
//!
//! If `S >= T`, a few nodes around the two graphs do it. That covers all stoppers. But a graph that
//! is meant only for its onside may have any offside, so `S >= T` can fail though the sides are in
//! order. Then other graphs are tried, and one is used only once its sides have been compared with
//! those that were asked for.

use std::cmp::Ordering;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Builder, LoopyGame, Node};
use crate::Player::{Left, Right};
use crate::{ByPlayer, Player, budget};

/// `S & T` was asked for, and there is no such game or none was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", if *.are_in_order { NOT_FOUND } else { OUT_OF_ORDER })]
#[non_exhaustive]
pub struct SidesOutOfOrder {
    are_in_order: bool,
}

const OUT_OF_ORDER: &str = "`S & T` needs S >= T, since an onside is at least its offside";
const NOT_FOUND: &str = "neither side equals a stopper, and no graph was found that has both";

impl LoopyGame {
    /// `S & T`: a game with the onside of `S` and the offside of `T`.
    ///
    /// ```
    /// use cgt::{Game, LoopyGame};
    ///
    /// assert_eq!(LoopyGame::with_sides(Game::from(1), Game::ZERO), Ok(LoopyGame::tis()));
    /// ```
    ///
    /// # Errors
    ///
    /// The onside of `S` is not at least the offside of `T`. If neither equals a stopper, it may also
    /// be that no graph with both is found.
    pub fn with_sides(
        onside: impl Into<LoopyGame>,
        offside: impl Into<LoopyGame>,
    ) -> Result<LoopyGame, SidesOutOfOrder> {
        let given = ByPlayer::new(onside.into(), offside.into());
        if let Some(game) = of_ordered(&given) {
            return Ok(game);
        }
        let games = ByPlayer::from_fn(|player| given[player].side(player).game());
        if let Some(game) = of_ordered(&games) {
            return Ok(game);
        }
        let are_stoppers = games[Left].is_stopper() && games[Right].is_stopper();
        if are_stoppers || !(&games[Left] + &-&games[Right]).outcome().survives(Left, Right) {
            return Err(SidesOutOfOrder { are_in_order: false });
        }
        for player in Player::BOTH {
            // If `S` has an offside at least that of `T`, their meet has the offside of `T` and lies
            // below `S`. Their join serves likewise in the place of `S`.
            let mut nearer = games.clone();
            nearer[player] = best_for(player, &games);
            if nearer[player].side(player) == games[player].side(player)
                && let Some(game) = of_ordered(&nearer)
            {
                return Ok(game);
            }
        }
        Pairs::new(&games)
            .game()
            .filter(|game| Player::BOTH.iter().all(|&p| game.has_side(p, games[p].side(p))))
            .ok_or(SidesOutOfOrder { are_in_order: true })
    }
}

/// `S & T`, if `S >= T`.
fn of_ordered(games: &ByPlayer<LoopyGame>) -> Option<LoopyGame> {
    match games[Left].partial_cmp(&games[Right])? {
        Ordering::Less => None,
        Ordering::Equal => Some(games[Left].clone()),
        Ordering::Greater => {
            let mut builder = Builder::new();
            let start = builder.node();
            let sides = ByPlayer::from_fn(|player| builder.insert_graph(games[player].graph()));
            give_sides(&mut builder, start, sides);
            let known = |player| games[player].known_side(player).cloned();
            Some(LoopyGame::knowing(builder.into_graph(start), known))
        }
    }
}

/// Makes a node with no options into `g = {{on | g, S}, {on | T} || {g, T | off}, {S | off}}`.
///
/// Every move from `g` is a threat that must be answered at once, and whoever would lose by going
/// round has a way out. So if `S >= T`, it has the onside of `S` and the offside of `T`.
fn give_sides(builder: &mut Builder, node: Node, sides: ByPlayer<Node>) {
    for player in Player::BOTH {
        add_threats(builder, node, player, &[&[node, sides[player]], &[sides[!player]]]);
    }
}

/// Gives `player` a move for each list, which the opponent must answer by a move to one in the list.
fn add_threats(builder: &mut Builder, node: Node, player: Player, lists: &[&[Node]]) {
    for answers in lists {
        let threat = [builder.passing(player, None)];
        let (left, right) = player.orient(&threat[..], answers);
        let option = builder.braces(left, right);
        builder.add_option(node, player, option);
    }
}

/// The game in which `player` chooses between the two: their join for Left, and their meet for Right.
fn best_for(player: Player, games: &ByPlayer<LoopyGame>) -> LoopyGame {
    let mut builder = Builder::new();
    let start = builder.node();
    let [s, t] = Player::BOTH.map(|side| builder.insert_graph(games[side].graph()));
    add_threats(&mut builder, start, player, &[&[s], &[t]]);
    add_threats(&mut builder, start, !player, &[&[s, t]]);
    builder.build(start)
}

/// A position `s` of `S`, which is Left's entry, and a position `t` of `T`, which is Right's.
type Pair = ByPlayer<Node>;

/// The graph that plays `S` and `T` side by side, with a node for `s & t` wherever `s >= t`.
///
/// Left's options from `s & t` are these, and Right's are their duals.
///
/// - Each `s^L & off`. These give the onside its options, and do not change the offside.
/// - For each `t^L`, a game with its offside that does not raise the onside. That is `t^L` itself, if
///   its own onside is not at least that of `s`, so that it is a gift horse. Otherwise, as `s >= t`,
///   either some `s^L >= t^L`, and that game is `s^L & t^L`, or some `t^LR <= s`. In that case it has
///   the options of `on & t^L`, and a move for Right to `s & t^LR` by which it reverses in the onside.
///
/// Reversals that went on for ever would be Left's win in the onside. So `s >= t` must be shown by a
/// strategy that answers in the other game again and again.
struct Pairs<'a> {
    games: &'a ByPlayer<LoopyGame>,
    /// For Left, the pairs in which `t` is a gift horse in the onside of `s`, and dually for Right.
    gift_horses: ByPlayer<FxHashSet<Pair>>,
    /// The pairs for which there is such a strategy.
    ordered: FxHashSet<Pair>,
}

impl<'a> Pairs<'a> {
    /// Finds the ordered pairs as a nested fixed point. The outer one is the greatest, since answers in
    /// the other game may go on for ever. The inner one is the least, since reversals may not.
    fn new(games: &'a ByPlayer<LoopyGame>) -> Pairs<'a> {
        let positions = ByPlayer::from_fn(|side| {
            let game = &games[side];
            Vec::from_iter(game.positions().into_iter().map(|node| (node, game.at(node))))
        });
        let mut pairs =
            Pairs { games, gift_horses: ByPlayer::default(), ordered: FxHashSet::default() };
        for (s, from_s) in &positions[Left] {
            for (t, from_t) in &positions[Right] {
                budget::checkpoint();
                let pair = ByPlayer::new(*s, *t);
                pairs.ordered.insert(pair);
                for player in Player::BOTH {
                    let order = from_s.side(player).partial_cmp(from_t.side(player));
                    if order.is_none_or(Ordering::is_gt) {
                        pairs.gift_horses[player].insert(pair);
                    }
                }
            }
        }
        loop {
            let mut shown = FxHashSet::default();
            let mut count = usize::MAX;
            while count != shown.len() {
                count = shown.len();
                for &pair in &pairs.ordered {
                    if !shown.contains(&pair) && pairs.has_answers(pair, &shown) {
                        shown.insert(pair);
                    }
                }
            }
            if shown.len() == pairs.ordered.len() {
                return pairs;
            }
            pairs.ordered = shown;
        }
    }

    /// Whether each `t^L` and `s^R` is a gift horse, is matched, or reverses to a pair in `shown`.
    fn has_answers(&self, pair: Pair, shown: &FxHashSet<Pair>) -> bool {
        budget::checkpoint();
        Player::BOTH.into_iter().all(|player| {
            self.after_move(pair, !player, player).all(|moved| {
                self.gift_horses[player].contains(&moved)
                    || self.matched(moved, player).is_some()
                    || self.after_move(moved, !player, !player).any(|next| shown.contains(&next))
            })
        })
    }

    /// An ordered pair in which `player` has also moved in the game that is that player's side.
    fn matched(&self, moved: Pair, player: Player) -> Option<Pair> {
        self.after_move(moved, player, player).find(|next| self.ordered.contains(next))
    }

    /// The pairs after `player` moves in the game that is `side`'s.
    fn after_move(&self, pair: Pair, side: Player, player: Player) -> impl Iterator<Item = Pair> {
        self.games[side].moves(pair[side], player).map(move |option| {
            let mut next = pair;
            next[side] = option;
            next
        })
    }

    /// The graph, if the two starts are an ordered pair.
    fn game(&self) -> Option<LoopyGame> {
        let start = ByPlayer::from_fn(|side| self.games[side].start());
        if !self.ordered.contains(&start) {
            return None;
        }
        let mut builder = Builder::new();
        let one_sided = ByPlayer::from_fn(|side| self.one_sided(&mut builder, side));
        let nodes: FxHashMap<Pair, Node> =
            self.ordered.iter().map(|&pair| (pair, builder.node())).collect();
        for (&pair, &node) in &nodes {
            budget::checkpoint();
            for player in Player::BOTH {
                for own in self.games[player].moves(pair[player], player) {
                    builder.add_option(node, player, one_sided[player][&own]);
                }
                for moved in self.after_move(pair, !player, player) {
                    let option = if self.gift_horses[player].contains(&moved) {
                        builder.insert(self.games[!player].at(moved[!player]))
                    } else if let Some(next) = self.matched(moved, player) {
                        nodes[&next]
                    } else {
                        self.reversible(&mut builder, moved, player, &nodes, &one_sided[!player])
                    };
                    builder.add_option(node, player, option);
                }
            }
        }
        Some(builder.part(nodes[&start]))
    }

    /// Adds the option that reverses, for when `player` has moved in the other's game.
    fn reversible(
        &self,
        builder: &mut Builder,
        moved: Pair,
        player: Player,
        nodes: &FxHashMap<Pair, Node>,
        one_sided: &FxHashMap<Node, Node>,
    ) -> Node {
        let option = builder.node();
        for mover in Player::BOTH {
            for next in self.after_move(moved, !player, mover) {
                let target = match nodes.get(&next) {
                    Some(&reversal) if mover != player => reversal,
                    _ => one_sided[&next[!player]],
                };
                builder.add_option(option, mover, target);
            }
        }
        option
    }

    /// Adds `s & off` for each position of `S`, or `on & t` for each of `T`, and gives their nodes.
    fn one_sided(&self, builder: &mut Builder, side: Player) -> FxHashMap<Node, Node> {
        let game = &self.games[side];
        let worst = builder.passing(!side, None);
        let mut nodes = FxHashMap::default();
        for position in game.positions() {
            let (kept, node) = (builder.insert_graph(game.at(position).graph()), builder.node());
            let (onside, offside) = side.orient(kept, worst);
            give_sides(builder, node, ByPlayer::new(onside, offside));
            nodes.insert(position, node);
        }
        nodes
    }
}
