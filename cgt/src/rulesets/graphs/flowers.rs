//! Hackenbush flowers and flower gardens.

use std::fmt;
use std::str::FromStr;

use super::{Colour, Hackenbush};
use crate::impls::pad;
use crate::rulesets::{Parts, PositionError, Ruleset, text};
use crate::{Game, Nimber, Player};

/// The flower `*m:n`: a green stem of `m` edges under `n` blue petals, or `-n` red ones.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Flower {
    stem: u32,
    petals: i32,
}

impl Flower {
    /// The flower `*stem:petals`, or `None` if the stem has no edges.
    pub fn new(stem: u32, petals: i32) -> Option<Flower> {
        (stem > 0).then_some(Flower { stem, petals })
    }

    /// The number of edges in the stem.
    pub fn stem(self) -> u32 {
        self.stem
    }

    /// The number of petals, which is negative if they are red.
    pub fn petals(self) -> i32 {
        self.petals
    }

    /// The colour of the petals, or green if there are none.
    pub fn colour(self) -> Colour {
        match self.petals {
            ..0 => Colour::Red,
            0 => Colour::Green,
            1.. => Colour::Blue,
        }
    }

    /// The value.
    pub fn value(self) -> Game {
        Game::from(Nimber::from(u64::from(self.stem))).ordinal_sum(self.petals.into())
    }
}

/// A flower garden: a sum of [`Flower`]s, written `*2:3 + *:-1 + *4`.
///
/// ```
/// use cgt::{Game, rulesets::Garden};
///
/// let garden: Garden = "*2:3 + *:1 + *4".parse()?;
/// assert_eq!(garden.weight(), 2);
/// assert!(garden.value() > Game::ZERO);
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Garden {
    flowers: Vec<Flower>,
}

impl Garden {
    /// The sum of these flowers, whose order makes no difference.
    pub fn new(flowers: impl IntoIterator<Item = Flower>) -> Garden {
        let mut flowers: Vec<Flower> = flowers.into_iter().collect();
        flowers.sort_unstable();
        Garden { flowers }
    }

    /// The flowers, shortest first.
    pub fn flowers(&self) -> &[Flower] {
        &self.flowers
    }

    /// The number of blue flowers less the number of red ones.
    pub fn weight(&self) -> i64 {
        self.flowers.iter().map(|flower| i64::from(flower.petals.signum())).sum()
    }

    /// The value.
    pub fn value(&self) -> Game {
        self.flowers.iter().map(|flower| flower.value()).sum()
    }

    /// The garden as a picture, with a loop for each petal.
    ///
    /// # Errors
    ///
    /// It would have more than 65,535 edges.
    pub fn to_hackenbush(&self) -> Result<Hackenbush, PositionError> {
        let mut edges = Vec::new();
        let mut top = 0;
        for flower in &self.flowers {
            let petals = flower.petals.unsigned_abs() as usize;
            text::area(1, edges.len().saturating_add(petals).saturating_add(flower.stem as usize))?;
            for height in 0..flower.stem {
                edges.push((if height == 0 { 0 } else { top }, top + 1, Colour::Green));
                top += 1;
            }
            edges.extend(std::iter::repeat_n((top, top, flower.colour()), petals));
        }
        Ok(Hackenbush { edges })
    }
}

impl Ruleset for Garden {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Garden> {
        self.flowers.iter().enumerate().flat_map(move |(index, flower)| {
            // An option of a flower is `None` if nothing is left of it.
            let sign = i32::from(player.sign());
            let plucked = (flower.petals.signum() == sign)
                .then(|| Flower::new(flower.stem, flower.petals - sign));
            let cut = (0..flower.stem).map(|stem| Flower::new(stem, 0));
            let others = self.flowers[..index].iter().chain(&self.flowers[index + 1..]).copied();
            cut.chain(plucked).map(move |rest| Garden::new(others.clone().chain(rest)))
        })
    }

    fn split(&self, parts: &mut Parts<Garden>) {
        self.flowers.iter().for_each(|flower| parts.add_value(flower.value()));
    }
}

/// Reads `*stem:petals`. The stem is 1 if it is left out, and the petals are 0.
fn read_flower(text: &str) -> Option<Flower> {
    let text = text.trim().strip_prefix('*')?;
    let (stem, petals) = text.split_once(':').unwrap_or((text, "0"));
    let stem = if stem.is_empty() { 1 } else { stem.parse().ok()? };
    Flower::new(stem, petals.parse().ok()?)
}

impl FromStr for Flower {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Flower, PositionError> {
        let expected = "a flower's stem and petals, as in `*2:-3`";
        read_flower(text).ok_or_else(|| text::malformed(text, expected))
    }
}

impl FromStr for Garden {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Garden, PositionError> {
        text::items(text).map(str::parse).collect::<Result<Vec<_>, _>>().map(Garden::new)
    }
}

impl fmt::Display for Flower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &format!("*{}:{}", self.stem, self.petals))
    }
}

impl fmt::Display for Garden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &text::join(&self.flowers, " + "))
    }
}

debug_as_display!(quoted: Flower, Garden);
