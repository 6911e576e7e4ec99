//! The moves of a position.

use cgt::Player::{self, Left, Right};

use crate::library::function::{Function, bind};
use crate::value::Position;

fn winning_moves(position: &Position, player: Player) -> Vec<Position> {
    let mut moves = position.moves(player);
    moves.retain(|option| !option.game().outcome().wins_moving_first(!player));
    moves
}

pub(super) fn functions() -> Vec<Function> {
    vec![
        bind("position", Position::read),
        bind("play", Position::play),
        bind("left_moves", |p: Position| p.moves(Left)),
        bind("right_moves", |p: Position| p.moves(Right)),
        bind("left_winning_moves", |p: Position| winning_moves(&p, Left)),
        bind("right_winning_moves", |p: Position| winning_moves(&p, Right)),
    ]
}
