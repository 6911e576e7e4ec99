//! Forms are written in braces, but for the exact canonical form of a number-up-star.

use rustc_hash::FxHashMap;

use super::Document;
use super::layout::{Layout, PartId, Shape};
use crate::{ByPlayer, Form, Game, Player, budget};

/// A follower's part, and its value if it is a number-up-star in canonical form.
type Seen = FxHashMap<Form, (PartId, Option<Game>)>;

pub(super) fn document(form: Form) -> Document {
    let (mut layout, mut seen) = (Layout::default(), Seen::default());
    for follower in form.followers() {
        budget::checkpoint();
        let value = shorthand(follower, &seen);
        let shape = match value.and_then(Game::number_up_star) {
            Some(compact) => Shape::Atom(Document::of_number_up_star(compact)),
            None => Shape::Braces(ByPlayer::from_fn(|player| {
                follower.options(player).iter().map(|option| seen[option].0).collect()
            })),
        };
        seen.insert(follower, (layout.push(shape), value));
    }
    layout.document(seen[&form].0)
}

fn shorthand(form: Form, seen: &Seen) -> Option<Game> {
    let [left, right] = Player::BOTH.map(|player| {
        form.options(player).iter().map(|option| seen[option].1).collect::<Option<Vec<Game>>>()
    });
    let mut options = ByPlayer::new(left?, right?);
    let value = Game::from_options(|player| options[player].clone());
    let mut is_canonical = |player| {
        Game::sort(&mut options[player]);
        options[player] == value.options(player)
    };
    (value.number_up_star().is_some() && Player::BOTH.into_iter().all(&mut is_canonical))
        .then_some(value)
}
