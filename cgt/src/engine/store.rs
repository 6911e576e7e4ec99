//! The process-wide store of canonical forms.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::*};
use std::sync::{Once, OnceLock};

use super::NumberUpStar;
use super::day_2_mask::Day2Mask;
use super::probes::Profile;
use super::rounded::RoundedNumber;
use crate::interner::Interner;
use crate::{ByPlayer, Dyadic, Nimber, Player, budget};

/// The value of a short game: a handle to its canonical form.
///
/// `==` is equality of value, and takes no time. The order is partial: `partial_cmp` gives `None`
/// for confused games. `+` is the disjunctive sum.
///
/// ```
/// use cgt::{Game, Outcome};
///
/// let up = Game::new([Game::ZERO], [Game::STAR]);
/// assert!(up > Game::ZERO);
/// assert_eq!(up.partial_cmp(&Game::STAR), None);
/// assert_eq!((up + up + Game::STAR).outcome(), Outcome::L);
/// ```
///
/// Each canonical form is stored once, for all threads, and is never freed: that is the price of
/// `Copy`. Operations that may grow large can be limited with a [`Budget`](crate::Budget).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Game(u32);

struct Node {
    profile: Profile,
    /// The birthday, where `u32::MAX` stands for any later day too.
    birthday: u32,
    dicotic: bool,
    /// The id of the negative, or 0 until that is known.
    negative: AtomicU32,
    /// A [`Day2Mask`], or 0 until one is needed.
    day_2_mask: AtomicU64,
    repr: Repr,
}

/// How a node holds its canonical form.
enum Repr {
    /// Any game but a number-up-star.
    Options {
        /// Left's options and then Right's, each in structural order.
        both: &'static [Game],
        left_count: u32,
    },
    Compact(&'static Compact),
}

/// A number-up-star, held as its three scalars.
struct Compact {
    value: NumberUpStar,
    /// The canonical options, which are made when they are first asked for.
    options: OnceLock<ByPlayer<&'static [Game]>>,
}

/// About how many bytes one more number-up-star takes in the store.
pub(super) const COMPACT_BYTES: usize = size_of::<Node>() + size_of::<Compact>() + 32;

static STORE: Interner<Node, Game> = Interner::new();

/// Gives the named constants their ids, before anything else is stored.
fn intern_constants() {
    static INTERNED: Once = Once::new();
    INTERNED.call_once(|| {
        let zero = RoundedNumber { number: Game::ZERO, rounded: 0.0 };
        // A spent budget must not interrupt this.
        budget::Scope::default().enter(|| {
            for (ups, star) in [(0, 0), (0, 1), (1, 0), (-1, 0)] {
                let value =
                    NumberUpStar { number: Dyadic::ZERO, ups: ups.into(), star: star.into() };
                intern_compact(&value, Some(zero));
            }
        });
    });
}

/// Interns a number-up-star. Its `stop` is `None` if it is a number, whose stop is the new node itself.
fn intern_compact(value: &NumberUpStar, stop: Option<RoundedNumber>) -> Game {
    let is_match =
        |node: &Node| matches!(node.repr, Repr::Compact(compact) if compact.value == *value);
    Game(STORE.intern(value, is_match, |id, _| {
        let itself = || RoundedNumber { number: Game(id), rounded: value.number.rounded() };
        let birthday = value.birthday().to_i64().and_then(|day| day.try_into().ok());
        Node {
            profile: Profile::of_compact(value, stop.unwrap_or_else(itself)),
            birthday: birthday.unwrap_or(u32::MAX),
            dicotic: value.number == Dyadic::ZERO,
            negative: AtomicU32::new(0),
            day_2_mask: AtomicU64::new(0),
            repr: Repr::Compact(Box::leak(Box::new(Compact {
                value: value.clone(),
                options: OnceLock::new(),
            }))),
        }
    }))
}

impl From<NumberUpStar> for Game {
    fn from(value: NumberUpStar) -> Game {
        intern_constants();
        budget::checkpoint();
        if value.is_number() {
            return intern_compact(&value, None);
        }
        let number =
            if value.number == Dyadic::ZERO { Game::ZERO } else { value.number.clone().into() };
        intern_compact(&value, Some(number.profile().stops[Player::Left]))
    }
}

impl From<Dyadic> for Game {
    fn from(number: Dyadic) -> Game {
        NumberUpStar { number, ..NumberUpStar::default() }.into()
    }
}

impl From<Nimber> for Game {
    fn from(star: Nimber) -> Game {
        NumberUpStar { star, ..NumberUpStar::default() }.into()
    }
}

impl Game {
    /// `0 = { | }`.
    pub const ZERO: Game = Game(0);
    /// `* = {0 | 0}`.
    pub const STAR: Game = Game(1);
    /// `^ = {0 | *}`.
    pub const UP: Game = Game(2);
    /// `v = {* | 0}`.
    pub const DOWN: Game = Game(3);

    /// The player's options in the canonical form, in the order of [`sort_key`](Game::sort_key).
    #[inline]
    pub fn options(self, player: Player) -> &'static [Game] {
        match self.node().repr {
            Repr::Options { both, left_count } => {
                let (left, right) = both.split_at(left_count as usize);
                ByPlayer::new(left, right)[player]
            }
            Repr::Compact(compact) => {
                compact.options.get_or_init(|| compact.value.options())[player]
            }
        }
    }

    /// Whether both players can move from every follower but 0. Such games are also called all-small.
    #[inline]
    pub fn is_dicotic(self) -> bool {
        self.node().dicotic
    }

    /// The game with these options, which must be those of a canonical form that is no number.
    pub(super) fn intern(mut options: ByPlayer<super::List<Game>>) -> Game {
        for player in Player::BOTH {
            Game::sort(&mut options[player]);
        }
        let options = ByPlayer::from_fn(|player| &options[player][..]);
        if let Some(value) = NumberUpStar::from_options(options) {
            return value.into();
        }
        let [left, right] = options.into();
        let is_match = |node: &Node| match node.repr {
            Repr::Options { both, left_count } => {
                both.split_at(left_count as usize) == (left, right)
            }
            Repr::Compact(_) => false,
        };
        Game(STORE.intern(options, is_match, |_, arena| {
            let both = arena.concat(left, right);
            let birthday = both.iter().map(|option| option.day().saturating_add(1)).max();
            Node {
                profile: Profile::of_options(options),
                birthday: birthday.unwrap_or(0),
                dicotic: both.iter().all(|option| option.is_dicotic()),
                negative: AtomicU32::new(0),
                day_2_mask: AtomicU64::new(0),
                repr: Repr::Options { both, left_count: left.len() as u32 },
            }
        }))
    }

    #[inline]
    fn node(self) -> &'static Node {
        // Only a named constant can be missing, when it is used before any game has been made.
        #[cold]
        fn after_interning_constants(game: Game) -> &'static Node {
            intern_constants();
            STORE.get(game.0).expect("every game is in the store")
        }
        STORE.get(self.0).unwrap_or_else(|| after_interning_constants(self))
    }

    #[inline]
    pub(super) fn id(self) -> u32 {
        self.0
    }

    /// The game with this id, which must have come from [`Game::id`].
    #[inline]
    pub(super) fn from_id(id: u32) -> Game {
        Game(id)
    }

    #[inline]
    pub(super) fn profile(self) -> &'static Profile {
        &self.node().profile
    }

    /// The birthday, or `u32::MAX` if it is later.
    #[inline]
    pub(crate) fn day(self) -> u32 {
        self.node().birthday
    }

    /// The player's stop, as a game.
    #[inline]
    pub(crate) fn stop_game(self, player: Player) -> Game {
        self.profile().stops[player].number
    }

    /// The game as a number plus ups plus a nimber, if it is one.
    #[inline]
    pub(crate) fn number_up_star(self) -> Option<&'static NumberUpStar> {
        match self.node().repr {
            Repr::Compact(compact) => Some(&compact.value),
            Repr::Options { .. } => None,
        }
    }

    /// The game's mask, if it has been worked out.
    #[inline]
    pub(super) fn known_day_2_mask(self) -> Option<Day2Mask> {
        match self.node().day_2_mask.load(Relaxed) {
            0 => None,
            bits => Some(Day2Mask(bits)),
        }
    }

    /// The game's mask, from `compute` the first time.
    pub(super) fn day_2_mask_or(self, compute: impl FnOnce() -> Day2Mask) -> Day2Mask {
        if let Some(known) = self.known_day_2_mask() {
            return known;
        }
        let mask = compute();
        self.node().day_2_mask.store(mask.0, Relaxed);
        mask
    }

    /// The negative, if it has been made.
    #[inline]
    pub(super) fn known_negative(self) -> Option<Game> {
        let known = self.node().negative.load(Acquire);
        (known != 0 || self == Game::ZERO).then_some(Game(known))
    }

    /// The negative, from `compute` the first time.
    #[inline]
    pub(super) fn negative_or(self, compute: impl FnOnce() -> Game) -> Game {
        if let Some(known) = self.known_negative() {
            return known;
        }
        let negative = budget::step(compute);
        self.node().negative.store(negative.0, Release);
        negative.node().negative.store(self.0, Release);
        negative
    }
}
