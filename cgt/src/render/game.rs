//! Chooses how each follower of a value is written: by a name that people know, or in braces.

use rustc_hash::FxHashMap;

use super::layout::{Layout, PartId, Shape};
use super::powers::Power;
use super::sum::Sum;
use super::{Document, Piece};
use crate::engine::NumberUpStar;
use crate::{ByPlayer, Dyadic, Game, Player, Uptimal, budget};

/// An uptimal+ sum with more terms than this is no clearer than braces.
const LONGEST_SUM: usize = 6;
/// Nor is a tiny whose subscript has more atoms than this.
const LONGEST_SUBSCRIPT: usize = 8;

pub(super) fn document(game: Game, names: &[(Game, Piece)]) -> Document {
    if let (Some(compact), []) = (game.number_up_star(), names) {
        return Document::of_number_up_star(compact);
    }
    let mut layout = Layout::default();
    let root = Describer::new(names).part(&mut layout, game);
    layout.document(root)
}

/// A number plus an infinitesimal of a known family.
struct Near {
    number: Dyadic,
    power: Option<Power>,
    uptimal: Option<Uptimal>,
}

/// Adds short games to one [`Layout`], each of them once.
pub(crate) struct Describer {
    names: FxHashMap<Game, Document>,
    seen: FxHashMap<Game, (PartId, Option<Box<Near>>)>,
}

impl Describer {
    pub(crate) fn new(given: &[(Game, Piece)]) -> Describer {
        let mut names = FxHashMap::default();
        for (star, negated) in [(false, false), (false, true), (true, false), (true, true)] {
            for (game, name) in given {
                let game = if negated { -*game } else { *game };
                let game = if star { game + Game::STAR } else { game };
                if !(star || negated) || game.number_up_star().is_none() {
                    let mut document = Document::new();
                    document.extend(negated.then_some(Piece::Minus));
                    document.push(name.clone());
                    document.extend(star.then_some(Piece::Star));
                    names.entry(game).or_insert(document);
                }
            }
        }
        Describer { names, seen: FxHashMap::default() }
    }

    pub(crate) fn part(&mut self, layout: &mut Layout, game: Game) -> PartId {
        if let Some((part, _)) = self.seen.get(&game) {
            return *part;
        }
        let (shape, near) = match game.number_up_star() {
            Some(compact) => (Shape::Atom(Document::of_number_up_star(compact)), Near::of(compact)),
            None => budget::step(|| {
                let options = ByPlayer::from_fn(|player| {
                    game.options(player).iter().map(|&option| self.part(layout, option)).collect()
                });
                let near = self.near(game);
                (self.shape(layout, game, options, near.as_ref()), near)
            }),
        };
        let part = layout.push(self.names.get(&game).cloned().map_or(shape, Shape::Atom));
        self.seen.insert(game, (part, near.map(Box::new)));
        part
    }

    fn shape(
        &mut self,
        layout: &mut Layout,
        game: Game,
        options: ByPlayer<Vec<PartId>>,
        near: Option<&Near>,
    ) -> Shape {
        if let Some(Near { number, power, uptimal }) = near {
            if let Some(power) = power {
                return Shape::Atom(power.document(number));
            }
            let weights = options.iter().flatten().map(|&option| layout.weight(option));
            let longest = weights.fold(0, usize::saturating_add).min(LONGEST_SUM);
            if let Some(sum) = uptimal.as_ref().map(Sum::of).filter(|sum| sum.len() <= longest) {
                return Shape::Atom(sum.document(number));
            }
        }
        if let Some(tiny) = Player::BOTH.into_iter().find_map(|p| self.tiny(layout, game, p)) {
            return tiny;
        }
        let [left, right] = options.into();
        if left.len() == right.len() && game == -game {
            return Shape::Switch(left);
        }
        Shape::Braces(ByPlayer::new(left, right))
    }

    /// Adding a number to a game adds it to every follower, so the options tell all.
    fn near(&self, game: Game) -> Option<Near> {
        let of = |option: &Game| self.seen[option].1.as_deref();
        let number = &of(game.options(Player::Left).first()?)?.number;
        let mut options = Player::BOTH.into_iter().flat_map(|player| game.options(player));
        if !options.all(|option| of(option).is_some_and(|near| near.number == *number)) {
            return None;
        }
        let powers = Player::BOTH.map(|player| {
            game.options(player).iter().map(|option| of(option)?.power.as_ref()).collect()
        });
        let power = match powers {
            [Some(left), Some(right)] => Power::from_options(&ByPlayer::new(left, right)),
            _ => None,
        };
        let uptimal = Uptimal::from_options_of(game, |option| of(&option)?.uptimal.clone());
        (power.is_some() || uptimal.is_some()).then(|| Near {
            number: number.clone(),
            power,
            uptimal,
        })
    }

    /// `x + Tiny(G)` is `{x || x | x - G}`, and Right's is a miny. `G` must exceed some positive
    /// number, or the game is not tiny at all.
    fn tiny(&mut self, layout: &mut Layout, game: Game, player: Player) -> Option<Shape> {
        let (&[base], &[threat]) = (game.options(player), game.options(!player)) else {
            return None;
        };
        let number = base.as_number()?;
        if threat.number_up_star().is_some() || threat.options(player) != [base] {
            return None;
        }
        let &[end] = threat.options(!player) else { return None };
        if layout.weight(self.seen[&end].0) > LONGEST_SUBSCRIPT
            || player.view(end.stop(player).cmp(number)).is_ge()
        {
            return None;
        }
        let (larger, smaller) = player.orient(base, end);
        let mut head = Document::of_offset(number);
        head.push(Piece::Word(player.orient("Tiny", "Miny").0));
        Some(Shape::Call(head, self.part(layout, larger - smaller)))
    }
}

impl Near {
    fn of(NumberUpStar { number, ups, star }: &NumberUpStar) -> Option<Near> {
        let uptimal = Uptimal::from_ups_star(ups, star)?;
        let power = Power::from_ups_star(ups, *star.size() == 1);
        Some(Near { number: number.clone(), power, uptimal: Some(uptimal) })
    }
}
