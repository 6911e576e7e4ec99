//! Characters that stand for plain ones: look-alikes, and digits that are raised or lowered.

/// The ASCII character that this one is a form of, or else itself.
pub fn plain(character: char) -> char {
    /// How far the full-width forms lie above ASCII.
    const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;

    match character {
        _ if character.is_ascii() => character,
        '！'..='～' => char::from((character as u32 - FULL_WIDTH) as u8),
        '−' | '‐' | '‑' | '‒' | '–' | '—' | '―' | '﹣' | '➖' => '-',
        '∣' | '│' | '┃' | '¦' | '❘' | '⎮' | '⏐' | '︱' => '|',
        '∗' | '⋆' | '★' | '⁎' | '✱' | '✳' | '﹡' => '*',
        '⁄' | '∕' | '÷' => '/',
        '∶' => ':',
        '、' => ',',
        _ => character,
    }
}

/// Where a digit stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Height {
    Lowered,
    Level,
    Raised,
}

/// The height and the value of a digit.
pub(crate) fn digit(character: char) -> Option<(Height, u8)> {
    let (height, zero) = match character {
        '0'..='9' => (Height::Level, '0'),
        '０'..='９' => (Height::Level, '０'),
        '₀'..='₉' => (Height::Lowered, '₀'),
        '⁰' | '⁴'..='⁹' => (Height::Raised, '⁰'),
        // These three are in Latin-1, apart from the others.
        '¹' => return Some((Height::Raised, 1)),
        '²' | '³' => (Height::Raised, '°'),
        _ => return None,
    };
    Some((height, (character as u32 - zero as u32) as u8))
}
