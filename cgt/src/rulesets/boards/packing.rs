//! How many moves a Domineering player is sure to get, by packing the board with areas.
//!
//! The areas are those of N. Bullock, *Domineering: Solving Large Combinatorial Search Spaces*
//! (2002). Say that the player's dominoes are upright. A cell is *exposed* if the opponent can cover
//! it. She goes second, and answers a move that spoils an area by playing in another of its kind.
//!
//! | Area | Shape | She gets |
//! |---|---|---|
//! | Safe | A domino with no exposed cell | Every one |
//! | Protective | Two by two, with a column that is exposed only to the other. No two touch | Two moves from one of each pair, by playing in the other column first |
//! | Lone | A domino that no move can spoil along with another area | One of each two |
//! | Shared | Any other domino. A move spoils at most two areas | One of each three |
//!
//! A move that spoils a protective area and a shared one leaves a column of the first, which takes
//! the place of the second.

use crate::rulesets::bits::Bits;

/// The first cells of as many dominoes as fit in these cells, where `along` leads to the second.
pub(super) fn dominoes<B: Bits>(cells: &B, along: usize) -> B {
    let (mut open, mut firsts) = (cells.and(&cells.shr(along)), B::default());
    while !open.is_empty() {
        let starts = open.without(&open.shl(along));
        firsts = firsts.or(&starts);
        open = open.without(&starts.or(&starts.shl(along)));
    }
    firsts
}

/// The moves that the player is sure to get, less the most that the opponent then can.
///
/// `along` is the step from the first cell of the player's domino to its second, and `across` is
/// that step for the opponent. A set of dominoes is kept as the set of their first cells.
pub(super) fn guaranteed_lead<B: Bits>(empty: &B, along: usize, across: usize) -> i64 {
    let beside = |cells: &B| cells.shl(across).or(&cells.shr(across));
    let cells_of = |dominoes: &B| dominoes.or(&dominoes.shl(along));
    let dominoes_meeting = |cells: &B| cells.or(&cells.shr(along));

    // The safe areas are packed first.
    let exposed = empty.and(&beside(empty));
    let safe = dominoes(&empty.xor(&exposed), along);
    let mut free = empty.xor(&cells_of(&safe));

    // The protective areas are chosen greedily. A square is given by its first corner, and serves
    // if no empty cell lies beyond one of its two columns.
    let columns = free.and(&free.shr(along));
    let open_before = dominoes_meeting(&empty.shl(across));
    let open_after = dominoes_meeting(&empty.shr(across).shr(across));
    let mut corners = columns.and(&columns.shr(across)).without(&open_before.and(&open_after));
    let (mut protective, mut protective_cells) = (0_usize, B::default());
    while let Some(corner) = corners.first() {
        let column = cells_of(&B::singleton(corner));
        let area = column.or(&column.shl(across));
        // No later square may overlap this one, or touch it from the side.
        let too_near = dominoes_meeting(&area.or(&beside(&area).and(empty)));
        corners = corners.without(&too_near.or(&too_near.shr(across)));
        protective += 1;
        protective_cells = protective_cells.or(&area);
    }
    free = free.xor(&protective_cells);

    // Every other domino is vulnerable. It is shared if it lies beside another area, and else lone.
    let vulnerable = dominoes(&free, along);
    let beside_an_area = beside(&protective_cells.or(&cells_of(&vulnerable)));
    let shared = vulnerable.and(&dominoes_meeting(&beside_an_area));
    let lone = vulnerable.xor(&shared).count();
    // An odd protective area serves as two shared ones.
    let shared = shared.count() + 2 * (protective % 2);
    // If areas of both kinds are left over, they give one more move between them.
    let vulnerable_moves = lone / 2 + shared / 3 + usize::from(lone % 2 > 0 && shared % 3 > 0);
    let moves = vulnerable_moves + protective / 2 * 2;

    // The opponent needs two exposed cells for each move. Each of these moves takes two away from
    // her, or one if its domino has only one.
    let half_exposed = vulnerable.without(&exposed.and(&exposed.shr(along))).count();
    let covered = 2 * moves - half_exposed.min(vulnerable_moves);
    let replies = ((exposed.count() - covered) / 2).min(dominoes(empty, across).count());
    (safe.count() + moves) as i64 - replies as i64
}

#[cfg(test)]
mod tests {
    use super::super::bitboard::Bitboard;
    use super::*;
    use crate::Game;
    use crate::rulesets::{Cell, Domineering};

    /// The bound must hold of every board up to 4 by 4, and of a spread of larger ones.
    #[test]
    fn the_lead_is_never_more_than_the_value() {
        let mut exact = 0;
        for (rows, columns, boards) in [
            (4, 4, 1_u64 << 16),
            (3, 7, 3000),
            (7, 3, 3000),
            (5, 5, 3000),
            (6, 4, 3000),
            (4, 6, 3000),
        ] {
            for number in 0..boards {
                let mixed = |factor: u64| number.wrapping_mul(factor) >> 24;
                // A large board has one cell in four blocked.
                let walls = if rows * columns == 16 {
                    number
                } else {
                    mixed(0x9e37_79b9_7f4a_7c15) & mixed(0xc2b2_ae3d_27d4_eb4f)
                };
                let cell = |place: usize| if walls.contains(place) { '#' } else { '.' };
                let row = |row: usize| {
                    String::from_iter((0..columns).map(|column| cell(row * columns + column)))
                };
                let position: Domineering =
                    Vec::from_iter((0..rows).map(row)).join("|").parse().unwrap();
                let board = Bitboard::<u64, 1>::from_rows(
                    &Vec::from_iter(position.board().rows()),
                    [Cell::Empty],
                );
                let ([empty], value) = (&board.planes, position.value());
                let least = Game::from(guaranteed_lead(empty, board.stride(), 1));
                assert!(
                    least <= value
                        && value <= Game::from(-guaranteed_lead(empty, 1, board.stride())),
                    "{position}"
                );
                exact += usize::from(least == value);
            }
        }
        assert!(exact > 10_000, "the bound is sharp on only {exact} boards");
    }
}
