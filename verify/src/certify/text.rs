//! Small pieces of the kernel's postfix language.

use cgt::budget;

/// The most bytes in one expression, which is well past what the kernel takes.
const LONGEST: usize = 100_000;

/// The error is the reason why a verdict is left to the engine.
pub(super) type Result<T, E = String> = std::result::Result<T, E>;

/// One level of a translation, which gives up before the text can grow without limit.
pub(super) fn bounded(work: impl FnOnce() -> Result<String>) -> Result<String> {
    let text = budget::step(work)?;
    if text.len() > LONGEST { Err("it is longer than the kernel takes".into()) } else { Ok(text) }
}

/// The parts, combined from the left by an operator.
pub(super) fn joined(parts: Vec<String>, word: &str) -> String {
    parts.into_iter().reduce(|all, part| all + " " + &part + " " + word).unwrap_or_default()
}

/// Whether the kernel reads this as a canonical form.
pub(super) fn is_literal(text: &str) -> bool {
    text == "*" || cgt_kernel::Number::parse(text).is_ok()
}
