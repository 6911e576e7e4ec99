//! Powers of up, and their sums.

use cgt::{Dyadic, Game, Uptimal};

use super::function::{Function, bind};

pub(super) fn functions() -> Vec<Function> {
    vec![
        bind("^<>", |x: Dyadic| {
            Game::up_power(&x)
                .ok_or("the exponent must be at least 1; for less, `^[x]` may be meant")
        }),
        bind("^[]", |x: Dyadic| Game::up_sum(&x).ok_or("the exponent cannot be negative")),
        bind("is_uptimal", |g: Game| Uptimal::try_from(g).is_ok_and(|uptimal| uptimal.is_plain())),
        bind("is_uptimal_plus", |g: Game| Uptimal::try_from(g).is_ok()),
        bind("uptimal", |g: Game| Uptimal::try_from(g)),
        bind("uptimal_digit", digit),
    ]
}

fn digit(game: Game, n: Dyadic) -> Result<cgt::Integer, String> {
    let uptimal = Uptimal::try_from(game).map_err(|error| error.to_string())?;
    match n.as_integer().and_then(|n| u32::try_from(n.to_i64()?).ok()) {
        Some(0) => Ok(u8::from(uptimal.has_star()).into()),
        Some(n) => Ok(uptimal.digit(n)),
        None if n == Dyadic::new(3, 1) => Ok(uptimal.three_halves().clone()),
        None => Err("the place must be a whole number below 2^32, or 3/2".into()),
    }
}
