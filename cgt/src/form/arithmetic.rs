//! Operations on forms, by their definitions.

use std::ops::{Add, Neg, Sub};

use crate::memo::Memo;
use crate::{ByPlayer, Form, Game, Integer, budget};

impl Form {
    /// The sum of `n` copies, or of `-n` copies of the negative.
    pub fn times(self, n: impl Into<Integer>) -> Form {
        let n = n.into();
        if self == Form::ZERO {
            return self;
        }
        let unit = if n.sign().is_lt() { -self } else { self };
        let copies = n.abs().to_usize().unwrap_or_else(|| budget::out_of_memory());
        (0..copies).fold(Form::ZERO, |total, _| total + unit)
    }

    /// `G:H = {G^L, G:H^L | G^R, G:H^R}`.
    pub fn ordinal_sum(self, branch: Form) -> Form {
        static KNOWN: Memo<(Form, Form), Form> = Memo::new();

        KNOWN.get_or((self, branch), || {
            Form::from_options(|player| {
                let in_branch =
                    branch.options(player).iter().map(|&option| self.ordinal_sum(option));
                self.options(player).iter().copied().chain(in_branch)
            })
        })
    }

    /// The value of `G:H`, which depends on the form of `G` but only on the value of `H`.
    pub fn ordinal_sum_value(self, branch: Game) -> Game {
        let base = ByPlayer::from_fn(|player| {
            self.options(player).iter().map(|option| option.value()).collect()
        });
        Game::ordinal_sum_of_options(&base, branch)
    }
}

/// `G + H = {G^L + H, G + H^L | G^R + H, G + H^R}`.
impl Add for Form {
    type Output = Form;

    // There is no shortcut for 0 or for the order of the parts, since those laws are checked on it.
    fn add(self, other: Form) -> Form {
        static KNOWN: Memo<(Form, Form), Form> = Memo::new();

        KNOWN.get_or((self, other), || {
            Form::from_options(|player| {
                let in_self = self.options(player).iter().map(|&option| option + other);
                in_self.chain(other.options(player).iter().map(|&option| self + option))
            })
        })
    }
}

/// `-G = {-G^R | -G^L}`.
impl Neg for Form {
    type Output = Form;

    fn neg(self) -> Form {
        static KNOWN: Memo<Form, Form> = Memo::new();

        KNOWN.get_or(self, || {
            Form::from_options(|player| self.options(!player).iter().map(|&option| -option))
        })
    }
}

impl Sub for Form {
    type Output = Form;

    fn sub(self, other: Form) -> Form {
        self + -other
    }
}

summable!(Form);
