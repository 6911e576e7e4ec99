//! A. N. Siegel, *Reduced Canonical Forms of Stoppers*.

mod definitions;
mod generalizations;
mod larger_stoppers;
mod preliminaries;
mod reduction;

use crate::claim::Claims;

pub(super) static SECTIONS: &[&Claims] = &[
    &preliminaries::CLAIMS,
    &reduction::CLAIMS,
    &larger_stoppers::CLAIMS,
    &generalizations::CLAIMS,
];
