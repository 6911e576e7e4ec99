//! Recognises the stoppers that have names, by their canonical forms.

use super::{Bracket, Document, Exponent, Piece};
use crate::loopy::graph::{Graph, Node};
use crate::{Dyadic, Game, Integer, Nimber, Player};

/// A number, plus a named stopper that is good for `owner` or its negative, plus a nimber.
pub(super) struct Name {
    number: Dyadic,
    owner: Player,
    kind: Kind,
    star: Nimber,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    On,
    Over,
    UpSum,
    UpPower,
    TinyOn,
    TinyOver,
    SwitchOn,
    SwitchOver,
}

impl Name {
    /// The name whose canonical form is this node's graph.
    pub(super) fn of(graph: &Graph, node: Node) -> Option<Name> {
        Name::passing(graph, node)
            .or_else(|| Player::BOTH.into_iter().find_map(|owner| Name::above(graph, node, owner)))
    }

    /// `{pass |}`, `{pass | x}`, `{pass | x*n}` and `{x, pass | x}`, or their negatives.
    fn passing(graph: &Graph, node: Node) -> Option<Name> {
        node.index()?;
        let passer =
            Player::BOTH.into_iter().find(|&p| graph.options(node, p).any(|o| o == node))?;
        let own = games(graph.options(node, passer).filter(|&option| option != node))?;
        let name =
            |number: &Dyadic, owner, kind, star| Name { number: number.clone(), owner, kind, star };
        let (none, star) = (Nimber::from(0), Nimber::from(1));
        match (&own[..], &games(graph.options(node, !passer))?[..]) {
            ([], []) => Some(name(&Dyadic::ZERO, passer, Kind::On, none)),
            ([], [exit]) => match exit.number_up_star().filter(|exit| exit.ups == Integer::ZERO)? {
                exit if exit.star == none => Some(name(&exit.number, !passer, Kind::Over, none)),
                exit => Some(name(&exit.number, passer, Kind::UpSum, exit.star.clone() + star)),
            },
            ([own], [exit]) if own == exit => {
                Some(name(exit.as_number()?, passer, Kind::UpSum, star))
            }
            _ => None,
        }
    }

    /// The names whose opponent's only option is one move or none from a
    /// [`passing`](Name::passing).
    fn above(graph: &Graph, node: Node, owner: Player) -> Option<Name> {
        let only = |node, player| {
            let mut options = graph.options(node, player);
            options.next().filter(|_| options.next().is_none())
        };
        let passing = |node| Name::passing(graph, node).filter(|name| name.owner != owner);
        let reply = only(node, !owner)?;
        let Some(own) = games(graph.options(node, owner)) else {
            let (gain, loss) = (Name::passing(graph, only(node, owner)?)?, passing(reply)?);
            let kind = match gain.kind {
                Kind::On => Kind::SwitchOn,
                Kind::Over => Kind::SwitchOver,
                _ => return None,
            };
            let plain = [&gain, &loss].iter().all(|name| name.number == Dyadic::ZERO);
            return (plain && gain.owner == owner && gain.kind == loss.kind)
                .then_some(Name { kind, ..gain });
        };
        let base = *own.first()?;
        let number = base.as_number()?.clone();
        let (kind, star) = match passing(reply) {
            Some(name) if name.kind == Kind::UpSum && name.number == number => {
                let star = name.star + Nimber::from(1);
                let fits = match star.size().to_i64() {
                    Some(0) => own == [base],
                    Some(1) => own == [base, base + Game::STAR],
                    _ => false,
                };
                fits.then_some((Kind::UpPower, star))?
            }
            _ if own == [base] && only(reply, owner) == Some(base.into()) => {
                let threat = passing(only(reply, !owner)?)?;
                match threat.kind {
                    Kind::On => (Kind::TinyOn, threat.star),
                    Kind::Over if threat.number == number => (Kind::TinyOver, threat.star),
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some(Name { number, owner, kind, star })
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

/// The options, if they are all short games.
fn games(options: impl Iterator<Item = Node>) -> Option<Vec<Game>> {
    options.map(Node::as_game).collect()
}
