//! Intervals as values. One whose ends have met is an ordinary number.

use num_rational::BigRational;

use super::{Answer, Argument, Interval, Object, Refusal, Value};

/// An interval whose ends differ.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Inexact(Interval);

impl std::fmt::Display for Inexact {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl Object for Inexact {
    const KIND: &str = "an interval";
}

impl Argument for Interval {
    const KIND: &str = "a real number of at most 2^18 bits";

    fn from_value(value: &Value) -> Option<Interval> {
        let exact = || BigRational::from_value(value).map(Interval::from);
        Inexact::from_value(value)
            .map(|inexact| inexact.0)
            .or_else(exact)
            .filter(Interval::is_workable)
    }
}

impl Answer for Interval {
    fn into_value(self) -> Result<Value, Refusal> {
        match self.exact() {
            Some(number) => number.clone().into_value(),
            None => Inexact(self).into_value(),
        }
    }
}
