//! Forms are written in braces, but for the exact canonical form of a number-up-star.

use rustc_hash::FxHashMap;

use super::Document;
use super::layout::{Layout, PartId, Shape};
use crate::{ByPlayer, Form, Game, Player, budget};

/// What is remembered of a follower that has been added to the layout.
struct Added {
    part: PartId,
    /// The follower's value, if the follower is the canonical form of a number-up-star.
    number_up_star: Option<Game>,
}

pub(super) fn document(form: Form) -> Document {
    let mut layout = Layout::default();
    let mut added = FxHashMap::<Form, Added>::default();
    for follower in form.followers() {
        budget::checkpoint();
        let number_up_star = as_number_up_star(follower, &added);
        let shape = match number_up_star.and_then(Game::number_up_star) {
            Some(compact) => Shape::Atom(Document::of_number_up_star(compact)),
            None => Shape::Braces(ByPlayer::from_fn(|player| {
                follower.options(player).iter().map(|option| added[option].part).collect()
            })),
        };
        added.insert(follower, Added { part: layout.push(shape), number_up_star });
    }
    layout.document(added[&form].part)
}

/// The number-up-star whose canonical form this is, if any. The form's options have been added.
fn as_number_up_star(form: Form, added: &FxHashMap<Form, Added>) -> Option<Game> {
    let mut options = ByPlayer::<Vec<Game>>::default();
    for player in Player::BOTH {
        for option in form.options(player) {
            options[player].push(added[option].number_up_star?);
        }
    }
    let value = Game::from_options(|player| options[player].clone());
    if !value.is_number_up_star() {
        return None;
    }
    for player in Player::BOTH {
        Game::sort(&mut options[player]);
        if options[player] != value.options(player) {
            return None;
        }
    }
    Some(value)
}
