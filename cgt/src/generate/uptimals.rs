//! Random uptimal+ values. They shrink by losing terms.

use crate::Uptimal;

fn assemble(digits: Vec<i32>, three_halves: i32, star: bool) -> Uptimal {
    Uptimal::from_digits(digits)
        + Uptimal::up_three_halves().times(three_halves)
        + Uptimal::STAR.times(u32::from(star))
}

#[cfg(feature = "proptest")]
pub(super) mod strategies {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::{Uptimal, assemble};

    /// Plain uptimals with at most `digits` digits, each in `-3..=3`, with or without a star.
    pub fn uptimals(digits: u32) -> BoxedStrategy<Uptimal> {
        with_three_halves(digits, 0)
    }

    /// Uptimal+ values: one of the [`uptimals`], plus up to three copies of `^<3/2>` or of its negative.
    pub fn uptimals_plus(digits: u32) -> BoxedStrategy<Uptimal> {
        with_three_halves(digits, 3)
    }

    fn with_three_halves(digits: u32, most: i32) -> BoxedStrategy<Uptimal> {
        // The order turns on the digits 0 and ±1, so those come up most often.
        let digit = |most: i32| prop_oneof![-most.min(1)..=most.min(1), -most..=most];
        (vec(digit(3), 0..=digits as usize), digit(most), any::<bool>())
            .prop_map(|(digits, three_halves, star)| assemble(digits, three_halves, star))
            .boxed()
    }

    impl Arbitrary for Uptimal {
        type Parameters = ();
        type Strategy = BoxedStrategy<Uptimal>;

        fn arbitrary_with((): ()) -> Self::Strategy {
            uptimals_plus(5)
        }
    }
}

#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Uptimal {
    fn arbitrary(random: &mut quickcheck::Gen) -> Uptimal {
        let length = u32::arbitrary(random) % (1 + random.size().max(1).ilog2().min(5));
        let mut digit = || *random.choose(&[-2, -1, -1, 0, 0, 1, 1, 2]).unwrap_or(&0);
        assemble((0..length).map(|_| digit()).collect(), digit(), bool::arbitrary(random))
    }

    /// The values that have one coefficient a step nearer to zero.
    fn shrink(&self) -> Box<dyn Iterator<Item = Uptimal>> {
        let digits =
            self.digits().zip(1..).filter_map(|(digit, n)| Some((digit, Uptimal::up_power(n)?)));
        let others = [
            (self.digit(0), Uptimal::STAR),
            (self.three_halves().clone(), Uptimal::up_three_halves()),
        ];
        let terms = others.into_iter().chain(digits).filter(|(count, _)| *count != 0);
        let smaller = terms.map(|(count, term)| self - term.times(count.sign() as i32));
        Box::new(smaller.collect::<Vec<_>>().into_iter())
    }
}
