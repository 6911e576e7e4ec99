//! The built-in functions that have a short definition in the kernel's language.

use cgt_kernel::SHORTHANDS;

const FUNCTIONS: &[&str] = &[
    // Haff's equation 2.1.
    "n m bynum(2) = n 2 < m 2 < or 0 \
        n m i - bynum(2) n i 1 - bynum(2) + 1 m 1 + 2 / floor ..= for:i [1] \
        n i - m bynum(2) i 1 - m bynum(2) + 1 n 1 + 2 / floor ..= for:i [1] {|} if",
    "n is_even(1) = n 2 mod 0 ==",
    "n is_odd(1) = n 2 mod 1 ==",
    "x ceil(1) = x neg floor neg",
    "x abs(1) = x 0 < x neg x if",
    "x n pow(2) = n 0 == 1 n 0 < x n 1 + pow(2) x / x x n 1 - pow(2) . if if",
    "G H max(2) = G H >= G G H <= H undefined if if",
    "G H min(2) = G H <= G G H >= H undefined if if",
    "G is_dicotic(1) = G 0 == \
        G canonical left_options true exists:H G canonical right_options true exists:H and \
        G canonical left_options H is_dicotic(1) forall:H and \
        G canonical right_options H is_dicotic(1) forall:H and or",
    "G n is_born_by(2) = \
        G canonical left_options n 0 > H n 1 - is_born_by(2) and forall:H \
        G canonical right_options n 0 > H n 1 - is_born_by(2) and forall:H and",
    "G n birthday_from(2) = G n is_born_by(2) n G n 1 + birthday_from(2) if",
    "G birthday(1) = G 0 birthday_from(2)",
];

/// The word that calls a definition.
fn word(definition: &str) -> &str {
    definition.split(' ').take_while(|&word| word != "=").last().unwrap_or_default()
}

/// Whether this word, such as `bynum(2)`, calls one of them.
pub(super) fn has(call: &str) -> bool {
    FUNCTIONS.iter().any(|definition| word(definition) == call)
}

/// The shorthands and functions that these expressions need.
pub(super) fn needed<'a>(expressions: impl Iterator<Item = &'a str>) -> Vec<String> {
    let all = || SHORTHANDS.iter().chain(FUNCTIONS);
    let mut words: rustc_hash::FxHashSet<_> =
        expressions.flat_map(|text| text.split(' ')).collect();
    // A definition uses only those before it.
    for definition in all().rev() {
        if words.contains(word(definition)) {
            words.extend(definition.split(' '));
        }
    }
    all().filter(|definition| words.contains(word(definition))).map(|&text| text.into()).collect()
}
