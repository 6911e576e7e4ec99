//! A value's moves, and who wins it, by the same functions that statements call.

use cgt::{Game, LoopyOutcome, Player};

use super::table;
use crate::value::{Argument, Value};

/// A nimber larger than this has too many options to go through.
const LARGEST_NIMBER: i64 = 10_000;

/// What a built-in function gives, where it is defined.
pub(crate) fn call(name: &str, arguments: &[Value]) -> Option<Value> {
    table::call(name, arguments).ok()
}

/// The list that `left_WHAT` or `right_WHAT` gives.
pub(crate) fn listed(what: &str, player: Player, value: &Value) -> Option<Vec<Value>> {
    let name = format!("{}_{what}", player.orient("left", "right").0);
    match call(&name, std::slice::from_ref(value))? {
        Value::List(members) => Some(members.to_vec()),
        _ => None,
    }
}

/// A form's options as written, and any other value's canonical ones.
pub(crate) fn options(value: &Value, player: Player) -> Option<Vec<Value>> {
    if value.game().is_some_and(is_too_wide) { None } else { listed("options", player, value) }
}

pub(crate) fn is_too_wide(game: Game) -> bool {
    game.is_number_up_star()
        && (game - game.stop(Player::Left).into())
            .as_nimber()
            .is_some_and(|nimber| *nimber.size() > LARGEST_NIMBER)
}

pub(crate) fn outcome(value: &Value) -> Option<LoopyOutcome> {
    LoopyOutcome::from_value(&call("outcome", std::slice::from_ref(value))?)
}

/// Whether the player wins by moving to this value.
pub(crate) fn is_won_by(player: Player, option: &Value) -> bool {
    outcome(option).is_some_and(|outcome| outcome.winner(!player) == Some(player))
}
