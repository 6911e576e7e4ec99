//! Recognises the stoppers that have names, by their canonical forms.

use super::{Bracket, Document, Exponent, Piece};
use crate::loopy::graph::{Graph, Node};
use crate::{Dyadic, Game, Integer, Nimber, Player};

/// A number, plus a stopper that has a name, plus a nimber.
pub(super) struct NamedStopper {
    number: Dyadic,
    /// Left for the stopper as [`Kind`] gives it, and Right for its negative.
    owner: Player,
    kind: Kind,
    star: Nimber,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// `on = {pass |}`.
    On,
    /// `over = {0 | pass}`.
    Over,
    /// `^[on] = {pass | *}`.
    UpSum,
    /// `^<on> = {0 | v[on]*}`.
    UpPower,
    /// `Tiny(on) = {0 || 0 | off}`.
    TinyOn,
    /// `Tiny(over) = {0 || 0 | under}`.
    TinyOver,
    /// `+-on = {on | off}`.
    SwitchOn,
    /// `+-over = {over | under}`.
    SwitchOver,
}

impl NamedStopper {
    /// The named stopper whose canonical form is this node's graph, if there is one.
    pub(super) fn of(graph: &Graph, node: Node) -> Option<NamedStopper> {
        NamedStopper::with_pass(graph, node).or_else(|| {
            Player::BOTH
                .into_iter()
                .find_map(|owner| NamedStopper::without_pass(graph, node, owner))
        })
    }

    /// Recognises `{pass |}`, `{pass | x}`, `{pass | x*n}` and `{x, pass | x}`, and their negatives.
    fn with_pass(graph: &Graph, node: Node) -> Option<NamedStopper> {
        // A short game has no index, and no pass.
        node.index()?;
        let can_pass = |&player: &Player| graph.options(node, player).any(|option| option == node);
        let passer = Player::BOTH.into_iter().find(can_pass)?;
        let own = short_games(graph.options(node, passer).filter(|&option| option != node))?;
        let opponents = short_games(graph.options(node, !passer))?;
        let name = |number: &Dyadic, owner, kind, star| NamedStopper {
            number: number.clone(),
            owner,
            kind,
            star,
        };
        match (&own[..], &opponents[..]) {
            ([], []) => Some(name(&Dyadic::ZERO, passer, Kind::On, Nimber::ZERO)),
            ([], [exit]) => {
                let exit = exit.number_up_star().filter(|exit| exit.ups == Integer::ZERO)?;
                if exit.star == Nimber::ZERO {
                    Some(name(&exit.number, !passer, Kind::Over, Nimber::ZERO))
                } else {
                    Some(name(&exit.number, passer, Kind::UpSum, &exit.star + Nimber::STAR))
                }
            }
            ([own], [exit]) if own == exit => {
                Some(name(exit.as_number()?, passer, Kind::UpSum, Nimber::STAR))
            }
            _ => None,
        }
    }

    /// Recognises the switches, `^<on>` and the tinies. In each, the owner's opponent has one option,
    /// which has a pass or is one move from a game that has.
    fn without_pass(graph: &Graph, node: Node, owner: Player) -> Option<NamedStopper> {
        let reply = only_option(graph, node, !owner)?;
        let Some(own) = short_games(graph.options(node, owner)) else {
            return NamedStopper::switch(graph, only_option(graph, node, owner)?, reply, owner);
        };
        let base = *own.first()?;
        let number = base.as_number()?.clone();

        // `x + ^<on>` is `{x | x + v[on]*}`, and with a star it is `{x, x* | x + v[on]}`.
        if let Some(down_sum) = NamedStopper::with_pass_for(graph, reply, !owner)
            && down_sum.kind == Kind::UpSum
            && down_sum.number == number
        {
            let star = down_sum.star + Nimber::STAR;
            let fits = match star.size().to_i64() {
                Some(0) => own == [base],
                Some(1) => own == [base, base + Game::STAR],
                _ => false,
            };
            return fits.then_some(NamedStopper { number, owner, kind: Kind::UpPower, star });
        }

        // A tiny is `{x || x | threat}`, where the threat is `off` or `x + under`.
        if own != [base] || only_option(graph, reply, owner) != Some(base.into()) {
            return None;
        }
        let threat =
            NamedStopper::with_pass_for(graph, only_option(graph, reply, !owner)?, !owner)?;
        let kind = match threat.kind {
            Kind::On => Kind::TinyOn,
            Kind::Over if threat.number == number => Kind::TinyOver,
            _ => return None,
        };
        Some(NamedStopper { number, owner, kind, star: threat.star })
    }

    /// Recognises `+-on` and `+-over`, from the owner's only option and the opponent's.
    fn switch(graph: &Graph, own: Node, opponents: Node, owner: Player) -> Option<NamedStopper> {
        let own = NamedStopper::with_pass_for(graph, own, owner)?;
        let opponents = NamedStopper::with_pass_for(graph, opponents, !owner)?;
        let kind = match (own.kind, opponents.kind) {
            (Kind::On, Kind::On) => Kind::SwitchOn,
            (Kind::Over, Kind::Over) => Kind::SwitchOver,
            _ => return None,
        };
        let is_centred = own.number == Dyadic::ZERO && opponents.number == Dyadic::ZERO;
        is_centred.then_some(NamedStopper { kind, ..own })
    }

    /// Recognises a stopper [with a pass](Self::with_pass), but only one that is good for `owner`.
    fn with_pass_for(graph: &Graph, node: Node, owner: Player) -> Option<NamedStopper> {
        NamedStopper::with_pass(graph, node).filter(|name| name.owner == owner)
    }

    pub(super) fn document(&self) -> Document {
        let word = |left, right| Piece::Word(self.owner.orient(left, right).0);
        let tiny = |subscript| {
            let (open, close) = (Piece::Open(Bracket::Round), Piece::Close(Bracket::Round));
            [word("Tiny", "Miny"), open, Piece::Word(subscript), close]
        };
        let mut document = Document::of_offset(&self.number);
        match self.kind {
            Kind::On => document.push(word("on", "off")),
            Kind::Over => document.push(word("over", "under")),
            Kind::UpSum => document.push(Piece::UpSum(self.owner, Exponent::On)),
            Kind::UpPower => document.push(Piece::UpPower(self.owner, Exponent::On)),
            Kind::TinyOn => document.extend(tiny("on")),
            Kind::TinyOver => document.extend(tiny("over")),
            Kind::SwitchOn => document.extend([Piece::PlusMinus, Piece::Word("on")]),
            Kind::SwitchOver => document.extend([Piece::PlusMinus, Piece::Word("over")]),
        }
        document.push_nimber(&self.star);
        document
    }
}

/// The player's option, if there is exactly one.
fn only_option(graph: &Graph, node: Node, player: Player) -> Option<Node> {
    let mut options = graph.options(node, player);
    let first = options.next()?;
    options.next().is_none().then_some(first)
}

/// The options, if they are all short games.
fn short_games(options: impl Iterator<Item = Node>) -> Option<Vec<Game>> {
    options.map(Node::as_game).collect()
}
