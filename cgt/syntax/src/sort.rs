//! Sorts: what is known of a value before anything runs.

use std::borrow::Borrow;
use std::fmt;

/// The kinds of value that an expression may have. Sorts are gradual: where nothing is known the
/// sort is [`Sort::ANY`], and only what can never fit is refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sort {
    /// One bit for each kind.
    kinds: u32,
    /// The kinds of its members, if it is a list or a domain.
    members: u32,
}

impl Sort {
    /// No value at all, as of the members of `[]`.
    pub const NONE: Sort = Sort { kinds: 0, members: 0 };
    /// Any value.
    pub const ANY: Sort = Sort { kinds: !0, members: !0 };

    /// True or false.
    pub const TRUTH: Sort = Sort::kind(0);
    /// An integer.
    pub const INTEGER: Sort = Sort::kind(1);
    /// A dyadic number that is not an integer.
    pub const FRACTION: Sort = Sort::kind(2);
    /// Any dyadic number.
    pub const DYADIC: Sort = Sort::INTEGER.or(Sort::FRACTION);
    /// The value of a short game that is not a number.
    pub const NOT_A_NUMBER: Sort = Sort::kind(3);
    /// The value of any short game.
    pub const GAME: Sort = Sort::DYADIC.or(Sort::NOT_A_NUMBER);
    /// A short game as written.
    pub const FORM: Sort = Sort::kind(4);
    /// A position of a ruleset.
    pub const POSITION: Sort = Sort::kind(5);
    /// A surreal number that is not dyadic.
    pub const SURREAL: Sort = Sort::kind(6);
    /// Any surreal number.
    pub const NUMBER: Sort = Sort::DYADIC.or(Sort::SURREAL);
    /// A surreal number or a nimber that equals no short game.
    pub const TRANSFINITE: Sort = Sort::SURREAL.or(Sort::kind(7));
    /// A real number that is known only to lie in an interval.
    pub const INTERVAL: Sort = Sort::kind(8);
    /// A loopy value that equals no short game.
    pub const LOOPY: Sort = Sort::kind(9);
    /// A loopy game as written.
    pub const LOOPY_GRAPH: Sort = Sort::kind(10);
    /// Who wins.
    pub const OUTCOME: Sort = Sort::kind(11);
    /// What `compare` gives.
    pub const COMPARISON: Sort = Sort::kind(12);
    /// A graph that a game is played on.
    pub const GRAPH: Sort = Sort::kind(13);
    /// Text.
    pub const TEXT: Sort = Sort::kind(14);
    /// A tuple. Nothing is known of its entries.
    pub const TUPLE: Sort = Sort::kind(17);
    /// An impartial game in misère play.
    pub const MISERE: Sort = Sort::kind(18);
    /// A misère quotient.
    pub const QUOTIENT: Sort = Sort::kind(19);
    /// A list, or a range with an end.
    pub const LIST: Sort = Sort::ANY.list();
    /// An infinite domain.
    pub const DOMAIN: Sort = Sort::ANY.domain();

    /// What stands for a short game, and is not itself a value.
    const CONVERTIBLE: Sort = Sort::FORM.or(Sort::POSITION);
    /// Every value that can be added, or compared with 0.
    pub const VALUE: Sort = Sort::GAME.or(Sort::TRANSFINITE).or(Sort::INTERVAL).or(Sort::LOOPY);
    /// Every value that can be added, and every form, position or graph that stands for one.
    pub const GAMELIKE: Sort = Sort::VALUE.or(Sort::CONVERTIBLE).or(Sort::LOOPY_GRAPH);

    const fn kind(bit: u32) -> Sort {
        Sort { kinds: 1 << bit, members: 0 }
    }

    /// A list with members of this sort.
    pub const fn list(self) -> Sort {
        Sort { members: self.kinds, ..Sort::kind(15) }
    }

    /// An infinite domain with members of this sort.
    pub const fn domain(self) -> Sort {
        Sort { members: self.kinds, ..Sort::kind(16) }
    }

    /// Either this or the other.
    pub const fn or(self, other: Sort) -> Sort {
        Sort { kinds: self.kinds | other.kinds, members: self.members | other.members }
    }

    /// The sort of a member. Nothing is known of a member's own members.
    pub fn member(self) -> Sort {
        let sort = Sort { kinds: self.members, members: 0 };
        if sort.may_be(Sort::LIST.or(Sort::DOMAIN)) { Sort { members: !0, ..sort } } else { sort }
    }

    /// Whether a value of this sort can be of one of the other's kinds.
    pub fn may_be(self, other: Sort) -> bool {
        self.kinds & other.kinds != 0
    }

    /// Whether every value of this sort is of the other.
    pub fn is_within(self, other: Sort) -> bool {
        self.or(other) == other
    }

    /// Whether some value of this sort will do for a parameter of the other. An expression that
    /// has no value is never at fault.
    pub fn may_fit(self, parameter: Sort) -> bool {
        let taken = parameter.with_stand_ins(|sort| sort.may_be(Sort::GAME));
        let members_fit = self.members == 0 || self.members & taken.members != 0;
        let is_plain = self.kinds & taken.kinds & !Sort::LIST.or(Sort::DOMAIN).kinds != 0;
        self.kinds == 0 || is_plain || self.may_be(taken) && members_fit
    }

    /// Whether every value of this sort will do for a parameter of the other.
    pub fn fits(self, parameter: Sort) -> bool {
        self.is_within(parameter.with_stand_ins(|sort| Sort::GAME.is_within(sort)))
    }

    /// Adds forms and positions to the kinds, and to the members, that pass the test.
    fn with_stand_ins(self, takes_games: impl Fn(Sort) -> bool) -> Sort {
        let [kinds, members] = [self.kinds, self.members].map(|kinds| {
            let takes = takes_games(Sort { kinds, members: 0 });
            if takes { kinds | Sort::CONVERTIBLE.kinds } else { kinds }
        });
        Sort { kinds, members }
    }

    /// With every kind of value in place of any one. A program may test which kind a name holds,
    /// as in `if is_integer(x) then day(x) else []`, so a name is judged by this sort.
    pub fn widened(self) -> Sort {
        let [kinds, members] = [self.kinds, self.members].map(|kinds| {
            if kinds & Sort::VALUE.kinds != 0 { kinds | Sort::VALUE.kinds } else { kinds }
        });
        Sort { kinds, members }
    }
}

/// What each sort is called, alone and in the plural. A wider sort comes before its parts.
const NAMES: [(Sort, &str, &str); 21] = [
    (Sort::FORM, "a form", "forms"),
    (Sort::GAME, "a short game", "short games"),
    (Sort::NUMBER, "a number", "numbers"),
    (Sort::DYADIC, "a dyadic number", "dyadic numbers"),
    (Sort::INTEGER, "an integer", "integers"),
    (Sort::FRACTION, "a fraction", "fractions"),
    (Sort::NOT_A_NUMBER, "a game that is not a number", "games that are not numbers"),
    (Sort::TRANSFINITE, "a transfinite value", "transfinite values"),
    (Sort::SURREAL, "a number that is not dyadic", "numbers that are not dyadic"),
    (Sort::INTERVAL, "an interval", "intervals"),
    (Sort::LOOPY, "a loopy game", "loopy games"),
    (Sort::LOOPY_GRAPH, "a loopy graph", "loopy graphs"),
    (Sort::POSITION, "a position", "positions"),
    (Sort::MISERE, "a misère game", "misère games"),
    (Sort::QUOTIENT, "a misère quotient", "misère quotients"),
    (Sort::OUTCOME, "an outcome", "outcomes"),
    (Sort::COMPARISON, "a comparison", "comparisons"),
    (Sort::GRAPH, "a graph", "graphs"),
    (Sort::TEXT, "text", "texts"),
    (Sort::TUPLE, "a tuple", "tuples"),
    (Sort::TRUTH, "true or false", "truths"),
];

/// The rows of `NAMES` that cover these kinds.
fn names(mut kinds: u32) -> impl Iterator<Item = (&'static str, &'static str)> {
    NAMES.into_iter().filter_map(move |(sort, one, several)| {
        if kinds & sort.kinds != sort.kinds {
            return None;
        }
        kinds &= !sort.kinds;
        Some((one, several))
    })
}

/// `a, b or c`.
fn alternatives<S: Borrow<str>>(words: &[S]) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => {
            format!("{} or {}", others.join(", "), last.borrow())
        }
        _ => words.concat(),
    }
}

/// In words, such as "a number or a list of integers".
impl fmt::Display for Sort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Sort::ANY {
            return f.write_str("any value");
        }
        let mut words: Vec<String> = names(self.kinds).map(|(one, _)| one.into()).collect();
        let members: Vec<_> = names(self.members).map(|(_, several)| several).collect();
        let is_vague = members.is_empty() || self.members == !0;
        let of = if is_vague { String::new() } else { format!(" of {}", alternatives(&members)) };
        for (sort, name) in [(Sort::LIST, "a list"), (Sort::DOMAIN, "an infinite domain")] {
            if self.may_be(sort) {
                words.push(format!("{name}{of}"));
            }
        }
        f.write_str(&alternatives(&words))
    }
}
