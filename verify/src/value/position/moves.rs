//! The moves of a position, and its whole tree of play.

use cgt::{Form, Game, LoopyGame, Player, Stopper, budget};
use rustc_hash::{FxHashMap, FxHashSet};

use super::solve::Line;
use super::{Kind, Position};
use crate::error::{Error, Result};
use crate::value::{Argument, Value};
use crate::work;

impl Position {
    /// The positions that `player` can move to, once each.
    ///
    /// # Errors
    ///
    /// Its rules meet an undefined operation.
    pub fn moves(&self, player: Player) -> Result<Vec<Position>, Error> {
        #[expect(clippy::mutable_key_type, reason = "a position's value is no part of its hash")]
        let mut seen = FxHashSet::default();
        let mut moves = Vec::new();
        for option in self.options(player, &mut Line::default())? {
            budget::checkpoint();
            let option = match option {
                Value::Position(position) => position.shown(),
                game => Position::sum(vec![game]).shown(),
            };
            moves.extend(seen.insert(option.clone()).then_some(option));
        }
        Ok(moves)
    }

    /// The same, with repeats, and where an option may be a game. The line holds the calls that
    /// have been unfolded on the way to some braces.
    pub(super) fn options(&self, player: Player, line: &mut Line) -> Result<Vec<Value>> {
        Ok(match self.kind() {
            Kind::Native(native) => {
                let options = native.options(player).into_iter().inspect(|_| budget::checkpoint());
                options.map(|option| Value::Position(Position::of(Kind::Native(option)))).collect()
            }
            Kind::Braces([left, right]) => player.orient(left, right).0.clone(),
            Kind::Negative(position) => {
                budget::step(|| position.options(!player, line))?.iter().map(negative).collect()
            }
            Kind::Call(rules, arguments) => {
                if !line.enter(rules, arguments)? {
                    let remedy = "put its moves in braces, as in `{heap(n - 1) | heap(n - 2)}`";
                    return Err(rules.fault(
                        arguments,
                        "is defined as itself, with no move between",
                        remedy,
                    ));
                }
                let options = options(&rules.unfold(arguments)?, player, line);
                line.leave(rules, arguments);
                options?
            }
            Kind::Sum(_) => {
                let (terms, mut sums) = (self.summands(), Vec::new());
                for (place, term) in terms.iter().enumerate() {
                    for option in options(term, player, line)? {
                        budget::reserve(size_of_val(&terms[..]));
                        sums.push(sum(&[&terms[..place], &[option], &terms[place + 1..]].concat()));
                    }
                }
                sums
            }
        })
    }

    /// The terms of a sum, none of which is a sum, the negative of one, or the game 0.
    pub(crate) fn summands(&self) -> Vec<Value> {
        let (mut terms, mut waiting) = (Vec::new(), vec![(Value::Position(self.clone()), false)]);
        while let Some((term, is_negated)) = waiting.pop() {
            budget::reserve(size_of_val(&terms[..]) * usize::from(terms.len().is_power_of_two()));
            work::charge(|| 1);
            match &term {
                Value::Integer(0) => {}
                Value::Position(position) if let Kind::Sum(inner) = position.kind() => {
                    waiting.extend(inner.iter().rev().map(|term| (term.clone(), is_negated)));
                }
                Value::Position(position) if let Kind::Negative(inner) = position.kind() => {
                    waiting.push((Value::Position(inner.clone()), !is_negated));
                }
                _ => terms.push(if is_negated { negative(&term) } else { term }),
            }
        }
        terms
    }

    /// The game as it is played, with nothing simplified.
    pub(crate) fn play(&self) -> Result<Option<Form>> {
        Play::default().form(&Value::Position(self.clone()))
    }
}

/// The options of a position, or of a game that a position holds.
pub(super) fn options(game: &Value, player: Player, line: &mut Line) -> Result<Vec<Value>> {
    Ok(match game {
        Value::Position(position) => budget::step(|| position.options(player, line))?,
        Value::Form(form) => form.options(player).iter().copied().map(Value::Form).collect(),
        _ if let Some(game) = game.game() => {
            game.options(player).iter().map(|&g| g.into()).collect()
        }
        _ if let Some(stopper) = Stopper::from_value(game) => {
            stopper.options(player).map(Value::from).collect()
        }
        _ => loopy(game).options(player).map(Value::from).collect(),
    })
}

/// The sum of these terms, in a form that does not depend on how they were grouped.
fn sum(terms: &[Value]) -> Value {
    match &Position::sum(terms.to_vec()).summands()[..] {
        [] => Game::ZERO.into(),
        [one] => one.clone(),
        terms => Value::Position(Position::sum(terms.to_vec())),
    }
}

/// The negative of a position, or of a game that a position can hold.
pub(crate) fn negative(game: &Value) -> Value {
    match game {
        Value::Position(position) => Value::Position(position.negative()),
        Value::Form(form) => Value::Form(-*form),
        _ => game.game().map_or_else(|| (-loopy(game)).into(), |game| (-game).into()),
    }
}

pub(super) fn loopy(game: &Value) -> LoopyGame {
    LoopyGame::from_value(game).expect("a position holds only games")
}

/// The forms of the positions that have been met. One whose form is not yet known is on the line.
#[derive(Default)]
struct Play {
    forms: FxHashMap<Position, Option<Form>>,
    line: Line,
}

impl Play {
    /// `None` if play can come round again.
    fn form(&mut self, game: &Value) -> Result<Option<Form>> {
        let Value::Position(position) = game else { return Ok(game.form()) };
        if let Some(&known) = self.forms.get(position) {
            return Ok(known);
        }
        self.forms.insert(position.clone(), None);
        let form = budget::step(|| self.new_form(position))?;
        self.forms.insert(position.clone(), form);
        Ok(form)
    }

    fn new_form(&mut self, position: &Position) -> Result<Option<Form>> {
        Ok(match position.kind() {
            Kind::Sum(terms) => {
                self.forms(terms)?.map(|forms| forms.into_iter().fold(Form::ZERO, |a, b| a + b))
            }
            Kind::Negative(inner) => self.form(&Value::Position(inner.clone()))?.map(|form| -form),
            Kind::Call(rules, arguments) => {
                self.line.enter(rules, arguments)?;
                let form = self.form(&rules.unfold(arguments)?)?;
                self.line.leave(rules, arguments);
                form
            }
            Kind::Native(_) | Kind::Braces(_) => {
                let mut side =
                    |player| self.forms(&position.options(player, &mut Line::default())?);
                let Some(left) = side(Player::Left)? else { return Ok(None) };
                side(Player::Right)?.map(|right| Form::new(left, right))
            }
        })
    }

    fn forms(&mut self, games: &[Value]) -> Result<Option<Vec<Form>>> {
        games.iter().map(|game| self.form(game).transpose()).collect::<Option<_>>().transpose()
    }
}
