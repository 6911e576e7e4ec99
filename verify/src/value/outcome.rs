//! Outcomes and comparisons as values.

use std::cmp::Ordering;
use std::fmt;

use cgt::{LoopyOutcome, Outcome, Player};

use super::{Answer, Argument, Object, Refusal, Value};

/// How two values compare; `None` if they are confused.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Comparison(pub(crate) Option<Ordering>);

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Some(Ordering::Less) => "<",
            Some(Ordering::Equal) => "=",
            Some(Ordering::Greater) => ">",
            None => "||",
        })
    }
}

impl Object for Comparison {
    const KIND: &str = "a comparison";
}

impl Object for Outcome {
    const KIND: &str = "an outcome";
}

/// One of the five outcomes with a draw in it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Drawn(LoopyOutcome);

impl fmt::Display for Drawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Object for Drawn {
    const KIND: &str = "an outcome";
}

impl Argument for LoopyOutcome {
    const KIND: &str = <Drawn as Object>::KIND;

    fn from_value(value: &Value) -> Option<LoopyOutcome> {
        let decided = || value.downcast::<Outcome>().map(|&outcome| outcome.into());
        value.downcast::<Drawn>().map(|drawn| drawn.0).or_else(decided)
    }
}

impl Answer for LoopyOutcome {
    fn into_value(self) -> Result<Value, Refusal> {
        let [hat, check] = Player::BOTH.map(|player| self.biased(player));
        if hat == check { hat.into_value() } else { Drawn(self).into_value() }
    }
}
