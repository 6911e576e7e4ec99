//! The trait that turns rules into games, and a position's whole tree of play.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Neg;

use rustc_hash::FxHashMap;

use super::work_queue::Entry;
use super::{Cycle, Sum};
use crate::loopy::LoopyGame;
use crate::{ByPlayer, Form, Game, Player, budget};

/// A type whose values are the positions of a game, in which a player who cannot move loses.
///
/// Only [`options`](Ruleset::options) is required. A [`Solver`](super::Solver) finds values, and a
/// [`Search`](super::Search) finds who wins. The other methods only make those faster.
///
/// ```
/// use cgt::rulesets::{Ruleset, Solver};
/// use cgt::{Game, Player};
///
/// /// Left takes one counter, and Right takes two.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl Ruleset for Heap {
///     fn options(&self, player: Player) -> impl IntoIterator<Item = Heap> {
///         self.0.checked_sub(if player == Player::Left { 1 } else { 2 }).map(Heap)
///     }
/// }
///
/// assert_eq!(Solver::new().value(&Heap(1)), Ok(Game::from(1)));
/// ```
pub trait Ruleset: Clone + Eq + Hash + Debug {
    /// The positions to which `player` can move. Repeats do no harm.
    fn options(&self, player: Player) -> impl IntoIterator<Item = Self>;

    /// Writes this position as a sum of equal value, which is where a ruleset gets its speed.
    ///
    /// Add each independent part. To use a symmetry, add one fixed image of the part, such as the
    /// least, or subtract it if the symmetry swaps the players. Leave out what is worth zero.
    ///
    /// A solver remembers values by part, and finds them from the part's options: it does not
    /// split a part again. It takes the equality on trust, so test it against
    /// [`to_form`](Ruleset::to_form). By default a position is its own only part.
    fn split(&self, parts: &mut Parts<Self>) {
        parts.add(self.clone());
    }

    /// This position as a sum that a [`Search`](super::Search) can be asked about.
    fn to_sum(&self) -> Sum
    where
        Self: Send + Sync + 'static,
    {
        Sum::split(self)
    }

    /// About the logarithm, to base 2, of how many positions play can reach from this part.
    ///
    /// A search replaces a part of low complexity by its value. To give one is to promise that play
    /// always ends, which also lets a part cancel its negative. By default there is none.
    fn complexity(&self) -> Option<u32> {
        None
    }

    /// How much `player` would like to have moved here. A search tries the greatest first.
    ///
    /// It can only change the speed. A lead of one move should count 16, and the priorities of a
    /// position's parts should add up to about its own. By default it goes by the number of options.
    fn priority(&self, player: Player) -> i32 {
        let count = |player| self.options(player).into_iter().take(1 << 16).count() as i32;
        8 * count(player) - 9 * count(!player)
    }

    /// A number of moves that `player` is surely ahead by, or if negative, at most behind by: the
    /// value is at least this for Left, and at most its negative for Right.
    ///
    /// A search takes it on trust, and ends a line of play as soon as the bounds settle it.
    fn lower_bound(&self, _player: Player) -> Option<i64> {
        None
    }

    /// Whether both players have the same options, here and wherever play leads. A search takes
    /// that on trust, and works with nimbers.
    fn is_impartial(&self) -> bool {
        false
    }

    /// Independent positions that together have just this one's moves, wherever play leads.
    ///
    /// Unlike [`split`](Ruleset::split), it may use nothing that holds of values alone, so it also
    /// serves for [`Impartial`](super::Impartial) play. By default there is only this position.
    fn components(&self) -> Vec<Self> {
        vec![self.clone()]
    }

    /// The game as it is played, with nothing split or simplified.
    ///
    /// # Errors
    ///
    /// A position can come round again.
    fn to_form(&self) -> Result<Form, Cycle<Self>> {
        form(self, &mut FxHashMap::default(), &mut Vec::new())
    }

    /// The game as it is played, where positions may come round again. Only finitely many may be
    /// reachable. Nothing is split, since a rule that is sound for short games may not be here.
    fn to_loopy(&self) -> LoopyGame {
        LoopyGame::from_moves(self.clone(), |position, player| {
            let options = position.options(player).into_iter();
            // They cannot be handed on lazily, as they borrow the position.
            options.inspect(|_| budget::checkpoint()).collect::<Vec<_>>()
        })
    }
}

/// The sum that [`Ruleset::split`] writes. It starts at zero.
#[derive(Debug)]
pub struct Parts<R> {
    pub(super) terms: Vec<Term<R>>,
    /// Whether the whole's value is wanted, so that a part's may as well be worked out now.
    pub(super) needs_values: bool,
}

/// Whether a part is added or subtracted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Plus,
    Minus,
    /// It makes no difference, as the part is its own negative.
    Either,
}

impl Sign {
    /// The value with this sign applied.
    pub(super) fn of(self, value: Game) -> Game {
        if self == Sign::Minus { -value } else { value }
    }

    /// Whose moves in the part are this player's in the sum.
    pub(super) fn player(self, player: Player) -> Player {
        if self == Sign::Minus { !player } else { player }
    }

    /// The sign in the whole sum of a part of a position, where the position has the sign `whole`.
    pub(super) fn within(self, whole: Sign) -> Sign {
        if whole == Sign::Minus { -self } else { self }
    }
}

impl Neg for Sign {
    type Output = Sign;

    fn neg(self) -> Sign {
        match self {
            Sign::Plus => Sign::Minus,
            Sign::Minus => Sign::Plus,
            Sign::Either => Sign::Either,
        }
    }
}

/// One item of [`Parts`]: a position that is yet to be solved, or an entry that needs no search.
#[derive(Debug)]
pub(super) enum Term<R> {
    Part { position: R, sign: Sign },
    Entry(Entry),
}

impl<R> Term<R> {
    pub(super) fn entry(&self) -> Option<Entry> {
        if let Term::Entry(entry) = self { Some(*entry) } else { None }
    }
}

impl<R> Parts<R> {
    /// An empty sum for a solver, which needs the value of every part.
    pub(super) fn for_values() -> Self {
        Parts { terms: Vec::new(), needs_values: true }
    }

    /// An empty sum for a search, which may never need a part's value.
    pub(super) fn for_search() -> Self {
        Parts { terms: Vec::new(), needs_values: false }
    }

    /// Adds a position.
    pub fn add(&mut self, position: R) {
        self.add_signed(position, Sign::Plus);
    }

    /// Adds the negative of a position: the same with the players' roles swapped.
    pub fn subtract(&mut self, position: R) {
        self.add_signed(position, Sign::Minus);
    }

    /// Adds a part whose value is known without search.
    pub fn add_value(&mut self, value: Game) {
        self.terms.push(Term::Entry(Entry::Value(value)));
    }

    /// Adds an integer: free moves for Left, or for Right if it is negative.
    pub(super) fn add_moves(&mut self, moves: i64) {
        self.add_value(Game::from_i64(moves));
    }

    pub(super) fn add_signed(&mut self, position: R, sign: Sign) {
        self.terms.push(Term::Part { position, sign });
    }
}

/// The tree of play from `position`.
///
/// `seen` holds `None` for the positions on `line`, the line of play that led here.
fn form<R: Ruleset>(
    position: &R,
    seen: &mut FxHashMap<R, Option<Form>>,
    line: &mut Vec<R>,
) -> Result<Form, Cycle<R>> {
    if let Some(known) = seen.get(position) {
        return known.ok_or_else(|| Cycle::first_on(line.drain(..).chain([position.clone()])));
    }
    seen.insert(position.clone(), None);
    line.push(position.clone());
    let mut options = ByPlayer::<Vec<Form>>::default();
    for player in Player::BOTH {
        for option in position.options(player) {
            options[player].push(budget::step(|| form(&option, seen, line))?);
        }
    }
    let form = Form::from_options(|player| std::mem::take(&mut options[player]));
    let position = line.pop().expect("the position was pushed above");
    seen.insert(position, Some(form));
    Ok(form)
}
