//! Why a comparison fails, in terms of play: `G >= H` fails just when Right, moving first, wins
//! `G - H`.

use cgt::Player;
use cgt_syntax::Relation;

use crate::library::relations::relates;
use crate::library::{compare, moves};
use crate::search::Sides;
use crate::value::Value;

/// What play in the difference of two games shows.
pub(super) enum Why {
    /// The player wins by going first, with this move in one summand.
    Move { player: Player, from: String, to: Value },
    /// The player wins whoever starts.
    Wins(Player),
    /// The second player wins.
    Equal,
}

/// The reason for the first link of the chain that fails, if it is between short games or stoppers
/// that are not both numbers.
pub(super) fn why(sides: &Sides) -> Option<Why> {
    let mut links = sides.relations.iter().zip(sides.operands.array_windows());
    let (&relation, [(g_text, g), (h_text, h)]) = links
        .find(|&(&relation, [(_, g), (_, h)])| !matches!(relates(relation, g, h), Ok(true)))?;
    if relation == Relation::Identical || is_number(g) && is_number(h) {
        return None;
    }
    let are_short = g.game().is_some() && h.game().is_some();
    if !(are_short || is_stopper(g) && is_stopper(h)) {
        return None;
    }
    let order = compare(g, h).ok()?;
    let wins_first = |player: &Player| order.is_none_or(|order| player.view(order).is_gt());
    let mut winners = Player::BOTH.into_iter().filter(wins_first);
    let Some(player) = winners.clone().find(|&player| must_lose_first(player, relation)) else {
        // Between stoppers, the order says only who survives.
        return are_short.then(|| winners.next().map_or(Why::Equal, Why::Wins));
    };

    let wins_second = |g: &Value, h: &Value| match are_short {
        true => matches!(compare(g, h), Ok(Some(order)) if player.view(order).is_ge()),
        false => moves::call("-", &[g.clone(), h.clone()])
            .is_some_and(|difference| moves::is_won_by(player, &difference)),
    };
    if let Some(to) = proper_options(g, player).find(|option| wins_second(option, h)) {
        return Some(Why::Move { player, from: g_text.clone(), to });
    }
    let option = proper_options(h, !player).find(|option| wins_second(g, option))?;
    let (from, to) = (format!("-{}", enclosed(h_text)), moves::call("-", &[option])?);
    Some(Why::Move { player, from, to })
}

fn is_number(value: &Value) -> bool {
    value.game().is_some_and(|game| game.is_number())
}

fn is_stopper(value: &Value) -> bool {
    moves::call("is_stopper", std::slice::from_ref(value)) == Some(true.into())
}

/// Whether the relation says that the player loses the difference by going first.
fn must_lose_first(player: Player, relation: Relation) -> bool {
    match relation {
        Relation::Equal => true,
        Relation::Less | Relation::LessOrEqual => player == Player::Left,
        Relation::Greater | Relation::GreaterOrEqual => player == Player::Right,
        _ => false,
    }
}

/// The options other than a pass, which may keep a win in hand but cannot take it.
fn proper_options(game: &Value, player: Player) -> impl Iterator<Item = Value> {
    moves::options(game, player).into_iter().flatten().filter(move |option| option != game)
}

/// The user's text, in parentheses unless it is plainly one operand.
fn enclosed(text: &str) -> String {
    let mut depth = 0;
    let is_loose = text.chars().any(|c| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        depth == 0 && " +-−±&".contains(c)
    });
    if is_loose { format!("({text})") } else { text.to_owned() }
}
