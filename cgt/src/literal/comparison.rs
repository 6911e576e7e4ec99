//! The run-time half of `holds!` and `assert_holds!`.

use std::cmp::Ordering;
use std::fmt;

use cgt_syntax::Relation;

use crate::{Form, Game, LoopyGame, Player};

/// The value of one side of a comparison.
#[derive(Clone)]
pub enum Operand {
    /// A short game.
    Short(Game),
    /// A game as it is written, beside `===`.
    Form(Form),
    /// A game whose graph has a cycle.
    Loopy(LoopyGame),
}

impl From<LoopyGame> for Operand {
    fn from(game: LoopyGame) -> Operand {
        game.start().as_game().map_or(Operand::Loopy(game), Operand::Short)
    }
}

impl From<Form> for Operand {
    fn from(form: Form) -> Operand {
        Operand::Form(form)
    }
}

impl Operand {
    fn game(&self) -> Option<Game> {
        match self {
            Operand::Short(game) => Some(*game),
            Operand::Form(form) => Some(form.value()),
            Operand::Loopy(_) => None,
        }
    }

    fn to_loopy(&self) -> LoopyGame {
        match self {
            Operand::Loopy(game) => game.clone(),
            short => short.game().unwrap_or(Game::ZERO).into(),
        }
    }

    fn compare(&self, other: &Operand) -> Option<Ordering> {
        match self.game().zip(other.game()) {
            Some((g, h)) => g.partial_cmp(&h),
            None => self.to_loopy().partial_cmp(&other.to_loopy()),
        }
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Operand::Short(game) => game.fmt(f),
            Operand::Form(form) => form.fmt(f),
            Operand::Loopy(game) => game.fmt(f),
        }
    }
}

/// An operand, and how it was written.
type Written = (&'static str, Operand);

/// The last comparison that a statement has made, which is the one that settled it.
#[derive(Default)]
pub struct LastComparison(Option<(Written, Relation, Written)>);

impl LastComparison {
    /// Whether each operand stands in its relation to the next.
    pub fn chain(&mut self, operands: &[Written], relations: &[Relation]) -> bool {
        operands.array_windows().zip(relations).all(|([a, b], &relation)| {
            self.0 = Some((a.clone(), relation, b.clone()));
            match (relation, &a.1, &b.1) {
                (Relation::Identical, Operand::Form(g), Operand::Form(h)) => g == h,
                (_, g, h) => relation.admits(g.compare(h)),
            }
        })
    }
}

/// Both sides, and how play in their difference shows their order.
impl fmt::Display for LastComparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(((g_text, g), relation, (h_text, h))) = &self.0 else { return Ok(()) };
        write!(f, "\n  left side:  {g_text} = {g}\n  right side: {h_text} = {h}")?;
        let order = g.compare(h);
        let words = match order {
            Some(Ordering::Equal) if *relation == Relation::Identical => return Ok(()),
            Some(Ordering::Equal) => "equal to",
            Some(Ordering::Less) => "less than",
            Some(Ordering::Greater) => "greater than",
            None => "confused with",
        };
        write!(f, "\n  so the left side is {words} the right")?;
        let Some((g, h)) = g.game().zip(h.game()) else { return Ok(()) };
        for player in Player::BOTH {
            if let Some((from, to)) = winning_move(g, h, player) {
                write!(
                    f,
                    "\n  {player}, going first, wins the difference by moving from {from} to {to}"
                )?;
            }
        }
        Ok(())
    }
}

/// A move by which `player` wins `g - h` going first: the summand, and what it becomes.
fn winning_move(g: Game, h: Game, player: Player) -> Option<(Game, Game)> {
    if g.is_at_most_for(player, h) {
        return None;
    }
    if let Some(&to) = g.options(player).iter().find(|&&to| h.is_at_most_for(player, to)) {
        return Some((g, to));
    }
    let &to = h.options(!player).iter().find(|to| to.is_at_most_for(player, g))?;
    Some((-h, -to))
}
