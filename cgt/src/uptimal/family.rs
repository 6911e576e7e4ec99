//! The uptimals with a few small digits.

use super::Uptimal;

/// Every uptimal with `digits` digits in `-2..=2`, with and without a star: `2 * 5^digits` values.
///
/// Shorter ones come first, so each family begins with the one before it.
///
/// ```
/// let texts: Vec<_> = cgt::families::uptimals(1).map(|u| u.to_string()).collect();
/// assert_eq!(texts, ["0", "*", "^", "^*", "v", "v*", "^^", "^^*", "vv", "vv*"]);
/// ```
pub fn uptimals(digits: u32) -> impl Iterator<Item = Uptimal> + Clone {
    /// The digit that each base-5 digit of a value's index stands for.
    const DIGITS: [i32; 5] = [0, 1, -1, 2, -2];

    (0..5u64.saturating_pow(digits)).flat_map(|index| {
        let quotients =
            std::iter::successors(Some(index), |quotient| (*quotient >= 5).then_some(quotient / 5));
        let plain = Uptimal::from_digits(quotients.map(|quotient| DIGITS[(quotient % 5) as usize]));
        let starred = &plain + Uptimal::STAR;
        [plain, starred]
    })
}
