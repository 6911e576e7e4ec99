//! Chooses how each follower of a value is written: by a name that people know, or in braces.

use rustc_hash::FxHashMap;

use super::layout::{Layout, PartId, Shape};
use super::powers::Power;
use super::sum::Sum;
use super::{Document, Piece};
use crate::engine::NumberUpStar;
use crate::{ByPlayer, Dyadic, Game, Player, Uptimal, budget};

/// The most terms in an uptimal+ sum. A longer sum is no clearer than braces.
const MAX_SUM_TERMS: usize = 6;
/// The most atoms in the subscript of a tiny or a miny. A longer one is no clearer than braces.
const MAX_SUBSCRIPT_ATOMS: usize = 8;

pub(super) fn document(game: Game, names: &[(Game, Piece)]) -> Document {
    if let (Some(compact), []) = (game.number_up_star(), names) {
        return Document::of_number_up_star(compact);
    }
    let mut layout = Layout::default();
    let root = GameParts::new(names).part(&mut layout, game);
    layout.document(root)
}

/// A game as a number plus an infinitesimal of a known family: a power of up, an uptimal+, or both.
struct Decomposition {
    number: Dyadic,
    power: Option<Power>,
    uptimal: Option<Uptimal>,
}

/// What is remembered of a game that has been added to the layout.
struct Added {
    part: PartId,
    decomposition: Option<Box<Decomposition>>,
}

/// Adds short games to one [`Layout`], each of them once.
pub(crate) struct GameParts {
    /// How to write the values that the user has named.
    names: FxHashMap<Game, Document>,
    added: FxHashMap<Game, Added>,
}

impl GameParts {
    /// A name `g` also gives `-g`, `g*` and `-g*`, except to a number-up-star, which has its own
    /// notation. A value that has several such names takes the first in that order.
    pub(crate) fn new(given: &[(Game, Piece)]) -> GameParts {
        let mut names = FxHashMap::default();
        for (star, negated) in [(false, false), (false, true), (true, false), (true, true)] {
            for (game, name) in given {
                let game = if negated { -*game } else { *game };
                let game = if star { game + Game::STAR } else { game };
                if (star || negated) && game.is_number_up_star() {
                    continue;
                }
                let mut document = Document::new();
                if negated {
                    document.push(Piece::Minus);
                }
                document.push(name.clone());
                if star {
                    document.push(Piece::Star);
                }
                names.entry(game).or_insert(document);
            }
        }
        GameParts { names, added: FxHashMap::default() }
    }

    /// The game's part. If the game is new to the layout, it is added after its options.
    pub(crate) fn part(&mut self, layout: &mut Layout, game: Game) -> PartId {
        if let Some(added) = self.added.get(&game) {
            return added.part;
        }
        let (shape, decomposition) = match game.number_up_star() {
            Some(compact) => {
                (Shape::Atom(Document::of_number_up_star(compact)), Decomposition::of(compact))
            }
            None => budget::step(|| {
                let options = ByPlayer::from_fn(|player| {
                    game.options(player).iter().map(|&option| self.part(layout, option)).collect()
                });
                let decomposition = self.decompose(game);
                (self.shape(layout, game, options, decomposition.as_ref()), decomposition)
            }),
        };
        let part = match self.names.get(&game) {
            Some(name) => layout.push(Shape::Atom(name.clone())),
            None => layout.push(shape),
        };
        self.added.insert(game, Added { part, decomposition: decomposition.map(Box::new) });
        part
    }

    /// The first notation that fits the game: a power of up, a short uptimal+ sum, a tiny or a miny,
    /// a switch, or braces.
    fn shape(
        &mut self,
        layout: &mut Layout,
        game: Game,
        options: ByPlayer<Vec<PartId>>,
        decomposition: Option<&Decomposition>,
    ) -> Shape {
        if let Some(Decomposition { number, power, uptimal }) = decomposition {
            if let Some(power) = power {
                return Shape::Atom(power.document(number));
            }
            if let Some(uptimal) = uptimal {
                let sum = Sum::of(uptimal);
                let weights = options.iter().flatten().map(|&option| layout.weight(option));
                let atoms_in_braces = weights.fold(0, usize::saturating_add);
                if sum.len() <= atoms_in_braces.min(MAX_SUM_TERMS) {
                    return Shape::Atom(sum.document(number));
                }
            }
        }
        for player in Player::BOTH {
            if let Some(tiny) = self.tiny(layout, game, player) {
                return tiny;
            }
        }
        let [left, right] = options.into();
        if left.len() == right.len() && game == -game {
            return Shape::Switch(left);
        }
        Shape::Braces(ByPlayer::new(left, right))
    }

    /// The game's decomposition, from those of its options. Adding a number to a game adds it to
    /// every option, so the options must all have the same number.
    fn decompose(&self, game: Game) -> Option<Decomposition> {
        let number = &self.decomposition_of(*game.options(Player::Left).first()?)?.number;
        for option in game.all_options() {
            if self.decomposition_of(option)?.number != *number {
                return None;
            }
        }
        let power = self.power(game);
        let uptimal =
            Uptimal::from_options_of(game, |option| self.decomposition_of(option)?.uptimal.clone());
        if power.is_none() && uptimal.is_none() {
            return None;
        }
        Some(Decomposition { number: number.clone(), power, uptimal })
    }

    /// The power of up that the game is, apart from its number, if its options show it to be one.
    fn power(&self, game: Game) -> Option<Power> {
        let mut options = ByPlayer::<Vec<&Power>>::default();
        for player in Player::BOTH {
            for &option in game.options(player) {
                options[player].push(self.decomposition_of(option)?.power.as_ref()?);
            }
        }
        Power::from_options(&options)
    }

    /// The decomposition of a game that has been added, if it has one.
    fn decomposition_of(&self, game: Game) -> Option<&Decomposition> {
        self.added[&game].decomposition.as_deref()
    }

    /// The game as `x + Tiny(G) = {x || x | x - G}` for Left, or as a miny for Right, if it is one.
    /// `G` must exceed some positive number, or the game is not tiny at all.
    fn tiny(&mut self, layout: &mut Layout, game: Game, player: Player) -> Option<Shape> {
        let (&[base], &[threat]) = (game.options(player), game.options(!player)) else {
            return None;
        };
        let number = base.as_number()?;
        if threat.number_up_star().is_some() || threat.options(player) != [base] {
            return None;
        }
        let &[follow_up] = threat.options(!player) else { return None };
        if layout.weight(self.added[&follow_up].part) > MAX_SUBSCRIPT_ATOMS
            || player.view(follow_up.stop(player).cmp(number)).is_ge()
        {
            return None;
        }
        let (larger, smaller) = player.orient(base, follow_up);
        let mut head = Document::of_offset(number);
        head.push(Piece::Word(player.orient("Tiny", "Miny").0));
        Some(Shape::Call(head, self.part(layout, larger - smaller)))
    }
}

impl Decomposition {
    fn of(NumberUpStar { number, ups, star }: &NumberUpStar) -> Option<Decomposition> {
        let uptimal = Uptimal::from_ups_star(ups, star)?;
        let power = Power::from_ups_star(ups, *star.size() == 1);
        Some(Decomposition { number: number.clone(), power, uptimal: Some(uptimal) })
    }
}
