//! Outside-in tests of the whole workspace.

pub mod readers;

use cgt::render::Style;
use proptest::collection::vec;
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed};
use verify::{Error, Session, Settings};

/// So many cases of a property, the same in every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Texts of boards up to this size, whose cells match `cell`.
pub fn boards(rows: usize, columns: usize, cell: &'static str) -> impl Strategy<Value = String> {
    (1..=rows, 1..=columns).prop_flat_map(move |(rows, columns)| {
        vec(vec(cell, columns).prop_map(|row| row.concat()), rows).prop_map(|rows| rows.join("|"))
    })
}

/// The value of the text's last expression, in this style.
pub fn print(text: &str, style: Style) -> Result<String, Error> {
    let mut settings = Settings::default();
    settings.style = style;
    Session::new(settings).evaluate(text).last().expect("an expression")
}

/// The same in ASCII.
pub fn value(text: &str) -> Result<String, Error> {
    print(text, Style::Ascii)
}

/// Each page's Rust examples are doctests.
macro_rules! pages {
    ($folder:literal: $($page:ident)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../docs/", $folder, "/", stringify!($page), ".md"))]
        mod $page {}
    )*};
}

pages!("guide": rust);
pages!("reference": claims impartial lattices loopy macros misere notation pictures report rulesets search temperature transfinite types);

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
mod readme {}
