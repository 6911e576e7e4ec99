//! L. R. Haff, *Playing Bynum's Game Cautiously*, one module for each section.
//!
//! The paper's `[n × m]` is `bynum(n, m)`, its `↑^x` is `^<x>`, and its `↑^[x]` is `^[x]`. As in the
//! paper, `G*` is `G + *`. Each sequence is built from its recursion.

mod conjectures;
mod examples;
mod introduction;
mod larger_positions;
mod linear;
mod nonlinear;
mod plain;
mod sign_rule;
mod table_4_66;
mod table_4_67;
mod two_rows;
mod uptimals;
mod values;

use crate::claim::Claims;

pub(super) static SECTIONS: &[&Claims] = &[
    &introduction::CLAIMS,
    &values::CLAIMS,
    &uptimals::CLAIMS,
    &two_rows::CLAIMS,
    &linear::CLAIMS,
    &nonlinear::CLAIMS,
    &plain::CLAIMS,
    &table_4_66::CLAIMS,
    &table_4_67::CLAIMS,
    &examples::CLAIMS,
    &larger_positions::CLAIMS,
    &conjectures::CLAIMS,
    &sign_rule::CLAIMS,
];

/// The paper's ten sequences.
pub(super) static SEQUENCES: &[&str] = &[
    "alpha",
    "beta",
    "gamma_a",
    "gamma_b",
    "gamma_c",
    "delta",
    "epsilon_a",
    "theta_a",
    "epsilon_b",
    "theta_b",
];
