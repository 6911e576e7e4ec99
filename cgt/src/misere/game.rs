//! Canonical forms of impartial games in misère play (Conway, *On Numbers and Games*, chapter 12).

use std::ops::Add;
use std::sync::OnceLock;

use super::MisereError;
use crate::families::{TooLarge, cached_family};
use crate::memo::Memo;
use crate::{Form, Outcome, Player, budget};

/// An impartial game in misère play, as its canonical form.
///
/// Two games are equal if they have the same outcome beside every impartial game. They are then
/// identical, so `==` and hashing are immediate. Games add, but have no negatives and no order.
///
/// ```
/// use cgt::misere::MisereGame;
///
/// let [one, two, three] = [1, 2, 3].map(|size| MisereGame::heap(size).unwrap());
/// assert_eq!(two + one, three);
/// assert_eq!(two + two, MisereGame::new([two, three]));
/// assert_eq!(two + two, "2[2]".parse()?);
/// # Ok::<(), cgt::misere::MisereError>(())
/// ```
///
/// It prints in Conway's notation, which `FromStr` reads.
///
/// | Written | Is |
/// |---|---|
/// | `3`, `&12;` | A Nim heap |
/// | `(32)1` | The game whose options are these items, where parentheses make an item of several |
/// | `2#` | The game whose only option is `2` |
/// | `2[3#1]` | `2`, with each heap added in turn, where `#` makes it an only option and `-3` subtracts |
/// | `a=2#0, a[1]a` | The last game, with names for some of its parts. A long name is written `&a1;` |
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MisereGame(Form);

impl MisereGame {
    /// The game with no moves, which the first player wins.
    pub const ZERO: MisereGame = MisereGame(Form::ZERO);
    /// The largest Nim heap that can be asked for. The memory grows with its square.
    pub const LARGEST_HEAP: u64 = 10_000;

    /// The game with these options.
    pub fn new(options: impl IntoIterator<Item = MisereGame>) -> MisereGame {
        let mut options = Vec::from_iter(options.into_iter().map(Form::from));
        Form::sort(&mut options);
        options.dedup();
        MisereGame(simpler(&options).unwrap_or_else(|| Form::new(options.clone(), options)))
    }

    /// A Nim heap.
    ///
    /// # Errors
    ///
    /// It is above [`LARGEST_HEAP`](MisereGame::LARGEST_HEAP).
    pub fn heap(size: u64) -> Result<MisereGame, MisereError> {
        static KNOWN: Memo<u64, Result<MisereGame, MisereError>> = Memo::new();

        match size {
            0 => Ok(MisereGame::ZERO),
            1..=MisereGame::LARGEST_HEAP => KNOWN.get_or(size, || {
                let smaller = MisereGame::heap(size - 1)?;
                let heaps = [options(smaller.0), &[smaller.0]].concat();
                Ok(MisereGame(Form::new(heaps.clone(), heaps)))
            }),
            _ => Err(MisereError::HeapTooLarge),
        }
    }

    /// The size of the Nim heap that this is, if it is one.
    pub fn as_heap(self) -> Option<u64> {
        let size = u64::from(self.birthday());
        (self.options().len() as u64 == size && MisereGame::heap(size) == Ok(self)).then_some(size)
    }

    /// The options of the canonical form, simplest first.
    pub fn options(
        self,
    ) -> impl ExactSizeIterator<Item = MisereGame> + DoubleEndedIterator + Clone {
        options(self.0).iter().copied().map(MisereGame)
    }

    /// Every game that play can reach, each after its options, so that this one comes last.
    pub fn followers(self) -> Vec<MisereGame> {
        crate::walk::children_first(self, MisereGame::options)
    }

    /// The height of the canonical form.
    pub fn birthday(self) -> u32 {
        self.0.birthday()
    }

    /// Who wins: `N` or `P`.
    pub fn outcome(self) -> Outcome {
        self.0.misere_outcome()
    }

    /// A key for sorting games by birthday and then by structure, the same in every run.
    pub fn sort_key(self) -> impl Ord + Copy + Send + Sync + use<> {
        self.0.sort_key()
    }
}

/// The options of an impartial form, which are the same for both players.
fn options(form: Form) -> &'static [Form] {
    form.options(Player::Left)
}

/// The game that these sorted options simplify to, if there is one.
///
/// That is an H whose options are among them, where each of the others has a move to H. If H is 0,
/// the first player must also have a winning move. The last option is born after any of H's, so it is
/// one of the others.
fn simpler(offered: &[Form]) -> Option<Form> {
    let contains = |options: &[Form], form: Form| {
        budget::advance(options.len() / 16);
        options.contains(&form)
    };
    let is_simplification = |&h: &Form| {
        let is_kept_or_reverses =
            |&option: &Form| contains(options(h), option) || contains(options(option), h);
        let is_p_position = |option: &Form| option.misere_outcome() == Outcome::P;
        !contains(offered, h)
            && offered.iter().all(is_kept_or_reverses)
            && options(h).iter().all(|&option| contains(offered, option))
            && (h != Form::ZERO || offered.iter().any(is_p_position))
    };
    options(*offered.last()?).iter().copied().find(is_simplification)
}

/// The games born by day `n`, simplest first: 1, 2, 3, 5, 22 and 4,171,780 of them, for `n` up to 5.
///
/// # Errors
///
/// `n` is above 5.
pub fn day(n: u32) -> Result<&'static [MisereGame], TooLarge> {
    static DAYS: [OnceLock<Vec<MisereGame>>; 6] = [const { OnceLock::new() }; 6];

    cached_family(&DAYS, n, || {
        let earlier = if n == 0 { &[] } else { day(n - 1)? };
        // Each set of options is a bit mask. This is the order of their games' sort keys.
        let mut sets = Vec::from_iter(0..1_u32 << earlier.len());
        sets.sort_by_cached_key(|set| {
            let last = set.checked_ilog2().map(|index| earlier[index as usize].birthday());
            (last, set.count_ones(), !set.reverse_bits())
        });
        let mut games = Vec::new();
        for chosen in sets {
            budget::checkpoint();
            let indices = (0..earlier.len()).filter(|index| chosen >> index & 1 == 1);
            let options = Vec::from_iter(indices.map(|index| earlier[index].0));
            if simpler(&options).is_none() {
                games.push(MisereGame(Form::new(options.clone(), options)));
            }
        }
        Ok(games)
    })
}

impl Add for MisereGame {
    type Output = MisereGame;

    fn add(self, other: MisereGame) -> MisereGame {
        static KNOWN: Memo<(MisereGame, MisereGame), MisereGame> = Memo::new();

        let (g, h) =
            if self.birthday() <= other.birthday() { (self, other) } else { (other, self) };
        if g == MisereGame::ZERO {
            return h;
        }
        KNOWN.get_or((g, h), || {
            budget::advance(8 * (g.options().len() + h.options().len()));
            MisereGame::new(g.options().map(|g| g + h).chain(h.options().map(|h| g + h)))
        })
    }
}

summable!(MisereGame);

/// The canonical form, as a tree of moves.
impl From<MisereGame> for Form {
    fn from(game: MisereGame) -> Form {
        game.0
    }
}

impl TryFrom<Form> for MisereGame {
    type Error = MisereError;

    fn try_from(form: Form) -> Result<MisereGame, MisereError> {
        static KNOWN: Memo<Form, Result<MisereGame, MisereError>> = Memo::new();

        KNOWN.get_or(form, || {
            if form.options(Player::Left) != form.options(Player::Right) {
                return Err(MisereError::Partizan);
            }
            let options = options(form).iter().map(|&option| MisereGame::try_from(option));
            Ok(MisereGame::new(options.collect::<Result<Vec<_>, _>>()?))
        })
    }
}
