//! Transfinite values in statements. One that equals a short game always becomes that game, so
//! equal values print alike.

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};

use cgt::render::{Document, Style};
use cgt::transfinite::{Ordinal, Surreal, TransfiniteNimber};
use cgt::{Dyadic, Game, Nimber};
use num_rational::BigRational;

use super::{Answer, Argument, Object, Refusal, Value};

/// A value that no short game has.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Transfinite {
    Number(Surreal),
    Nimber(TransfiniteNimber),
}

impl Transfinite {
    pub(crate) fn compare(&self, other: &Transfinite) -> Option<Ordering> {
        match (self, other) {
            (Transfinite::Number(x), Transfinite::Number(y)) => x.partial_cmp(y),
            (Transfinite::Nimber(a), Transfinite::Nimber(b)) => a.partial_cmp(b),
            (Transfinite::Nimber(a), Transfinite::Number(y)) => a.partial_cmp(y),
            (Transfinite::Number(x), Transfinite::Nimber(b)) => {
                b.partial_cmp(x).map(Ordering::reverse)
            }
        }
    }

    pub(crate) fn compare_short(&self, game: Game) -> Option<Ordering> {
        match self {
            Transfinite::Number(number) => number.partial_cmp(&game),
            Transfinite::Nimber(nimber) => nimber.partial_cmp(&game),
        }
    }
}

impl Display for Transfinite {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Transfinite::Number(number) => number.fmt(f),
            Transfinite::Nimber(nimber) => nimber.fmt(f),
        }
    }
}

impl Object for Transfinite {
    const KIND: &str = "a transfinite value";

    fn size(&self) -> u64 {
        self.to_string().len() as u64
    }

    fn document(&self, _: Style) -> Document {
        match self {
            Transfinite::Number(number) => number.document(),
            Transfinite::Nimber(nimber) => nimber.document(),
        }
    }
}

impl Argument for Surreal {
    const KIND: &str = "a number";

    fn from_value(value: &Value) -> Option<Surreal> {
        match value.downcast() {
            Some(Transfinite::Number(number)) => Some(number.clone()),
            _ => Dyadic::from_value(value).map(Surreal::from),
        }
    }
}

impl Answer for Surreal {
    fn into_value(self) -> Result<Value, Refusal> {
        Dyadic::try_from(&self)
            .map_or_else(|_| Transfinite::Number(self).into_value(), Dyadic::into_value)
    }
}

impl Argument for BigRational {
    const KIND: &str = "a fraction";

    fn from_value(value: &Value) -> Option<BigRational> {
        Surreal::from_value(value)?.as_rational().cloned()
    }
}

impl Answer for BigRational {
    fn into_value(self) -> Result<Value, Refusal> {
        Surreal::from(self).into_value()
    }
}

impl Argument for Ordinal {
    const KIND: &str = "an ordinal";

    fn from_value(value: &Value) -> Option<Ordinal> {
        Ordinal::try_from(&Surreal::from_value(value)?).ok()
    }
}

impl Answer for Ordinal {
    fn into_value(self) -> Result<Value, Refusal> {
        Surreal::from(self).into_value()
    }
}

impl Argument for TransfiniteNimber {
    const KIND: &str = "a nimber";

    fn from_value(value: &Value) -> Option<TransfiniteNimber> {
        match value.downcast() {
            Some(Transfinite::Nimber(nimber)) => Some(nimber.clone()),
            _ => Nimber::from_value(value).as_ref().map(TransfiniteNimber::from),
        }
    }
}

impl Answer for TransfiniteNimber {
    fn into_value(self) -> Result<Value, Refusal> {
        Nimber::try_from(&self)
            .map_or_else(|_| Transfinite::Nimber(self).into_value(), Nimber::into_value)
    }
}
