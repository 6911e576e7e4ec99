//! Short games as written. Nothing here simplifies, and only values ask the engine.

mod arithmetic;
mod play;
mod product;
mod variants;

use std::cmp::Ordering;

use crate::interner::Interner;
use crate::memo::Memo;
use crate::{ByPlayer, Game, Player, budget, walk};

/// A short game as written: two sets of options, unsimplified.
///
/// `==` is identity of forms, so `{-1 | 1}` and `{ | }` differ though their values are equal. Forms
/// are compared by playing their difference out, which makes them a witness independent of [`Game`].
///
/// ```
/// use std::cmp::Ordering;
/// use cgt::{Form, Game};
///
/// let star = Form::from(Game::STAR);
/// assert_ne!(star + star, Form::ZERO);
/// assert_eq!((star + star).compare(Form::ZERO), Some(Ordering::Equal));
/// assert_eq!((star + star).value(), Game::ZERO);
/// ```
///
/// Like games, forms are stored once and never freed. Unlike games, they have no compact nodes: the
/// form of 1000000 has a million.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Form(u32);

struct Node {
    options: ByPlayer<&'static [Form]>,
    birthday: u32,
}

/// Every form but `{ | }`, which has id 0. The form with id `n` is at index `n - 1`.
static STORE: Interner<Node, Form> = Interner::new();

impl Form {
    /// `{ | }`.
    pub const ZERO: Form = Form(0);

    /// `{left | right}`. The options are sets: their order and repeats make no difference.
    pub fn new(
        left: impl IntoIterator<Item = Form>,
        right: impl IntoIterator<Item = Form>,
    ) -> Form {
        Form::intern(Vec::from_iter(left), Vec::from_iter(right))
    }

    fn intern(mut left: Vec<Form>, mut right: Vec<Form>) -> Form {
        for options in [&mut left, &mut right] {
            Form::sort(options);
            options.dedup();
        }
        if left.is_empty() && right.is_empty() {
            return Form::ZERO;
        }
        budget::reserve(size_of::<Form>() * (left.len() + right.len()));
        let options = ByPlayer::new(&left[..], &right[..]);
        let is_match = |node: &Node| node.options == options;
        let index = STORE.intern(options, is_match, |_, arena| {
            // An impartial form keeps one list for both players.
            let both = arena.concat(&left, if left == right { &[] } else { &right });
            let birthday = both.iter().map(|option| option.birthday() + 1).max().unwrap_or(0);
            let (left, right) = (&both[..left.len()], &both[both.len() - right.len()..]);
            Node { options: ByPlayer::new(left, right), birthday }
        });
        Form(index + 1)
    }

    /// The form in which each player has these options.
    pub fn from_options<I: IntoIterator<Item = Form>>(
        mut options: impl FnMut(Player) -> I,
    ) -> Form {
        Form::new(options(Player::Left), options(Player::Right))
    }

    /// The player's options, in the order of [`sort_key`](Form::sort_key).
    pub fn options(self, player: Player) -> &'static [Form] {
        self.node().map_or(&[], |node| node.options[player])
    }

    /// The formal birthday: the height of the game tree as written.
    pub fn birthday(self) -> u32 {
        self.node().map_or(0, |node| node.birthday)
    }

    /// Every form that play can reach, each after its options, so that this one comes last.
    pub fn followers(self) -> Vec<Form> {
        walk::children_first(self, Form::all_options)
    }

    /// How many different forms play can reach, this one included.
    ///
    /// ```
    /// use cgt::{Form, Game};
    ///
    /// let star = Form::from(Game::STAR);
    /// assert_eq!((star + star).follower_count(), 3);
    /// ```
    pub fn follower_count(self) -> usize {
        self.followers().len()
    }

    /// The form's value.
    pub fn value(self) -> Game {
        static KNOWN: Memo<Form, Game> = Memo::new();

        KNOWN.get_or(self, || {
            Game::from_options(|player| self.options(player).iter().map(|option| option.value()))
        })
    }

    /// A key for sorting forms by birthday and then by structure, the same in every run.
    pub fn sort_key(self) -> impl Ord + Copy + Send + Sync + use<> {
        SortKey(self)
    }

    /// Sorts by [`sort_key`](Form::sort_key).
    pub(crate) fn sort(forms: &mut [Form]) {
        forms.sort_unstable_by_key(|form| form.sort_key());
    }

    pub(crate) fn all_options(self) -> impl Iterator<Item = Form> {
        Player::BOTH.into_iter().flat_map(move |player| self.options(player)).copied()
    }

    fn node(self) -> Option<&'static Node> {
        STORE.get(self.0.checked_sub(1)?)
    }
}

/// The canonical form.
impl From<Game> for Form {
    fn from(game: Game) -> Form {
        static KNOWN: Memo<Game, Form> = Memo::new();

        KNOWN.get_or(game, || {
            if game.day() == u32::MAX {
                budget::out_of_memory();
            }
            Form::from_options(|player| game.options(player).iter().map(|&option| option.into()))
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct SortKey(Form);

/// Forms are ordered by birthday, then by their numbers of options, and then by the first options
/// that differ.
impl Ord for SortKey {
    fn cmp(&self, other: &SortKey) -> Ordering {
        let size = |form: Form| {
            let [left, right] = Player::BOTH.map(|player| form.options(player).len());
            (form.birthday(), left + right, right)
        };
        let (mut a, mut b) = (self.0, other.0);
        while a != b && size(a) == size(b) {
            (a, b) = a.all_options().zip(b.all_options()).find(|(a, b)| a != b).unwrap_or_default();
        }
        size(a).cmp(&size(b))
    }
}

impl PartialOrd for SortKey {
    fn partial_cmp(&self, other: &SortKey) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
