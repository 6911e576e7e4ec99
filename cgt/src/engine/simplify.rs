//! Deleting dominated options and bypassing reversible ones, for options of any representation.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::List;
use crate::{ByPlayer, Player, budget};

/// A game that can be an option of the one being simplified, which is called its parent. It is a
/// canonical [`Game`](super::Game), or a [pending](super::pending) sum of two.
pub(crate) trait Candidate: Copy + Eq + Hash {
    /// What is quickly known of the parent from its options.
    type Summary;

    fn summarize(options: &ByPlayer<List<Self>>) -> Self::Summary;

    /// Whether this is at most the parent in the player's eyes; `None` if the summary does not tell.
    fn is_at_most_parent(self, player: Player, parent: &Self::Summary) -> Option<bool>;

    /// `self <= other` for Left, and `self >= other` for Right.
    fn is_at_most_for(self, player: Player, other: Self) -> bool;

    /// The player's options.
    fn moves(self, player: Player) -> impl Iterator<Item = Self>;

    /// Whether the game is known to be a number, so that the number avoidance theorem applies.
    fn is_known_number(self) -> bool;

    /// Whether the summary shows that no reply reverses this option of the player's.
    fn is_known_irreversible(self, _player: Player, _parent: &Self::Summary) -> bool {
        false
    }
}

/// The player's options, less those that are dominated. Of equal options the first is kept.
pub(crate) fn undominated<T: Candidate>(player: Player, options: &[T]) -> List<T> {
    let mut best = List::new();
    for &option in options {
        insert_undominated(player, &mut best, option);
    }
    best
}

/// Adds `option` to the player's undominated options and deletes those that it dominates, unless
/// one of them is at least as good. It returns whether the option was added.
fn insert_undominated<T: Candidate>(player: Player, options: &mut List<T>, option: T) -> bool {
    budget::advance(1 + options.len());
    if options.iter().any(|&other| option.is_at_most_for(player, other)) {
        return false;
    }
    options.retain(|other| !other.is_at_most_for(player, option));
    options.push(option);
    true
}

/// The canonical options of a game `G`, from its undominated ones. `G` must not be a number, unless
/// it is dicotic.
///
/// An option `G^L` is reversible if some reply `G^LR <= G`, and it is then replaced by the options
/// `G^LRL`. Throughout, `current` has no dominated options and gives the value `G`, and any of them
/// that may be reversible is in `unchecked`. So the form is canonical once `unchecked` is empty.
pub(super) fn bypass_reversible<T: Candidate>(options: ByPlayer<List<T>>) -> ByPlayer<List<T>> {
    let mut parent =
        Parent { summary: T::summarize(&options), options: &options, known: FxHashMap::default() };
    ByPlayer::from_fn(|player| {
        let mut current = options[player].clone();
        let mut unchecked = current.clone();
        while let Some(option) = unchecked.pop() {
            // An option that has become dominated while it waited is no longer in `current`.
            if let Some(index) = current.iter().position(|&other| other == option)
                && !option.is_known_irreversible(player, &parent.summary)
                && let Some(reply) =
                    option.moves(!player).find(|&reply| parent.is_at_least(player, reply))
            {
                current.swap_remove(index);
                for replacement in reply.moves(player) {
                    if insert_undominated(player, &mut current, replacement) {
                        unchecked.push(replacement);
                    }
                }
            }
        }
        current
    })
}

/// The game being simplified. Its value never changes, so its first form serves for every test.
struct Parent<'a, T: Candidate> {
    options: &'a ByPlayer<List<T>>,
    summary: T::Summary,
    /// The answers of `is_at_least` that took a search.
    known: FxHashMap<(Player, T), bool>,
}

impl<T: Candidate> Parent<'_, T> {
    /// Whether the parent is at least `game` in the player's eyes.
    fn is_at_least(&mut self, player: Player, game: T) -> bool {
        if let Some(answer) = game.is_at_most_parent(player, &self.summary) {
            return answer;
        }
        if let Some(&answer) = self.known.get(&(player, game)) {
            return answer;
        }
        // For Left, `G >= H` unless some `G^R <= H` or some `H^L >= G`.
        let answer = budget::step(|| {
            if self.options[!player].iter().any(|option| option.is_at_most_for(player, game)) {
                return false;
            }
            game.is_known_number()
                || !game.moves(player).any(|next| self.is_at_least(!player, next))
        });
        self.known.insert((player, game), answer);
        answer
    }
}
