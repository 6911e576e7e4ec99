//! Between the evaluator's values and the Rust types that functions are written with.

use std::any::Any;
use std::fmt::Display;

use cgt::render::{Document, Style};
use cgt::{Dyadic, Form, Game, Integer, Nimber, Uptimal, budget};
use cgt_syntax::{COPIES_OR_NORTON, Span};

use super::{List, Object, Value};
use crate::error::{Error, Undecided};

/// A type that a Rust function can take from a statement: `Game`, `Form`, `Dyadic`, `Integer`,
/// `Nimber`, `i32`, `i64`, `u32`, `u64`, `usize`, `bool`, `char`, `String`, a [`Position`](crate::Position),
/// the library's other values, its graphs and its rulesets' positions, any [`Object`], and a `Vec` or a
/// tuple of any of these. A function of up to four parameters can also take `&str`. For a type of your own, implement [`Object`].
pub trait Argument: Sized {
    /// What to call one in an error.
    #[doc(hidden)]
    const KIND: &'static str;

    #[doc(hidden)]
    fn from_value(value: &Value) -> Option<Self>;
}

/// A type that a Rust function can give to a statement: the [`Argument`] types, a
/// [`Domain`](crate::Domain), and a `Result` or `Option` of one for a partial function.
/// A `Vec` or a slice is a finite domain. For a type of your own, implement [`Object`].
pub trait Answer {
    #[doc(hidden)]
    fn into_value(self) -> Result<Value, Refusal>;
}

/// Why a function gave no value.
pub enum Refusal {
    /// The argument at this place is not of this kind. Another function of the same name may take it.
    Mismatch(usize, &'static str),
    Undefined(String),
    Undecided(String),
    /// The rules of a position among the arguments have this error.
    Failed(Error),
}

impl Refusal {
    /// The error at `span`, for a call that is written as `call`, of the function with this name.
    pub(crate) fn into_error(
        self,
        span: Span,
        name: &str,
        call: &str,
        arguments: &[Value],
    ) -> Error {
        match self {
            Refusal::Failed(error) => error,
            Refusal::Undecided(why) => {
                Error::undecided(span, format!("`{call}` is undecided: {why}"))
            }
            Refusal::Undefined(why) => Error::new(span, format!("`{call}` is undefined: {why}")),
            Refusal::Mismatch(place, kind) => {
                let found = arguments.get(place).map(Value::quote).unwrap_or_default();
                let remedy = match name {
                    "." if place == 0 => COPIES_OR_NORTON.into(),
                    _ => format!("write {kind} here"),
                };
                Error::new(span, format!("`{call}` is undefined: `{found}` is not {kind}"))
                    .with_help(remedy)
            }
        }
    }
}

/// A form as it is, or any other short game as its canonical form.
pub(crate) struct AsForm(pub(crate) Form);

macro_rules! arguments {
    ($($type:ty, $kind:literal, |$value:ident| $convert:expr;)*) => {$(
        impl Argument for $type {
            const KIND: &'static str = $kind;

            #[inline]
            fn from_value($value: &Value) -> Option<$type> {
                $convert
            }
        }
    )*};
}

arguments! {
    Value, "a value", |value| value.is_settled().then(|| value.clone());
    Game, "a short game", |value| value.game();
    AsForm, "a short game", |value| value.form().map(AsForm);
    Nimber, "a nimber", |value| value.game()?.as_nimber().cloned();
    i64, "an integer below 2^63 in size", |value| match value {
        Value::Integer(n) => Some(*n),
        _ => Integer::from_value(value)?.to_i64(),
    };
    char, "a text of one character", |value| String::from_value(value)?.parse().ok();
    i32, "an integer below 2^31 in size", |value| i64::from_value(value)?.try_into().ok();
    u32, "a whole number, not negative and below 2^32", |value| i64::from_value(value)?.try_into().ok();
    u64, "a whole number, not negative and below 2^63", |value| i64::from_value(value)?.try_into().ok();
    usize, "a whole number, not negative and below 2^63", |value| i64::from_value(value)?.try_into().ok();
    Form, "a form", |value| match value {
        Value::Form(form) => Some(*form),
        _ => None,
    };
    Dyadic, "a dyadic number", |value| match value {
        Value::Integer(n) => Some((*n).into()),
        _ => value.game()?.as_number().cloned(),
    };
    Integer, "an integer", |value| match value {
        Value::Integer(n) => Some((*n).into()),
        _ => value.game()?.as_number()?.as_integer().cloned(),
    };
    bool, "true or false", |value| match value {
        Value::Truth(truth) => truth.definite(),
        _ => None,
    };
    String, "text in double quotes", |value| match value {
        Value::Text(text) => Some(text.to_string()),
        _ => None,
    };
}

impl<T: Object> Argument for T {
    const KIND: &'static str = T::KIND;

    fn from_value(value: &Value) -> Option<T> {
        value.downcast().cloned()
    }
}

impl<T: Argument> Argument for Vec<T> {
    const KIND: &'static str = "a finite list of the right kind of value";

    fn from_value(value: &Value) -> Option<Vec<T>> {
        match value {
            Value::List(members) => members.iter().map(T::from_value).collect(),
            Value::Range(range) => {
                let length = range.size()?.to_usize().unwrap_or(usize::MAX);
                // Most functions go on to copy the list.
                budget::reserve(length.saturating_mul(2 * size_of::<T>()));
                (0..length)
                    .inspect(|_| budget::checkpoint())
                    .map(|i| T::from_value(&(&range.start + Integer::from(i)).into()))
                    .collect()
            }
            _ => None,
        }
    }
}

macro_rules! answers {
    ($(|$answer:ident: $($type:ty),*| $convert:expr;)*) => {$($(
        impl Answer for $type {
            #[inline]
            fn into_value(self) -> Result<Value, Refusal> {
                let $answer = self;
                Ok($convert)
            }
        }
    )*)*};
}

answers! {
    |value: Value| value;
    |answer: bool, char, String, Game, Integer| answer.into();
    |n: i32, i64, u32, u64, usize| Integer::from(n).into();
    |x: Dyadic| x.as_integer().map_or_else(|| Game::from(x.clone()).into(), |n| n.clone().into());
    |nimber: Nimber| Game::from(nimber).into();
    |form: Form| Value::Form(form);
    |text: &str| String::from(text).into();
}

impl<T: Object> Answer for T {
    fn into_value(self) -> Result<Value, Refusal> {
        Ok(Value::object(self))
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn into_value(self) -> Result<Value, Refusal> {
        budget::reserve(self.len() * size_of::<Value>());
        self.into_iter().inspect(|_| budget::checkpoint()).map(T::into_value).collect()
    }
}

impl<T: Answer + Clone> Answer for &'static [T] {
    fn into_value(self) -> Result<Value, Refusal> {
        self.iter().cloned().map(T::into_value).collect()
    }
}

macro_rules! tuples {
    ($($kind:literal: $($type:ident $entry:ident)*;)*) => {$(
        impl<$($type: Argument),*> Argument for ($($type,)*) {
            const KIND: &'static str = concat!($kind, " of the right kinds of value");

            fn from_value(value: &Value) -> Option<Self> {
                let Value::Tuple(entries) = value else { return None };
                let [$($entry),*] = &entries[..] else { return None };
                Some(($($type::from_value($entry)?,)*))
            }
        }

        impl<$($type: Answer),*> Answer for ($($type,)*) {
            fn into_value(self) -> Result<Value, Refusal> {
                let ($($entry,)*) = self;
                Ok(Value::Tuple(List::new(vec![$($entry.into_value()?),*])))
            }
        }
    )*};
}

tuples! {
    "a pair": A a B b;
    "a triple": A a B b C c;
    "a tuple of four": A a B b C c D d;
    "a tuple of five": A a B b C c D d E e;
    "a tuple of six": A a B b C c D d E e F f;
}

impl<T: Answer> Answer for Result<T, Refusal> {
    #[inline]
    fn into_value(self) -> Result<Value, Refusal> {
        self?.into_value()
    }
}

impl<T: Answer> Answer for Option<T> {
    fn into_value(self) -> Result<Value, Refusal> {
        self.ok_or("it has no value there").into_value()
    }
}

impl<T: Answer, E: Display + 'static> Answer for Result<T, E> {
    fn into_value(self) -> Result<Value, Refusal> {
        match self {
            Ok(answer) => answer.into_value(),
            Err(error) => Err(refusal(&error, &error)),
        }
    }
}

/// What a function's error means for the statement that called it. Both arguments are the error.
fn refusal(error: &dyn Any, text: &dyn Display) -> Refusal {
    match error.downcast_ref::<Error>() {
        Some(error) => Refusal::Failed(error.clone()),
        None if error.is::<Undecided>() => Refusal::Undecided(text.to_string()),
        None => Refusal::Undefined(text.to_string()),
    }
}

impl Object for Uptimal {
    const KIND: &str = "an uptimal";

    fn value(&self) -> Option<Game> {
        Some(self.into())
    }

    fn size(&self) -> u64 {
        self.digit_count().into()
    }

    fn print(&self, style: Style) -> String {
        self.display(style).to_string()
    }

    fn document(&self, _: Style) -> Document {
        Uptimal::document(self)
    }
}
