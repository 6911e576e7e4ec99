//! Arithmetic on numbers.

use cgt::transfinite::Surreal;
use cgt::{Dyadic, Game, Integer, Nimber, budget};
use num_bigint::BigInt;

use super::function::{Function, bind};

pub(super) fn functions() -> Vec<Function> {
    vec![
        bind("/", |x: Surreal, y: Surreal| x.divide(&y)),
        bind("pow", power),
        bind("pow", |x: Surreal, y: Surreal| x.pow(&y)),
        bind("pow", |x: Nimber, n: Integer| x.pow(n).ok_or(NO_INVERSE)),
        bind("floor", |x: Dyadic| x.floor()),
        bind("ceil", |x: Dyadic| x.ceil()),
        bind("abs", |x: Dyadic| x.abs()),
        bind("numerator", |x: Dyadic| x.numerator().clone()),
        bind("denominator", |x: Dyadic| x.denominator()),
        bind("is_even", |n: Integer| !n.is_odd()),
        bind("is_odd", |n: Integer| n.is_odd()),
        bind("mod", |n: Integer, m: Integer| n.modulo(&m).ok_or("it divides by zero")),
        bind("xor", |n: Integer, m: Integer| n ^ m),
        bind("nim_product", |n, m| Ok::<_, &str>((nimber(n)? * nimber(m)?).size().clone())),
        bind("nim_inverse", |n| nim_power(n, -Integer::ONE)),
        bind("nim_power", nim_power),
        bind("gcd", |n: Integer, m: Integer| n.gcd(&m)),
        bind("mex", |list: Vec<Integer>| {
            Nimber::mex(list.into_iter().filter_map(Nimber::new)).size().clone()
        }),
        bind("grundy", |g: Game| {
            g.as_nimber()
                .map(|n| n.size().clone())
                .ok_or("the game is not a nimber; test with `is_nimber` first")
        }),
    ]
}

fn power(x: Dyadic, n: usize) -> Dyadic {
    if x.as_integer().is_some_and(|x| x.abs() <= 1) && n > 2 {
        return power(x, 2 - n % 2);
    }
    let bits = BigInt::from(x.numerator()).bits() as usize + x.exponent() as usize;
    budget::reserve(bits.saturating_mul(n));
    let places = (0..usize::BITS - n.leading_zeros()).rev();
    places.fold(Dyadic::ONE, |y, place| if n >> place & 1 == 1 { &y * &y * &x } else { &y * &y })
}

const NO_INVERSE: &str = "0 has no inverse";

fn nimber(size: Integer) -> Result<Nimber, &'static str> {
    Nimber::new(size).ok_or("a nimber's size cannot be negative")
}

fn nim_power(size: Integer, exponent: Integer) -> Result<Integer, &'static str> {
    Ok(nimber(size)?.pow(exponent).ok_or(NO_INVERSE)?.size().clone())
}
