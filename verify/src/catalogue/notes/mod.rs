//! Hari's course notes for MATH299G.

mod hackenbush;
mod impartial;
mod infinitesimals;
mod loopy;
mod transfinite;

use crate::claim::Claims;

pub(super) static SECTIONS: &[&Claims] = &[
    &hackenbush::CLAIMS,
    &impartial::CLAIMS,
    &infinitesimals::CLAIMS,
    &transfinite::CLAIMS,
    &loopy::CLAIMS,
];
