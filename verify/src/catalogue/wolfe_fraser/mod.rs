//! D. Wolfe and W. Fraser, *Counting the Number of Games*.
//!
//! The games are listed up to day 3. For day 4, `g(4)` is the interval that `game_count` works out
//! from the lattice of day 3. Logarithms and roots are intervals too, and a comparison holds only
//! if it does for all their members.

mod introduction;
mod lower_bounds;
mod upper_bounds;

use crate::claim::Claims;

pub(super) static SECTIONS: &[&Claims] =
    &[&introduction::CLAIMS, &upper_bounds::CLAIMS, &lower_bounds::CLAIMS];
